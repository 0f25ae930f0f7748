// What a program hands to the library, which no compiler need have checked.
import Papa from 'papaparse';
import type { Control } from '../control.ts';
import type { TableSource } from '../table/types.ts';
import type { Argument } from '../text/en/library.ts';
import { refuse } from '../text/notice.ts';

const tagOf = (value: unknown) =>
  Object.prototype.toString.call(value).slice('[object '.length, -1);

function wrong(argument: Argument, value: unknown): never {
  return refuse('wrongArgument', argument, value == null ? String(value) : tagOf(value));
}

const isRecord = (value: unknown): value is Record<string, unknown> => tagOf(value) === 'Object';

export function recordOf(argument: 'settings' | 'options' | 'reading', value: unknown = {}) {
  return isRecord(value) ? value : wrong(argument, value);
}

export function controlOf({ signal, onProgress }: Record<string, unknown>): Control {
  if (signal !== undefined && tagOf(signal) !== 'AbortSignal') wrong('signal', signal);
  if (onProgress !== undefined && typeof onProgress !== 'function') wrong('onProgress', onProgress);
  return { signal, onProgress } as Control;
}

function blobOf(argument: Argument, bytes: unknown): Blob {
  const known = ArrayBuffer.isView(bytes) || ['ArrayBuffer', 'Blob', 'File'].includes(tagOf(bytes));
  return known ? new Blob([bytes as BlobPart]) : wrong(argument, bytes);
}

export function sourceOf(table: unknown): TableSource {
  if (typeof table === 'string') return { kind: 'text', name: '', text: table };
  return { kind: 'file', name: '', blob: blobOf('table', table) };
}

export async function savedTextOf(saved: unknown): Promise<string> {
  return typeof saved === 'string' ? saved : blobOf('saved', saved).text();
}

function cellOf(value: unknown): string {
  if (tagOf(value) !== 'Date') return String(value ?? '');
  const moment: string | null = (value as Date).toJSON();
  return moment?.replace(/(T00:00:00)?\.\d+Z$/, '') ?? '';
}

/** Columns are in order of first appearance. */
export function cellsOf(given: unknown[]) {
  const rows = Array.from(given, (row, at) =>
    isRecord(row) ? row : refuse('rowNotAnObject', at + 1, row == null ? String(row) : tagOf(row)),
  );
  const names = [...new Set(rows.flatMap(Object.keys))];
  const cells = rows.map((row) =>
    names.map((name) => cellOf(Object.hasOwn(row, name) ? row[name] : null)),
  );
  return { names, cells };
}

/** As CSV, so that rows train, and are saved, just as the same table in a file. */
export function sourceOfRows(rows: unknown[]): TableSource {
  if (rows.length === 0) refuse('noRowsGiven');
  const { names, cells } = cellsOf(rows);
  rows.forEach((row, at) => {
    for (const [name, value] of Object.entries(row as object)) {
      if (Object(value) === value && tagOf(value) !== 'Date') {
        refuse('cellNotAValue', at + 1, name, tagOf(value));
      }
    }
  });
  return { kind: 'text', name: '', text: Papa.unparse([names, ...cells], { newline: '\n' }) };
}
