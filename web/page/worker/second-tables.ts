import { readSecond } from '../../core/document/second-tables.ts';
import { memoLatest } from '../../core/table/memo.ts';
import type { HeldOutSet, Table } from '../../core/table/types.ts';
import type { SecondTable } from '../../core/work.ts';
import type { Context } from './context.ts';

export interface KeyedTable extends SecondTable {
  set: HeldOutSet;
  key: string;
}

/** The engine's caches go by a table's identity, so the same three must give the same one. */
const joined = memoLatest(
  (own: Table, validation?: Table, test?: Table): Table => ({
    ...own,
    secondTables: { validation, test },
  }),
);

/** A table with its second tables, which are read only if they are new. */
export async function beside({ holdings, control }: Context, own: Table, others: KeyedTable[]) {
  const tables: Table['secondTables'] = {};
  for (const other of others) {
    const { set, key } = other;
    tables[set] = holdings.secondTables.get(key) ?? (await readSecond(set, other, control));
  }
  holdings.secondTables = new Map(others.map(({ set, key }) => [key, tables[set]!]));
  return joined(own, tables.validation, tables.test);
}
