// Rows that stand for several: by a column of counts, or by one for each class.
import type { Settings } from '../settings/definitions.ts';
import { refuse } from '../text/notice.ts';
import { cellsAt, cellsOfNumbers, textAt } from './cells.ts';
import { memo, memoLatest } from './memo.ts';
import { columnNamed } from './table.ts';
import type { Column, Table } from './types.ts';
import { numbersOf } from './values/convert.ts';

/** Sums of squares of weights must stay far from overflow, and whole counts exact. */
const HEAVIEST = 1e12;

function checkWeights(column: Column, rows: Iterable<number>): void {
  const values = numbersOf(column);
  for (const row of rows) {
    const value = values[row]!;
    if (!(value >= 0 && value <= HEAVIEST) || column.format.dateOrder) {
      refuse('badWeight', column.name, row + 1, textAt(column.cells, row));
    }
  }
}

/** Those of `rows` that stand for someone. */
export const rowsWithWeight = memoLatest((rows: Uint32Array, column: Column): Uint32Array => {
  checkWeights(column, rows);
  const values = numbersOf(column);
  const kept = rows.filter((row) => values[row]! > 0);
  if (kept.length === 0) refuse('noWeight', column.name);
  return kept;
});

/** A row that is not trained on need have no weight, and gets 0. */
export const weightsOf = memo((column: Column) =>
  numbersOf(column).map((value) => Math.max(value || 0, 0)),
);

/** How many rows one stands for, on average. */
export const meanWeight = memo(
  (column: Column) => weightsOf(column).reduce((a, b) => a + b, 0) / column.cells.codes.length,
);

/** A file's own weights hold unless the user gives their column another part. */
export function weightColumn(table: Table, settings: Partial<Settings>): Column | undefined {
  const { weight, target, features, ignore } = settings;
  if (weight != null) {
    if (weight === target) refuse('weightIsTarget', weight);
    return columnNamed(table.columns, weight);
  }
  const spokenFor = new Set([target, ...(features ?? []), ...(ignore ?? [])]);
  return table.columns.find(({ name, role }) => role === 'weight' && !spokenFor.has(name));
}

function freeName(name: string, columns: Column[]): string {
  const taken = new Set(columns.map((column) => column.name));
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = `${name} (${copy})`;
  return free;
}

/** The table with a row for each row and class, in that order, and columns `class` and `count`. */
export const byClass = memoLatest((table: Table, ...classes: string[]): Table => {
  const counts = classes.map((name) => columnNamed(table.columns, name));
  if (new Set(counts).size < Math.max(2, counts.length)) refuse('tooFewClassCounts');
  for (const column of counts) checkWeights(column, column.cells.codes.keys());
  const rowCount = table.rowCount * classes.length;
  const rows = Array.from({ length: rowCount }, (_, at) => Math.floor(at / classes.length));
  const others = table.columns
    .filter((column) => !counts.includes(column))
    .map((column) => ({
      ...column,
      role: column.role === 'left-out' ? column.role : undefined,
      cells: cellsAt(column.cells, rows),
    }));
  const plain = {
    format: { missingMarkers: [], decimal: '.' as const, guessed: false },
    notices: [],
  };
  const weights = Float64Array.from(
    rows,
    (row, at) => numbersOf(counts[at % classes.length]!)[row]!,
  );
  const columns: Column[] = [
    ...others,
    {
      ...plain,
      name: freeName('class', table.columns),
      cells: { codes: Int32Array.from(rows, (_, at) => at % classes.length), words: classes },
      type: 'categorical',
      role: 'target',
    },
    {
      ...plain,
      name: freeName('count', table.columns),
      cells: cellsOfNumbers(weights),
      type: 'numeric',
      role: 'weight',
    },
  ];
  return { ...table, rowCount, columns };
});
