// Carries the user's edits over to the same table read anew, in which rows may have come or gone.
import { textAt } from './cells.ts';
import { replay } from './edits.ts';
import type { Edit, Table } from './types.ts';

const GONE = -1;

/** For each row of `before`, the row of `after` that it is, going by the columns that they share. */
function matchRows(before: Table, after: Table): number[] {
  const shared = before.columns.filter(({ name }) =>
    after.columns.some((each) => each.name === name),
  );
  const keysOf = ({ columns, rowCount }: Table) => {
    const cells = shared.map(({ name }) => columns.find((each) => each.name === name)!.cells);
    return Array.from({ length: rowCount }, (_, row) =>
      cells.map((each) => textAt(each, row)).join('\0'),
    );
  };
  const [old, fresh] = [keysOf(before), keysOf(after)];
  let [head, tail] = [0, 0];
  const most = Math.min(old.length, fresh.length);
  while (head < most && old[head] === fresh[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === fresh.at(-1 - tail)) tail++;

  const free = new Map<string, number[]>();
  for (let row = fresh.length - tail - 1; row >= head; row--) {
    (free.get(fresh[row]!) ?? free.set(fresh[row]!, []).get(fresh[row]!)!).push(row);
  }
  const rows = old.map((key, row) => {
    if (row < head) return row;
    return row >= old.length - tail
      ? row + fresh.length - old.length
      : (free.get(key)?.pop() ?? GONE);
  });
  // A row that was retyped is still the one between its neighbours.
  const taken = new Set(rows);
  const retyped = old.length === fresh.length;
  return rows.map((to, row) => (to === GONE && retyped && !taken.has(row) ? row : to));
}

export interface Carried {
  edits: Edit[];
  /** For each row of the edited table, where it is now; undefined if it has gone. */
  rowOf(row: number): number | undefined;
  /** How many changed cells have no place any more. */
  lost: number;
}

/** Both tables are as they were read, without edits. */
export function carried(before: Table, edits: Edit[], after: Table): Carried {
  const matches = matchRows(before, after);
  const { changes, rows = [...matches.keys()] } = replay(before, edits);
  const added = rows.filter((row) => row >= before.rowCount);
  const places = new Map(added.map((row, at) => [row, after.rowCount + at]));
  const placeOf = (row: number) => matches[row] ?? places.get(row)!;
  const kept = new Set(rows);
  const deleteRows = matches.filter((to, row) => to !== GONE && !kept.has(row));
  const exists = (column: string) => after.columns.some(({ name }) => name === column);

  const cells = [...changes].flatMap(([{ name: column }, { texts }]) =>
    [...texts].flatMap(([row, text]) => (kept.has(row) ? { row: placeOf(row), column, text } : [])),
  );
  const placed = cells.filter(({ row, column }) => row !== GONE && exists(column));
  return {
    edits: [
      ...edits.filter((edit) => 'merge' in edit && exists(edit.column)),
      ...(added.length > 0 ? [{ addRows: added.length }] : []),
      ...placed,
      ...(deleteRows.length > 0 ? [{ deleteRows }] : []),
    ],
    rowOf(row) {
      const place = rows[row] === undefined ? GONE : placeOf(rows[row]);
      return place === GONE ? undefined : place - deleteRows.filter((each) => each < place).length;
    },
    lost: cells.length - placed.length,
  };
}
