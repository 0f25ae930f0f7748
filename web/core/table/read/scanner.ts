// Most of a large file is regular: every line has the same number of fields, and quotes do no more
// than enclose a cell. Such a piece is cut straight into cells, with no string for a number or a
// repeated word. Any other piece is left to the parser, which the tests hold this equal to.
import { EXACT_DIGITS, POWERS_OF_TEN, WHOLE } from '../cells.ts';
import type { Cells } from '../types.ts';
import { fromUtf8 } from './decode.ts';

/** The cells of `height` lines, row after row. */
export interface Block extends Required<Cells> {
  codes: Int32Array;
  width: number;
  height: number;
}

const [LF, CR, DOS_END, COMMA, MINUS, POINT, ZERO] = [10, 13, 26, 44, 45, 46, 48];
const MOST_BYTES = 1 << 17;
const SLOTS = 1 << 12;
/** For more words than this, decoding the whole piece is quicker than decoding each. */
const FEW_WORDS = 64;
const IRREGULAR = -1;
const DIVISORS = Float64Array.from(POWERS_OF_TEN);
const encoder = new TextEncoder();

const newBlock = (): Block => ({
  codes: new Int32Array(MOST_BYTES),
  numbers: new Float64Array(MOST_BYTES),
  words: [],
  mark: '.',
  width: 0,
  height: 0,
});

export class BlockScanner {
  private readonly bytes = new Uint8Array(MOST_BYTES);
  private block = newBlock();
  private spare = newBlock();
  private length = 0;
  private text: string | undefined;
  /** For a hash, the last word that had it. One that is displaced is merely listed again. */
  private readonly slots = new Int32Array(SLOTS);
  /** Each word's first byte and length. */
  private readonly spans = new Int32Array(2 * MOST_BYTES);

  /** Both are ASCII codes. */
  constructor(
    private readonly separator: number,
    private readonly quote: number,
  ) {}

  /** Takes whole lines, as text or UTF-8. The block lasts until the next but one is scanned. */
  scan(lines: string | Uint8Array): Block | undefined {
    if (!this.load(lines)) return undefined;
    [this.block, this.spare] = [this.spare, this.block];
    const { block, length } = this;
    const mark = this.likelyMark();
    block.mark = mark === COMMA ? ',' : '.';
    block.words = [];
    block.width = block.height = 0;
    this.text = undefined;
    this.slots.fill(-1);
    for (let at = 0; at < length; block.height++) {
      at = this.scanLine(at, mark);
      if (at === IRREGULAR) return undefined;
    }
    return block;
  }

  /** Whether they fit, and end in the line feed that stops every loop here. */
  private load(lines: string | Uint8Array): boolean {
    if (typeof lines === 'string') {
      const { read, written } = encoder.encodeInto(lines, this.bytes);
      if (read < lines.length) return false;
      this.length = written;
    } else {
      if (lines.length > MOST_BYTES) return false;
      this.bytes.set(lines);
      this.length = lines.length;
    }
    return this.bytes[this.length - 1] === LF;
  }

  /** A number with the other mark is listed as a word, which is slower but as right. */
  private likelyMark(): number {
    if (this.separator === COMMA) return POINT;
    const start = this.bytes.subarray(0, Math.min(this.length, 4000));
    return /\d,\d/.test(fromUtf8(start)) ? COMMA : POINT;
  }

  /** Gives the start of the next line. Numbers are those that `CellWriter` stores exactly. */
  private scanLine(lineStart: number, mark: number): number {
    const { bytes, block, separator } = this;
    const { codes, numbers } = block;
    const first = block.height * block.width;
    let cell = first;
    let at = lineStart;
    for (; ; cell++) {
      const start = at;
      // Signs fall at random, so they are taken without a branch.
      const minus = ((bytes[at]! ^ MINUS) - 1) >>> 31;
      at += minus;
      const lead = bytes[at]!;
      let char = lead;
      let whole = 0;
      for (; char >= ZERO && char <= ZERO + 9; char = bytes[++at]!)
        whole = whole * 10 + (char - ZERO);
      const leading = at - start - minus;
      let decimals = 0;
      if (char === mark) {
        const point = at;
        for (char = bytes[++at]!; char >= ZERO && char <= ZERO + 9; char = bytes[++at]!)
          whole = whole * 10 + (char - ZERO);
        // A mark with nothing after it makes a word.
        decimals = at - point - 1 || EXACT_DIGITS;
      }
      const plain = leading === 1 || (leading > 1 && lead !== ZERO);
      if (
        plain &&
        leading + decimals <= EXACT_DIGITS &&
        (char === separator || char === LF || char === CR)
      ) {
        numbers[cell] = (whole / DIVISORS[decimals]!) * (1 - 2 * minus);
        codes[cell] = WHOLE - decimals;
      } else {
        at = this.scanWord(start, cell);
        if (at === IRREGULAR) return at;
      }
      if (bytes[at] !== separator) break;
      at++;
    }
    if (bytes[at] === CR) at++;
    if (bytes[at++] !== LF) return IRREGULAR;
    block.width ||= cell + 1;
    return cell + 1 - first === block.width ? at : IRREGULAR;
  }

  /** Gives the place after it. */
  private scanWord(fieldStart: number, cell: number): number {
    const { bytes, block, slots, spans } = this;
    const quoted = bytes[fieldStart] === this.quote;
    const start = quoted ? fieldStart + 1 : fieldStart;
    const stop = quoted ? this.quote : this.separator;
    let hash = 0;
    let end = start;
    for (let char = bytes[end]!; char !== stop; char = bytes[++end]!) {
      if (char <= DOS_END && (char === LF || char === CR || char === DOS_END)) break;
      hash = (Math.imul(hash, 61) + char) | 0;
    }
    if (quoted && bytes[end] !== stop) return IRREGULAR;

    let word = slots[hash & (SLOTS - 1)]!;
    if (word < 0 || !this.spells(word, start, end - start)) {
      word = block.words.push(this.decode(start, end)) - 1;
      slots[hash & (SLOTS - 1)] = word;
      spans[2 * word] = start;
      spans[2 * word + 1] = end - start;
    }
    block.codes[cell] = word;
    return quoted ? end + 1 : end;
  }

  private decode(start: number, end: number): string {
    const { bytes, length } = this;
    if (this.block.words.length >= FEW_WORDS) this.text ??= fromUtf8(bytes.subarray(0, length));
    // Only with a byte to a character are the places the same.
    return this.text?.length === length
      ? this.text.slice(start, end)
      : fromUtf8(bytes.subarray(start, end));
  }

  private spells(word: number, start: number, length: number): boolean {
    const { bytes, spans } = this;
    if (spans[2 * word + 1] !== length) return false;
    const known = spans[2 * word]!;
    for (let at = 0; at < length; at++) if (bytes[known + at] !== bytes[start + at]) return false;
    return true;
  }
}
