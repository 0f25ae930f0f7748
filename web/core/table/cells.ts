// Stores a column's cells without holding them as strings: a plainly written number is kept as its
// value and its count of decimals, and any other text once, in a dictionary.
import { memo } from './memo.ts';
import type { Cells } from './types.ts';

/** The code of a number that prints in its shortest form. */
const SHORTEST = -1;
/** The code of a number with no decimals; each decimal takes one off. */
export const WHOLE = -2;
/** Up to this many digits, both a whole number and its power of ten are exact doubles. */
export const EXACT_DIGITS = 15;
export const POWERS_OF_TEN = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) =>
  Number(`1e${power}`),
);
const [COMMA, MINUS, POINT, ZERO] = [44, 45, 46, 48];
const PLAIN = /^[!-~](?:[ -~]*[!-~])?$/;
/** Characters of no width, and a terminal's colour codes. */
const INVISIBLE = /\u200b|\u200e|\u200f|\u2060|\ufeff|\u00ad|\p{Cc}\[[\d;]*m/gu;

/** How an export keeps Excel from reading a code as a number. */
const TEXT_FORMULA = /^="([^"]*)"$/;

/** Takes away the differences between texts that look the same. */
export function tidy(text: string): string {
  if (PLAIN.test(text) && text[0] !== '=') return text;
  return text
    .replace(TEXT_FORMULA, '$1')
    .replace(INVISIBLE, '')
    .replaceAll('\u00a0', ' ')
    .trim()
    .normalize();
}

export class CellWriter {
  private codes: Int8Array | Int32Array = new Int8Array(0);
  private numbers: Float64Array | undefined;
  private readonly words: string[] = [];
  private readonly codeOf = new Map<string, number>();
  private length = 0;
  /** The character code of the column's first mark. A number with the other one is a word. */
  private mark = 0;

  /** Makes room for this many cells in all; `push` does not check. */
  reserve(capacity: number): this {
    const codes = new (this.codes instanceof Int8Array ? Int8Array : Int32Array)(capacity);
    codes.set(this.codes);
    this.codes = codes;
    if (this.numbers) this.growNumbers();
    return this;
  }

  push(text: string): void {
    if (this.pushPlainNumber(text)) return;
    let code = this.codeOf.get(text);
    if (code === undefined) {
      const clean = tidy(text);
      if (clean !== text) {
        this.push(clean);
        const cleanCode = this.codes[this.length - 1]!;
        if (cleanCode >= 0) this.codeOf.set(text, cleanCode);
        return;
      }
      code = this.words.push(text) - 1;
      this.codeOf.set(text, code);
      if (code === 128) this.codes = new Int32Array(this.codes);
    }
    if (this.numbers) this.numbers[this.length] = Number.NaN;
    this.codes[this.length++] = code;
  }

  /** Does what `push` would with the text of every `step`th cell, from `first` to before `end`. */
  pushEvery(step: number, cells: Required<Cells>, first: number, end: number): void {
    const mark = cells.mark === ',' ? COMMA : POINT;
    const known: number[] = [];
    for (let at = first; at < end; at += step) {
      at = this.copyKnown(step, cells, at, end, this.mark === mark, known);
      if (at >= end) return;
      this.push(textAt(cells, at));
      const [theirs, ours] = [cells.codes[at]!, this.codes[this.length - 1]!];
      if (theirs >= 0 && ours >= 0) known[theirs] = ours;
    }
  }

  /** Stops at a cell that must be judged by its text. `known` has our codes for their words. */
  private copyKnown(
    step: number,
    from: Required<Cells>,
    first: number,
    end: number,
    sameMark: boolean,
    known: number[],
  ): number {
    const { codes, numbers } = this;
    let { length } = this;
    let at = first;
    for (; at < end; at += step, length++) {
      const code = from.codes[at]!;
      if (code < 0) {
        if (!numbers || !(sameMark || code === WHOLE)) break;
        numbers[length] = from.numbers[at]!;
        codes[length] = code;
      } else {
        const ours = known[code];
        if (ours === undefined) break;
        if (numbers) numbers[length] = Number.NaN;
        codes[length] = ours;
      }
    }
    this.length = length;
    return at;
  }

  has(word: string): boolean {
    return this.codeOf.has(word);
  }

  finish(): Cells {
    return {
      codes: this.codes.subarray(0, this.length),
      words: this.words,
      numbers: this.numbers?.subarray(0, this.length),
      mark: this.mark === 0 ? undefined : this.mark === COMMA ? ',' : '.',
    };
  }

