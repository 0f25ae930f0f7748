import { asWords, textAt, wordCounts } from '../cells.ts';
import { memo } from '../memo.ts';
import { type CellFormat, type Cells, type Column, MISSING_CODE, UNSEEN_CODE } from '../types.ts';
import { parseDate } from './dates.ts';
import { isBound, parseNumber, withoutBound } from './numbers.ts';
import { parseTime } from './times.ts';

export interface Categories {
  codes: Int32Array;
  /** In order of first appearance. */
  levels: string[];
}

export function parseCell(
  text: string,
  { decimal, dateOrder, time, bounds }: Omit<CellFormat, 'missingMarkers' | 'guessed'>,
): number {
  if (!dateOrder) return parseNumber(bounds ? withoutBound(text) : text, decimal);
  if (time) return parseTime(text);
  return /^\d{8}$/.test(text) ? Number(text) : parseDate(text, dateOrder);
}

/** The numbers stored with the cells serve only if the column's format would read them alike. */
function cellsToParse({ cells, format }: Column): Cells {
  const plain = (cells.mark ?? format.decimal) === format.decimal && !format.dateOrder;
  return plain ? cells : asWords(cells);
}

/** The column as numbers; a cell that is not one is missing. */
export const numbersOf = memo((column: Column): Float64Array => {
  const { format } = column;
  const markers = new Set(format.missingMarkers);
  const { codes, words, numbers } = cellsToParse(column);
  const parsed = words.map((word) => (markers.has(word) ? Number.NaN : parseCell(word, format)));
  const marked = new Set(
    format.missingMarkers
      .map((marker) => parseNumber(marker, format.decimal))
      .filter(Number.isFinite),
  );
  if (numbers && marked.size === 0 && parsed.every(Number.isNaN)) return numbers;

  const values = new Float64Array(codes.length);
  for (let row = 0; row < values.length; row++) {
    const value = codes[row]! < 0 ? numbers![row]! : parsed[codes[row]!]!;
    values[row] = marked.has(value) ? Number.NaN : value;
  }
  return values;
});

/** The column as categories. Among numbers `1` and `1.0` are one, but `1.1` and `1.10` are two. */
export const categoriesOf = memo((column: Column): Categories => {
  const numbers = column.type === 'numeric' ? numbersOf(column) : undefined;
  const cells = numbers ? column.cells : asWords(column.cells);
  const markers = new Set(['', ...column.format.missingMarkers]);
  const codeOf = new Map<number | string, number>();
  const levels: string[] = [];

  function codeAt(row: number): number {
    const value = numbers?.[row] ?? Number.NaN;
    const bounded = column.format.bounds && isBound(textAt(cells, row));
    const key = Number.isInteger(value) && !bounded ? value : textAt(cells, row);
    if (Number.isNaN(value) && (cells.codes[row]! < 0 || markers.has(`${key}`)))
      return MISSING_CODE;
    if (!codeOf.has(key)) codeOf.set(key, levels.push(textAt(cells, row)) - 1);
    return codeOf.get(key)!;
  }

  return { codes: recoded(cells, codeAt), levels };
});

/** Asks `codeAt` of each number, and once of each word, in the order of the rows. */
function recoded({ codes: stored, words, numbers }: Cells, codeAt: (row: number) => number) {
  const codeOfWord = new Int32Array(words.length).fill(UNSEEN_CODE);
  const codes = new Int32Array(stored);
  let row = 0;
  for (let unseen = words.length; row < codes.length && (numbers || unseen > 0); row++) {
    const word = codes[row]!;
    if (word >= 0 && codeOfWord[word] === UNSEEN_CODE) {
      codeOfWord[word] = codeAt(row);
      unseen--;
    }
    codes[row] = word >= 0 ? codeOfWord[word]! : codeAt(row);
  }
  lookUp(codes.subarray(row), codeOfWord);
  return codes;
}

/** Most rows go through this, which is apart so that it is compiled early. */
function lookUp(codes: Int32Array, mapping: Int32Array): void {
  for (let row = 0; row < codes.length; row++) codes[row] = mapping[codes[row]!]!;
}

export function isMissing(value: number, values: Float64Array | Int32Array): boolean {
  return Number.isNaN(value) || (value === MISSING_CODE && values instanceof Int32Array);
}

/** The cells that are neither numbers nor missing: how many, and the first. */
export const straysOf = memo((column: Column) => {
  const { codes, words } = cellsToParse(column);
  const markers = new Set(['', ...column.format.missingMarkers]);
  if (words.every((word) => markers.has(word))) return undefined;
  const numbers = numbersOf(column);
  let count = 0;
  let row = -1;
  for (let at = codes.length - 1; at >= 0; at--) {
    if (codes[at]! < 0 || !Number.isNaN(numbers[at]) || markers.has(words[codes[at]!]!)) continue;
    count++;
    row = at;
  }
  return count > 0 ? { count, row: row + 1, text: textAt(column.cells, row) } : undefined;
});

/** The cells that are bounds, such as `<1`: how many, and the first. */
export const boundsOf = memo((column: Column) => {
  const { cells, format } = column;
  const bound = cells.words.map(
    (word) => format.bounds === true && isBound(word) && !format.missingMarkers.includes(word),
  );
  if (!bound.some(Boolean)) return undefined;
  const row = cells.codes.findIndex((code) => bound[code] === true);
  const count = wordCounts(cells).reduce((sum, cells, at) => sum + (bound[at] ? cells : 0), 0);
  return { count, text: textAt(cells, row), value: numbersOf(column)[row]! };
});
