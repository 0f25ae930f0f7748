// Stores a column's cells without holding them as strings: a plainly written number is kept as its
// value and its count of decimals, and any other text once, in a dictionary.
import type { Cells } from './types.ts';

/** The code of a number that prints in its shortest form; below it, -2 - decimals. */
const SHORTEST = -1;
/** Up to this many digits, both a whole number and its power of ten are exact doubles. */
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));
const [MINUS, POINT, ZERO] = [45, 46, 48];
/** Characters of no width, and a terminal's colour codes. */
const INVISIBLE = /\u200b|\u200e|\u200f|\u2060|\ufeff|\u00ad|\p{Cc}\[[\d;]*m/gu;

/** Takes away the differences between texts that look the same. */
export function tidy(text: string): string {
  return text.replace(INVISIBLE, '').replaceAll('\u00a0', ' ').trim().normalize();
}

export class CellWriter {
  private codes: Int8Array | Int32Array = new Int8Array(0);
  private numbers: Float64Array | undefined;
  private readonly words: string[] = [];
  private readonly codeOf = new Map<string, number>();
  private length = 0;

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

  has(word: string): boolean {
    return this.codeOf.has(word);
  }

  finish(): Cells {
    return {
      codes: this.codes.subarray(0, this.length),
      words: this.words,
      numbers: this.numbers?.subarray(0, this.length),
    };
  }

  /** Takes only what `textAt` will print exactly as it was written. */
  private pushPlainNumber(text: string): boolean {
    const start = text.charCodeAt(0) === MINUS ? 1 : 0;
    let whole = 0;
    let point = -1;
    for (let at = start; at < text.length; at++) {
      const digit = text.charCodeAt(at) - ZERO;
      if (digit >= 0 && digit <= 9) whole = whole * 10 + digit;
      else if (digit === POINT - ZERO && point < 0) point = at;
      else return false;
    }
    const leading = (point < 0 ? text.length : point) - start;
    const decimals = point < 0 ? 0 : text.length - point - 1;
    if (leading === 0 || (point >= 0 && decimals === 0)) return false;
    if (leading > EXACT_DIGITS || (leading > 1 && text.charCodeAt(start) === ZERO)) return false;

    const exact = leading + decimals <= EXACT_DIGITS;
    const value = exact ? (start ? -whole : whole) / POWERS_OF_TEN[decimals]! : Number(text);
    if (!exact && String(value) !== text) return false;
    (this.numbers ?? this.growNumbers())[this.length] = value;
    this.codes[this.length++] = exact ? -2 - decimals : SHORTEST;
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

export function textAt({ codes, words, numbers }: Cells, row: number): string {
  const code = codes[row]!;
  if (code >= 0) return words[code]!;
  const value = numbers![row]!;
  if (code === SHORTEST) return String(value);
  return (Object.is(value, -0) ? '-' : '') + value.toFixed(-2 - code);
}

export function cellsFrom(length: number, textOf: (row: number) => string): Cells {
  const writer = new CellWriter().reserve(length);
  for (let row = 0; row < length; row++) writer.push(textOf(row));
  return writer.finish();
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
export function wordCounts({ codes, words }: Cells): Uint32Array {
  const counts = new Uint32Array(words.length);
  if (words.length === 0) return counts;
  for (let row = 0; row < codes.length; row++) if (codes[row]! >= 0) counts[codes[row]!]!++;
  return counts;
}
