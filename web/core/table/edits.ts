// The user's changes to a table, applied in the order in which they were made.
import { refuse } from '../text/notice.ts';
import { cellsAt, cellsFrom, textAt, wordCounts } from './cells.ts';
import { limits } from './limits.ts';
import { columnNamed } from './table.ts';
import type { Column, Edit, NamedCells, Table } from './types.ts';
import { spellingGroups } from './values/aliases.ts';
import { inferColumns } from './values/infer.ts';

/** A column's changes. Rows go by their first numbers, which deleting others does not change. */
interface Changes {
  texts: Map<number, string>;
  /** What has become of each merged spelling. */
  merged: Map<string, string>;
}

/** An empty cell is no spelling of anything. */
function merge({ texts, merged }: Changes, spellings: string[], into: string): void {
  const all = new Set(spellings.filter(Boolean));
  for (const [row, text] of texts) if (all.has(text)) texts.set(row, into);
  for (const [first, text] of merged) if (all.has(text)) merged.set(first, into);
  for (const text of all) if (!merged.has(text)) merged.set(text, into);
}

/** What the edits come to: each column's changes, and the rows that are left. */
export function replay(table: Table, edits: Edit[]) {
  const changes = new Map<Column, Changes>();
  /** Absent while no row has been added or deleted. */
  let rows: number[] | undefined;
  let made = table.rowCount;
  const present = () => rows ?? Array.from({ length: made }, (_, row) => row);
  const checked = (row: number) => {
    const count = rows?.length ?? made;
    return row >= 0 && row < count ? row : refuse('editOutsideTable', row + 1, count);
  };
  for (const edit of edits) {
    if ('addRows' in edit) {
      const most = Math.min(limits.rows, Math.floor(limits.cells / table.columns.length));
      if (made + edit.addRows > most) refuse('tooManyRows', most, table.columns.length);
      rows = present();
      for (let count = 0; count < edit.addRows; count++) rows.push(made++);
    } else if ('deleteRows' in edit) {
      const deleted = new Set(edit.deleteRows.map(checked));
      rows = present().filter((_, at) => !deleted.has(at));
      if (rows.length === 0) refuse('noRows');
    } else {
      const column = columnNamed(table.columns, edit.column);
      if (!changes.has(column)) changes.set(column, { texts: new Map(), merged: new Map() });
      const own = changes.get(column)!;
      if ('merge' in edit) merge(own, edit.merge, edit.into);
      else own.texts.set(rows?.[checked(edit.row)] ?? checked(edit.row), edit.text);
    }
  }
  return { changes, rows };
}

function changed(column: Column, rows?: number[], changes?: Changes): NamedCells {
  const { type, format, notices, cells: before, ...named } = column;
  const cells = rows ? cellsAt(before, rows) : before;
  if (!changes) return { ...named, cells };
  const { texts, merged } = changes;
  const aliases = [...merged].filter(([from, to]) => to && from !== to);
  return {
    ...named,
    ...(aliases.length > 0 && { aliases }),
    cells: cellsFrom(cells.codes.length, (at) => {
      const text = textAt(cells, at);
      return texts.get(rows?.[at] ?? at) ?? merged.get(text) ?? text;
    }),
  };
}

/** Unless rows come or go, columns that no edit touches stay the very same objects. */
export function applyEdits(table: Table, edits: Edit[]): Table {
  if (edits.length === 0) return table;
  const { changes, rows } = replay(table, edits);
  const untouched = rows ? [] : table.columns.filter((column) => !changes.has(column));
  const edited = table.columns
    .filter((column) => !untouched.includes(column))
    .map((column) => changed(column, rows, changes.get(column)));
  const inferred = inferColumns(edited, table.reading, untouched);
  const columns = table.columns.map((old) => inferred.find(({ name }) => name === old.name) ?? old);
  return { ...table, columns, rowCount: rows?.length ?? table.rowCount };
}

/** The edits that give each value of a column one spelling: its commonest. */
export function spellingMerges({ name, cells, format }: Column) {
  const counts = wordCounts(cells);
  const count = new Map(cells.words.map((word, at) => [word, counts[at]!]));
  const values = cells.words.filter((word) => word && !format.missingMarkers.includes(word));
  return spellingGroups(values, values.length).map((group) => {
    const [into, ...merge] = group.toSorted(
      (a, b) => count.get(b)! - count.get(a)! || a.length - b.length,
    );
    return { column: name, merge, into: into! };
  });
}
