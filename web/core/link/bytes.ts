// Numbers and texts as few bytes. Each opens with a variable-length whole number:
//   number  2n: the whole number n | 2q + 1: a fraction over q, whose numerator follows
//           | 1: the eight bytes of a double follow
//   text    3i: the same as text i | 3n + 1: n bytes of UTF-8 | 3n + 2: n units of UTF-16
import { refuse } from '../text/notice.ts';

const MORE = 128;
const MAX_WHOLE = 2 ** 48;
/** Beyond this, a fraction is no shorter than a double. */
const MAX_TERM = 2 ** 26;
/** Longer texts are tables, which deflate better as UTF-8 whatever their script. */
const MAX_UTF16_LENGTH = 100;

/** By continued fractions: thresholds, rates and shares are mostly small ratios. */
function exactFraction(value: number): [numerator: number, denominator: number] | undefined {
  let [before, denominator] = [0, 1];
  for (let rest = Math.abs(value); denominator < MAX_TERM; ) {
    const numerator = Math.round(value * denominator);
    if (Math.abs(numerator) >= MAX_TERM) break;
    if (numerator / denominator === value) return [numerator, denominator];
    rest = 1 / (rest % 1);
    [before, denominator] = [denominator, Math.floor(rest) * denominator + before];
  }
  return undefined;
}

export class ByteWriter {
  private readonly parts: BlobPart[] = [];
  private readonly texts = new Map<string, number>();
  private pending: number[] = [];

  whole(value: number): void {
    let rest = value;
    for (; rest >= MORE; rest = Math.floor(rest / MORE)) this.pending.push(MORE + (rest % MORE));
    this.pending.push(rest);
  }

  /** Seven to a byte; trailing false ones cost nothing, which leaves room for later fields. */
  bits(bits: boolean[]): void {
    const length = Math.max(1, bits.lastIndexOf(true) + 1);
    for (let at = 0; at < length; at += 7) {
      const byte = bits.slice(at, at + 7).reduce((sum, bit, place) => sum | (+bit << place), 0);
      this.pending.push(at + 7 < length ? MORE + byte : byte);
    }
  }

  number(value: number): void {
    const plain = Number.isInteger(value) && value >= 0 && value < MAX_WHOLE;
    const fraction = plain ? undefined : exactFraction(value);
    if (plain) this.whole(2 * value);
    else if (fraction) {
      const [numerator, denominator] = fraction;
      this.whole(2 * denominator + 1);
      this.whole(2 * Math.abs(numerator) + Number(numerator < 0));
    } else {
      this.whole(1);
      const view = new DataView(new ArrayBuffer(8));
      view.setFloat64(0, value);
      this.raw(view);
    }
  }

  text(value: string): void {
    const earlier = this.texts.get(value);
    if (earlier !== undefined) {
      this.whole(3 * earlier);
      return;
    }
    this.texts.set(value, this.texts.size);
    const utf8 = new TextEncoder().encode(value);
    if (value.length > MAX_UTF16_LENGTH || utf8.length <= 2 * value.length) {
      this.whole(3 * utf8.length + 1);
      this.raw(utf8);
    } else {
      this.whole(3 * value.length + 2);
      for (let at = 0; at < value.length; at++) {
        this.pending.push(value.charCodeAt(at) >> 8, value.charCodeAt(at) & 0xff);
      }
    }
  }

  raw(part: BlobPart): void {
    this.parts.push(Uint8Array.from(this.pending), part);
    this.pending = [];
  }

  finish(): Blob {
    return new Blob([...this.parts, Uint8Array.from(this.pending)]);
  }
}

/** Refuses to read past the end, so its work is bounded by the bytes that it was given. */
export class ByteReader {
  private readonly texts: string[] = [];
  private at = 0;

  constructor(private readonly bytes: Uint8Array<ArrayBuffer>) {}

  get left(): number {
    return this.bytes.length - this.at;
  }

  whole(): number {
    let value = 0;
    for (let scale = 1; scale <= 2 * MAX_WHOLE; scale *= MORE) {
      const byte = this.byte();
      value += (byte % MORE) * scale;
      if (byte < MORE) return value;
    }
    return refuse('linkAltered');
  }

  bits(): boolean[] {
    const bits: boolean[] = [];
    for (let byte = MORE; byte >= MORE; ) {
      byte = this.byte();
      for (let place = 0; place < 7; place++) bits.push(Boolean(byte & (1 << place)));
    }
    return bits;
  }

  number(): number {
    const head = this.whole();
    if (head % 2 === 0) return head / 2;
    if (head === 1) return new DataView(this.raw(8).slice().buffer).getFloat64(0);
    const signed = this.whole();
    return ((signed % 2 ? -1 : 1) * Math.floor(signed / 2)) / ((head - 1) / 2);
  }

  text(): string {
    const head = this.whole();
    const [kind, size] = [head % 3, Math.floor(head / 3)];
    if (kind === 0) return this.texts[size] ?? refuse('linkAltered');
    const decoder = new TextDecoder(kind === 1 ? 'utf-8' : 'utf-16be', { ignoreBOM: true });
    const text = decoder.decode(this.raw(kind * size));
    this.texts.push(text);
    return text;
  }

  raw(length: number): Uint8Array<ArrayBuffer> {
    if (length > this.left) refuse('linkAltered');
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  private byte(): number {
    return this.bytes[this.at++] ?? refuse('linkAltered');
  }
}
