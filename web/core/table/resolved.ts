// Saved work says what was decided, so that no later guess, and no other country, can change it.

import { defined } from '../defined.ts';
import type { Settings } from '../settings/definitions.ts';
import type { Column, ColumnRole, ReadOptions, Table, TableSource } from './types.ts';
import { isNewMarker } from './values/markers.ts';

const usesNewRules = ({ type, format }: Column) =>
  (format.bounds && type === 'numeric') || format.time || format.missingMarkers.some(isNewMarker);

/** 2 where the first edition would read the table otherwise. Saved work names no other. */
export const editionOf = ({ newRules, columns }: Table) =>
  newRules || columns.some(usesNewRules) ? 2 : undefined;

/** Saved work that names no edition is of the first. Every edition reads a built-in table alike. */
export function inItsEdition<Work extends Resolvable & { edits: unknown[] }>(work: Work): Work {
  if (work.source.kind === 'sample' && work.edits.length === 0) return work;
  return { ...work, reading: { edition: 1, ...work.reading } };
}

export interface FoundReading extends ReadOptions {
  /** Categories such as `3+`, which need the second edition only if they are made numbers. */
  bounded?: string[];
}

/** The options that read the table as it was read, with nothing left to detect. */
export function foundReading(table: Table): FoundReading {
  const { format, encoding, separator, header, sheet, splitAgain } = table.reading;
  return {
    encoding,
    sheet,
    separator: splitAgain ? undefined : separator,
    header: format === 'arff' ? undefined : header,
    edition: editionOf(table),
    bounded: table.columns.flatMap(({ name, format }) => (format.bounds ? name : [])),
  };
}

/** `given`, with each column's role and type spelled out. */
function resolvedRoles(given: Partial<Settings>, columns: ColumnRole[]): Partial<Settings> {
  const names = (test: (column: ColumnRole) => boolean) =>
    columns.filter(test).map(({ name }) => name);
  const counted = Boolean(given.classCounts?.length);
  const ofType = (wanted: 'numeric' | 'categorical') => {
    const used = ({ role }: ColumnRole) => role === 'feature' || (role === 'target' && !counted);
    const list = names((column) => column.type === wanted && used(column));
    const all = [...new Set([...list, ...(given[wanted] ?? [])])];
    return all.length > 0 && { [wanted]: all };
  };
  const [target] = names(({ role }) => role === 'target');
  const [weight] = names(({ role }) => role === 'weight');
  return {
    ...given,
    ...(!counted && { target, ...(weight !== undefined && { weight }) }),
    features: given.features ?? names(({ role }) => role === 'feature'),
    ...ofType('categorical'),
    ...ofType('numeric'),
  };
}

interface Resolvable {
  source: TableSource;
  reading: ReadOptions;
  settings: Partial<Settings>;
}

/** Work as it is to be saved. A built-in table never changes, and its link must stay short. */
export function resolvedWork<Work extends Resolvable>(
  work: Work,
  found: FoundReading,
  columns: ColumnRole[],
): Work {
  const { source, settings } = work;
  const { bounded, ...detected } = found;
  const madeNumeric = columns.some(
    ({ name, type }) => type === 'numeric' && bounded?.includes(name),
  );
  const edition = madeNumeric ? 2 : found.edition;
  const builtIn = source.kind === 'sample';
  const reading = { ...work.reading, ...(!builtIn && detected), edition };
  return {
    ...work,
    source:
      source.kind === 'file' ? { kind: 'file', name: source.name, blob: source.blob } : source,
    reading: defined(reading),
    settings: builtIn ? settings : resolvedRoles(settings, columns),
  };
}
