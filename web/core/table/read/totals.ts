// A first or last row that equals its columns' sums is a total, whatever it is called.
import { cellsFrom, textAt, tidy } from '../cells.ts';
import type { Cells, DecimalMark } from '../types.ts';
import { numbersOf } from '../values/convert.ts';
import { notationOf } from '../values/notation.ts';
import { isNumber, parseNumber } from '../values/numbers.ts';

/** Of this many numbers, a sum is hardly met by chance. */
const MANY_ADDENDS = 5;
/** A total on top is a habit of small statistical tables, and the check copies every cell. */
const MOST_CELLS_UNDER_A_TOTAL = 50_000;

function addUp(cells: Cells, decimal: DecimalMark) {
  const format = { decimal, missingMarkers: [], guessed: false };
  const values = numbersOf({ name: '', cells, type: 'numeric', format, notices: [] });
  let [sum, size, count, addends] = [0, 0, 0, 0];
  for (let row = 0; row < values.length; row++) {
    const value = values[row]!;
    if (Number.isNaN(value)) continue;
    count++;
    sum += value;
    size = Math.max(size, Math.abs(value));
    if (value !== 0) addends++;
  }
  return { sum, mean: sum / count, size, addends };
}

/** Whether a figure is its column's sum or mean, as far as both were rounded. */
function compare(text: string, cells: Cells) {
  const { decimal } = notationOf(cells, {}, cells.mark === ',');
  const { sum, mean, size, addends } = addUp(cells, decimal);
  const value = parseNumber(text, decimal);
  const places = text.split(decimal)[1]?.match(/^\d+/)?.[0].length ?? 0;
  const step = 10 ** -(places + (text.includes('%') ? 2 : 0));
  // Rounding errors add up like a random walk. Small counts have none.
  const rounded = Math.min(step * Math.sqrt(addends), 1e-3 * Math.abs(sum));
  const beyondAny = Math.abs(value) > size;
  const slack = 1e-9 * size + (beyondAny ? rounded : 0);
  const isSum = addends > 1 && value !== 0 && Math.abs(value - sum) <= slack;
  return {
    isSum: isSum && (beyondAny || places > 1),
    isMean: Math.abs(value - mean) <= step / 2,
    addends,
  };
}

/** A row that has one of a column's values is data. */
export const hasKnownValue = (fields: string[], columns: Cells[]) =>
  columns.some(({ words }, at) => {
    const text = tidy(fields[at] ?? '');
    return /\p{L}/u.test(text) && !isNumber(text) && words.includes(text);
  });

/** `columns` hold the rows above it. */
export function isTotal(fields: string[], columns: Cells[]): boolean {
  if (hasKnownValue(fields, columns)) return false;
  const texts = columns.map((_, at) => tidy(fields[at] ?? ''));
  // Under a column of words, a total may count the rows.
  const counts = (at: number) =>
    !columns[at]!.numbers && texts[at] === `${columns[at]!.codes.length}`;
  const figures = texts.flatMap((text, at) =>
    isNumber(text) && !counts(at) ? compare(text, columns[at]!) : [],
  );
  const sums = figures.filter(({ isSum }) => isSum);
  const others = figures.filter(({ isSum, isMean }) => !isSum && !isMean).length;
  // A gap in a full column, or a new word among numbers or among words that recur.
  const labelled = columns.some(({ codes, words, numbers }, at) => {
    if (!texts[at]) return !words.includes('');
    if (counts(at)) return true;
    return !isNumber(texts[at]) && (numbers || words.length <= codes.length / 2);
  });
  const addends = Math.max(0, ...sums.map((sum) => sum.addends));
  if (labelled) return sums.length >= others && addends > 2;
  return sums.length > others && (addends >= MANY_ADDENDS || (sums.length > 1 && addends > 2));
}

/** Whether the first of so many rows is the total of the others. */
export function beginsWithTotal(columns: Cells[], rows: number): boolean {
  if (rows < 2 || rows * columns.length > MOST_CELLS_UNDER_A_TOTAL) return false;
  return isTotal(
    columns.map((cells) => textAt(cells, 0)),
    columns.map((cells) => cellsFrom(rows - 1, (row) => textAt(cells, row + 1))),
  );
}
