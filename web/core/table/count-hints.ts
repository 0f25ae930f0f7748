// Finds columns that look as if they count rows. They are only ever offered.
import type { Settings } from '../settings/definitions.ts';
import { type Notice, notice } from '../text/notice.ts';
import { textAt } from './cells.ts';
import { memo } from './memo.ts';
import type { Column, Table } from './types.ts';
import { numbersOf } from './values/convert.ts';

const COUNT_NAME =
  /^(counts?|n|freq(uency)?|weights?|wt|w|cnt|num(ber)?|cases|tally|(sample|row|case)[ _]?weights?|(no\.?|number|num|#) ?(of)? ?(rows|cases|records|people|instances|examples|samples)|计数|频数|频次|次数|人数|个数|样本数|数量|权重|权值)$/i;
/** These name measurements as often as counts. */
const DOUBTFUL_NAME = /^(weights?|wt|w|n|num(ber)?|cases|次数|人数|数量)$/i;

const isCounts = (column: Column) =>
  column.type === 'numeric' &&
  !column.format.dateOrder &&
  numbersOf(column).every((value) => Number.isInteger(value) && value >= 0);

/** A table that counts lists each combination of values once, and each value again and again. */
function listsCombinations(columns: Column[], rowCount: number): boolean {
  const texts = columns.map(({ cells }) => Array.from(cells.codes, (_, row) => textAt(cells, row)));
  const rows = Array.from({ length: rowCount }, (_, row) =>
    texts.map((all) => all[row]).join('\0'),
  );
  const few = (all: string[]) => new Set(all).size <= Math.max(2, rowCount * 0.7);
  return columns.length > 0 && new Set(rows).size === rowCount && texts.every(few);
}

/** Beyond this, a table is not searched for counts that its names do not give away. */
const LONGEST_TALLY = 2000;

export interface CountHint {
  weight?: string;
  classCounts?: string[];
}

function countColumn({ columns, rowCount }: Table): Column | undefined {
  return columns.findLast((column) => {
    if (columns.length < 3 || column.type !== 'numeric' || !COUNT_NAME.test(column.name))
      return false;
    const values = numbersOf(column);
    const shares =
      values.every((n) => n > 0) && Math.abs(values.reduce((a, b) => a + b) - 1) < 0.01;
    if (shares) return true;
    if (!isCounts(column) || rowCount > LONGEST_TALLY) return false;
    const others = columns.filter((other) => other !== column);
    return DOUBTFUL_NAME.test(column.name)
      ? listsCombinations(others, rowCount) && others.every(({ type }) => type === 'categorical')
      : others.every((other) => other.type === 'categorical' || isCounts(other));
  });
}

/** The last columns, where they hold counts and all before them list the combinations. */
function classCountColumns({ columns, rowCount }: Table): Column[] {
  if (rowCount > LONGEST_TALLY) return [];
  const tallies = (column: Column) =>
    isCounts(column) &&
    numbersOf(column).some((count) => count > 2) &&
    new Set(numbersOf(column)).size > 2;
  const first = columns.findLastIndex((column) => !tallies(column)) + 1;
  const counts = columns.slice(first);
  // Measurements are seldom zero, and tallies often.
  const sparse = counts.some((column) => numbersOf(column).includes(0));
  const named = counts.every(({ name }) =>
    /^(yes|no|[-+−]|c\d|class ?\w|是|否|[正反负]例?)$/i.test(name),
  );
  const lists = counts.length > 1 && listsCombinations(columns.slice(0, first), rowCount);
  return lists && (sparse || named) ? counts : [];
}

export const countHint = memo((table: Table): CountHint => {
  const weight = countColumn(table);
  if (weight) return { weight: weight.name };
  const counts = classCountColumns(table);
  return counts.length > 0 ? { classCounts: counts.map(({ name }) => name) } : {};
});

/** Nothing is said of columns to which the user has given another part. */
export function aboutCounts(table: Table, { features, ignore }: Partial<Settings>): Notice[] {
  const { weight, classCounts } = countHint(table);
  const spokenFor = (name?: string) =>
    ignore?.includes(name!) || features?.includes(name!) === false;
  if ((classCounts ?? [weight]).some(spokenFor)) return [];
  if (weight) return [notice('looksLikeCount', weight)];
  return classCounts ? [notice('lookLikeClassCounts', classCounts)] : [];
}
