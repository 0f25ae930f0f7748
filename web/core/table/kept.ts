// The rows that training keeps, and each column's values for them. Everything here is remembered,
// because the engine knows a column that it has already sorted by the identity of its array.
import type { Settings } from '../settings/definitions.ts';
import { type Notice, notice, refuse } from '../text/notice.ts';
import { memoLatest } from './memo.ts';
import {
  type Column,
  type ColumnType,
  type ColumnValues,
  MISSING_CODE,
  UNSEEN_CODE,
} from './types.ts';
import { type Categories, categoriesOf, isMissing, numbersOf } from './values/convert.ts';
import { rowsWithWeight } from './weights.ts';

export function valuesOf(column: Column, type: ColumnType): ColumnValues {
  return type === 'numeric' ? numbersOf(column) : categoriesOf(column).codes;
}

export const rowsWithValue = memoLatest((values: ColumnValues): Uint32Array => {
  const rows = new Uint32Array(values.length);
  let count = 0;
  for (let row = 0; row < values.length; row++) {
    if (!isMissing(values[row]!, values)) rows[count++] = row;
  }
  return count === rows.length ? rows : rows.slice(0, count);
});

/** Those of `rows` that have a value in every feature, or in some. */
const rowsHaving = memoLatest(
  (rows: Uint32Array, need: 'every' | 'some', ...features: ColumnValues[]): Uint32Array => {
    const kept = rows.filter((row) => features[need]((values) => !isMissing(values[row]!, values)));
    return kept.length === rows.length ? rows : kept;
  },
);

export function keepRows(
  targetName: string,
  target: ColumnValues,
  features: ColumnValues[],
  settings: Settings,
  weight?: Column,
) {
  const labelled = rowsWithValue(target);
  if (labelled.length === 0) refuse('emptyTarget', targetName);
  const need = settings.missing === 'drop' ? 'every' : settings.blankRows === 'drop' && 'some';
  const counted = weight ? rowsWithWeight(labelled, weight) : labelled;
  const rows = need ? rowsHaving(counted, need, ...features) : counted;
  if (rows.length === 0) refuse('noCompleteRows');

  const notices: Notice[] = [];
  const [unlabelled, dropped] = [target.length - labelled.length, counted.length - rows.length];
  if (unlabelled > 0) {
    const first = target.findIndex((value) => isMissing(value, target));
    notices.push(notice('rowsWithoutTarget', targetName, unlabelled, first + 1));
  }
  if (dropped > 0) {
    notices.push(notice(need === 'every' ? 'incompleteRowsDropped' : 'blankRowsDropped', dropped));
  }
  return { rows, notices };
}

/** `codes` with each replaced by its entry in `mapping`; missing stays missing. */
export function recode(codes: Int32Array, mapping: ArrayLike<number>): Int32Array {
  return codes.map((code) => (code === MISSING_CODE ? code : mapping[code]!));
}

/** The categories that occur in `rows`: by first appearance there, or in the order of the bins. */
export const categoriesAmong = memoLatest(
  (column: Column, rows: Uint32Array, binned: boolean): Categories => {
    const all = categoriesOf(column);
    const seen = new Uint8Array(all.levels.length);
    const order: number[] = [];
    for (let at = 0; at < rows.length && order.length < seen.length; at++) {
      const code = all.codes[rows[at]!]!;
      if (code === MISSING_CODE || seen[code]) continue;
      seen[code] = 1;
      order.push(code);
    }
    const bin = (code: number) => column.cells.words.indexOf(all.levels[code]!);
    if (binned) order.sort((a, b) => bin(a) - bin(b));
    if (order.length === seen.length && order.every((code, at) => code === at)) return all;

    const mapping = new Int32Array(seen.length).fill(UNSEEN_CODE);
    order.forEach((code, at) => {
      mapping[code] = at;
    });
    return { codes: recode(all.codes, mapping), levels: order.map((code) => all.levels[code]!) };
  },
);
