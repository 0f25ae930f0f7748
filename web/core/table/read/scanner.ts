// Most of a large file is regular: every line has the same number of fields, and quotes do no more
// than enclose a cell. Such a piece is cut straight into cells, with no string for a number or a
// repeated word. Any other piece is left to the parser, which the tests hold this equal to.
import { EXACT_DIGITS, POWERS_OF_TEN, WHOLE } from '../cells.ts';
import type { Cells } from '../types.ts';

/** The cells of `height` lines, row after row. */
export interface Block extends Required<Cells> {
  codes: Int32Array;
  width: number;
  height: number;
}

const [NEWLINE, COMMA, MINUS, POINT, ZERO] = [10, 44, 45, 46, 48];
const MOST_BYTES = 1 << 17;
const SLOTS = 1 << 12;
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
  private text = '';
  /** By how much the bytes so far outnumber the text's characters. */
  private excess = 0;
  /** For a hash, the last word that had it. One that is displaced is merely listed again. */
  private readonly slots = new Int32Array(SLOTS);
  /** Each word's first byte and length. */
  private readonly spans = new Int32Array(2 * MOST_BYTES);

  /** Both are ASCII codes. */
  constructor(
    private readonly separator: number,
    private readonly quote: number,
  ) {}

  /** `text` ends with a line. The block lasts until the next but one is scanned. */
  scan(text: string, ascii?: Uint8Array): Block | undefined {
    const length = this.load(text, ascii);
    if (length === undefined) return undefined;
    [this.block, this.spare] = [this.spare, this.block];
    const { block } = this;
    block.mark = this.separator !== COMMA && /\d,\d/.test(text.slice(0, 4000)) ? ',' : '.';
    block.words = [];
    block.width = block.height = 0;
    this.text = text;
    this.excess = 0;
    this.slots.fill(-1);
    const mark = block.mark === ',' ? COMMA : POINT;
    for (let at = 0; at < length; block.height++) {
      at = this.scanLine(at, mark);
      if (at === IRREGULAR) return undefined;
    }
    return block;
  }

  /** Gives the number of bytes, if they fit. */
  private load(text: string, ascii?: Uint8Array): number | undefined {
    if (ascii && ascii.length <= MOST_BYTES) {
      this.bytes.set(ascii);
      return ascii.length;
    }
    const { read, written } = encoder.encodeInto(text, this.bytes);
    return read === text.length ? written : undefined;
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
      if (plain && leading + decimals <= EXACT_DIGITS && (char === separator || char === NEWLINE)) {
        numbers[cell] = (whole / DIVISORS[decimals]!) * (1 - 2 * minus);
        codes[cell] = WHOLE - decimals;
      } else {
        at = this.scanWord(start, cell);
        if (at === IRREGULAR) return at;
      }
      if (bytes[at++] === NEWLINE) break;
    }
    block.width ||= cell + 1;
    return cell + 1 - first === block.width ? at : IRREGULAR;
  }

  /** Gives the place of the separator or line end that follows. */
  private scanWord(fieldStart: number, cell: number): number {
    const { bytes, block, separator, slots, spans, excess } = this;
    const quoted = bytes[fieldStart] === this.quote;
    const start = quoted ? fieldStart + 1 : fieldStart;
    const stop = quoted ? this.quote : separator;
    let hash = 0;
    let end = start;
    for (let char = bytes[end]!; char !== stop && char !== NEWLINE; char = bytes[++end]!) {
      hash = (Math.imul(hash, 61) + char) | 0;
      // A character of four bytes counts as two in a string.
      if (char >= 0x80) this.excess += char < 0xc0 ? 1 : char >= 0xf0 ? -1 : 0;
    }
    const after = quoted ? end + 1 : end;
    if (quoted && (bytes[end] !== stop || (bytes[after] !== separator && bytes[after] !== NEWLINE)))
      return IRREGULAR;

    let word = slots[hash & (SLOTS - 1)]!;
    if (word < 0 || !this.spells(word, start, end - start)) {
      word = block.words.push(this.text.slice(start - excess, end - this.excess)) - 1;
      slots[hash & (SLOTS - 1)] = word;
      spans[2 * word] = start;
      spans[2 * word + 1] = end - start;
    }
    block.codes[cell] = word;
    return after;
  }

  private spells(word: number, start: number, length: number): boolean {
    const { bytes, spans } = this;
    if (spans[2 * word + 1] !== length) return false;
    const known = spans[2 * word]!;
    for (let at = 0; at < length; at++) if (bytes[known + at] !== bytes[start + at]) return false;
    return true;
  }
}
