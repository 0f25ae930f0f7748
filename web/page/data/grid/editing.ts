// What each action of the Data view does to the work. Rows are the grid's, from 0.
import type { CellEdit, Edit } from '../../../core/table/types.ts';
import { notice, refuse } from '../../../core/text/notice.ts';
import type { Store } from '../../state/index.ts';
import { withRowsMoved } from '../held-out-rows.ts';

/** With class counts, the grid has a row for each row of the table and each class. */
const classesOf = ({ work }: Store) => work.peek()!.settings.classCounts ?? [];
const gridRowsEach = (store: Store) => classesOf(store).length || 1;
const roleOf = ({ fit }: Store, column: string) =>
  fit.peek()!.columns.find(({ name }) => name === column)?.role;

export function canEdit(store: Store, column: string): boolean {
  const derived = store.work.peek()!.recipes.some(({ name }) => name === column);
  return !derived && !(classesOf(store).length > 0 && roleOf(store, column) === 'target');
}

function cellEdit(store: Store, row: number, column: string, text: string): CellEdit {
  const each = gridRowsEach(store);
  const counts = each > 1 && roleOf(store, column) === 'weight';
  return {
    row: Math.floor(row / each),
    column: counts ? classesOf(store)[row % each]! : column,
    text,
  };
}

export function addEdits({ change, work }: Store, edits: Edit[]): Promise<boolean> {
  return change({ edits: work.peek()!.edits.concat(edits) });
}

export const editCell = (store: Store, row: number, column: string, text: string) =>
  addEdits(store, [cellEdit(store, row, column, text)]);

/** A weight cannot be left empty, so a new row counts once; or, of each class, not at all. */
function newRows(store: Store, first: number, count: number): Edit[] {
  const weight = store.fit.peek()!.columns.find(({ role }) => role === 'weight');
  const classes = classesOf(store);
  const [columns, text] = classes.length > 0 ? [classes, '0'] : [weight ? [weight.name] : [], '1'];
  const rows = Array.from({ length: count }, (_, at) => first + at);
  return [
    { addRows: count },
    ...rows.flatMap((row) => columns.map((column) => ({ row, column, text }))),
  ];
}

const sourceRows = ({ ask }: Store) => ask((worker) => worker.data.rowCount());

/** Resolves to the new row. */
export async function addRow(store: Store): Promise<number | undefined> {
  const first = await sourceRows(store);
  const done = await addEdits(store, newRows(store, first, 1));
  return done ? first * gridRowsEach(store) : undefined;
}

export function deleteRows(store: Store, rows: number[]): Promise<boolean> {
  const { edits, settings } = store.work.peek()!;
  const deleted = new Set(rows.map((row) => Math.floor(row / gridRowsEach(store))));
  const deleteRows = [...deleted];
  const rowOf = (row: number) =>
    deleted.has(row) ? undefined : row - deleteRows.filter((each) => each < row).length;
  return store.change({
    edits: [...edits, { deleteRows }],
    settings: withRowsMoved(settings, rowOf),
  });
}

/** Held-out rows go back to their first numbers. */
export async function revertEdits(store: Store): Promise<void> {
  let count = await sourceRows(store);
  let { settings, edits } = store.work.peek()!;
  for (const edit of edits.toReversed()) {
    if ('addRows' in edit) {
      count -= edit.addRows;
      settings = withRowsMoved(settings, (row) => (row < count ? row : undefined));
    } else if ('deleteRows' in edit) {
      const deleted = edit.deleteRows.toSorted((a, b) => a - b);
      count += deleted.length;
      settings = withRowsMoved(settings, (row) =>
        deleted.reduce((at, gone) => at + Number(gone <= at), row),
      );
    }
  }
  await store.change({ edits: [], settings });
}

/**
 * Writes a block from a cell on, adding rows where it runs past the last. `rowsFrom` gives so many
 * of the grid's rows from that cell's on, or as many as there are.
 */
export async function pasteBlock(
  store: Store,
  text: string,
  firstColumn: number,
  rowsFrom: (count: number) => Promise<number[]>,
): Promise<void> {
  const all = store.fit.peek()!.columns.map(({ name }) => name);
  const names = all.slice(firstColumn);
  const own = names.filter(
    (name) => !store.work.peek()!.recipes.some((each) => each.name === name),
  );
  const block = await store.ask((worker) => worker.grid.block(text, own.length));
  // Whoever copies a table often takes its header along.
  if (block.length > 1 && block[0]!.every((cell, at) => cell.trim() === names[at])) block.shift();
  const width = block.reduce((most, cells) => Math.max(most, cells.length), 0);
  if (width > own.length) refuse('blockTooWide', width, own.length, names[0]!);
  const fixed = names.slice(0, width).find((name) => !canEdit(store, name));
  if (fixed !== undefined) refuse('columnNotEditable', fixed);

  const [rows, count, each] = [
    await rowsFrom(block.length),
    await sourceRows(store),
    gridRowsEach(store),
  ];
  const beyond = block.length - rows.length;
  const cells = block.flatMap((texts, at) => {
    const row = rows[at] ?? count * each + at - rows.length;
    return texts.map((cell, column) => cellEdit(store, row, names[column]!, cell));
  });
  const added = beyond > 0 ? newRows(store, count, Math.ceil(beyond / each)) : [];
  if (await addEdits(store, added.concat(cells))) {
    store.tell(notice('blockPasted', block.length, width, beyond));
  }
}

/** Rows that were drawn at random become named rows, so that one click changes one row. */
export async function markRow(store: Store, row: number, validation: boolean): Promise<void> {
  const { ask, setSettings, work } = store;
  if (work.peek()!.secondTables?.validation) refuse('validationIsTable');
  const drawn = work.peek()!.settings.validationRows
    ? []
    : (await ask((worker) => worker.bench.partition())).validation;
  const { validationRows, testRows } = work.peek()!.settings;
  const marked = new Set(validationRows ?? Array.from(drawn ?? [], (each) => each + 1));
  marked[validation ? 'add' : 'delete'](row + 1);
  const tested = testRows?.filter((each) => !marked.has(each));
  await setSettings({
    validation: undefined,
    validationRows: marked.size > 0 ? [...marked].sort((a, b) => a - b) : undefined,
    testRows: tested?.length ? tested : undefined,
  });
}
