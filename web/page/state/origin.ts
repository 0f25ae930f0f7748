// A drawing is a new source at every stroke, and is still the same table to the user.
import type { TableSource } from '../../core/table/types.ts';

const origins = new WeakMap<TableSource, TableSource>();

/** The source that was opened, and from which this one came by changes. */
export const originOf = (source: TableSource) => origins.get(source) ?? source;

export function descend(source: TableSource, from: TableSource): void {
  origins.set(source, originOf(from));
}