  /** Takes what `textAt` prints as it was written, and decimals longer than a double can hold. */
  private pushPlainNumber(text: string): boolean {
    const { length } = text;
    const start = text.charCodeAt(0) === MINUS ? 1 : 0;
    let whole = 0;
    let point = -1;
    let mark = this.mark;
    let at = start;
    for (; at < length; at++) {
      const char = text.charCodeAt(at);
      if (char >= ZERO && char <= ZERO + 9) whole = whole * 10 + (char - ZERO);
      else if (point < 0 && (mark === 0 ? char === POINT || char === COMMA : char === mark)) {
        point = at;
        mark = char;
      } else break;
    }
    const leading = (point < 0 ? at : point) - start;
    const decimals = point < 0 ? 0 : at - point - 1;
    if (leading === 0 || (point >= 0 && decimals === 0)) return false;
    if (leading > EXACT_DIGITS || (leading > 1 && text.charCodeAt(start) === ZERO)) return false;

    const exact = leading + decimals <= EXACT_DIGITS;
    if (exact && at < length) return false;
    const value = exact
      ? (start ? -whole : whole) / POWERS_OF_TEN[decimals]!
      : Number(mark === COMMA ? text.replace(',', '.') : text);
    if (!Number.isFinite(value)) return false;
    this.mark = mark;
    (this.numbers ?? this.growNumbers())[this.length] = value;
    this.codes[this.length++] = exact ? WHOLE - decimals : SHORTEST;
    return true;
  }

  private growNumbers(): Float64Array {
    const numbers = new Float64Array(this.codes.length);
    if (this.numbers) numbers.set(this.numbers);
    else numbers.fill(Number.NaN, 0, this.length);
    this.numbers = numbers;
    return numbers;
  }
}

export function textAt({ codes, words, numbers, mark }: Cells, row: number): string {
  const code = codes[row]!;
  if (code >= 0) return words[code]!;
  const value = numbers![row]!;
  const digits =
    code === SHORTEST ? String(Math.abs(value)) : Math.abs(value).toFixed(WHOLE - code);
  const sign = value < 0 || Object.is(value, -0) ? '-' : '';
  return sign + (mark === ',' ? digits.replace('.', ',') : digits);
}

/** Whether some plain number has a mark that cannot be separating thousands, as in 0,5. */
export function provesItsMark({ codes, numbers, mark }: Cells): boolean {
  const THREE_DECIMALS = WHOLE - 3;
  const beyondOneGroup = (size: number) => size < 1 || size >= 1000;
  return (
    mark !== undefined &&
    codes.some((code, row) =>
      code === THREE_DECIMALS
        ? beyondOneGroup(Math.abs(numbers![row]!))
        : code < 0 && code !== WHOLE,
    )
  );
}

export function cellsFrom(length: number, textOf: (row: number) => string): Cells {
  const writer = new CellWriter().reserve(length);
  for (let row = 0; row < length; row++) writer.push(textOf(row));
  return writer.finish();
}

/** The cells of some rows, in any order. A row beyond the last is empty. */
export function cellsAt({ codes, words, numbers, mark }: Cells, rows: number[]): Cells {
  const picked = { codes: new Int32Array(rows.length), words: [] as string[], mark };
  const empty = words.includes('') ? words.indexOf('') : words.length;
  const codeOf = new Int32Array(words.length + 1).fill(-1);
  rows.forEach((row, at) => {
    const code = codes[row] ?? empty;
    if (code >= 0 && codeOf[code]! < 0) codeOf[code] = picked.words.push(words[code] ?? '') - 1;
    picked.codes[at] = code < 0 ? code : codeOf[code]!;
  });
  if (!numbers) return picked;
  const values = new Float64Array(rows.length);
  for (let at = 0; at < values.length; at++) values[at] = numbers[rows[at]!] ?? Number.NaN;
  return { ...picked, numbers: values };
}

/** Whatever is not finite becomes an empty cell. */
export function cellsOfNumbers(values: Float64Array): Cells {
  const numbers = values.map((value) => (Number.isFinite(value) ? value : Number.NaN));
  const codes = Int8Array.from(numbers, (value) => (Number.isNaN(value) ? 0 : SHORTEST));
  return { codes, words: [''], numbers };
}

/** The same cells with the numbers, too, in the dictionary. */
export function asWords(cells: Cells): Cells {
  if (!cells.numbers) return cells;
  const codeOf = new Map<string, number>();
  const codes = new Int32Array(cells.codes.length);
  for (let row = 0; row < codes.length; row++) {
    const text = textAt(cells, row);
    if (!codeOf.has(text)) codeOf.set(text, codeOf.size);
    codes[row] = codeOf.get(text)!;
  }
  return { codes, words: [...codeOf.keys()] };
}

/** How many cells hold each word. */
export const wordCounts = memo(({ codes, words }: Cells): Uint32Array => {
  const counts = new Uint32Array(words.length);
  if (words.length === 0) return counts;
  for (let row = 0; row < codes.length; row++) if (codes[row]! >= 0) counts[codes[row]!]!++;
  return counts;
});
