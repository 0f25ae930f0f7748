// A second table as saved work holds it.
import type { Control } from '../control.ts';
import { readTable } from '../table/index.ts';
import { foundReading } from '../table/resolved.ts';
import { aboutSecondTable } from '../table/second.ts';
import {
  type HeldOutSet,
  heldOutSets,
  type ReadOptions,
  type Table,
  type TableSource,
} from '../table/types.ts';
import type { SecondTable, Work } from '../work.ts';
import { bareTable } from './bare.ts';

/** What the first table's reading says of how its author writes, and not of that one file. */
export function readingAlike(first: ReadOptions): ReadOptions {
  const { missingMarkers, decimal, dateOrder, header } = first;
  const alike = Object.entries({ missingMarkers, decimal, dateOrder, header });
  return Object.fromEntries(alike.filter(([, value]) => value !== undefined));
}

/**
 * With nothing left to guess, and without a workbook's other sheets. It is a copy of the bytes,
 * which outlasts the file on disk, and costs nothing to send to the worker with each change.
 */
export async function secondTableOf(
  given: TableSource,
  asked: ReadOptions,
  table: Table,
): Promise<SecondTable> {
  const { source, reading } = bareTable(table, false) ?? {
    source: given,
    reading: { ...asked, ...foundReading(table) },
  };
  if (source.kind === 'sample') return { source, reading: {} };
  const content = source.kind === 'text' ? source.text : await source.blob.arrayBuffer();
  const resolved = Object.entries({
    ...reading,
    ...(source.kind === 'text' && { encoding: 'utf-8' }),
    edition: foundReading(table).edition ?? 1,
  });
  return {
    source: { kind: 'file', name: source.name, blob: new Blob([content]) },
    reading: Object.fromEntries(resolved.filter(([, value]) => value !== undefined)),
  };
}

export function readSecond(set: HeldOutSet, { source, reading }: SecondTable, control?: Control) {
  return readTable(source, reading, control).catch((error) =>
    Promise.reject(aboutSecondTable(set, error)),
  );
}

/** Reads second tables, and gives the first with them, and the form in which they are saved. */
export async function readSecondTables(
  first: Table,
  given: Work['secondTables'] = {},
  control?: Control,
): Promise<{ table: Table; saved: Pick<Work, 'secondTables'> }> {
  const tables: Table['secondTables'] = {};
  const secondTables: Work['secondTables'] = {};
  for (const set of heldOutSets) {
    const second = given[set];
    if (!second) continue;
    tables[set] = await readSecond(set, second, control);
    secondTables[set] = await secondTableOf(second.source, second.reading, tables[set]);
  }
  if (Object.keys(tables).length === 0) return { table: first, saved: {} };
  return { table: { ...first, secondTables: tables }, saved: { secondTables } };
}
