import { refuse } from '../../text/notice.ts';
import { limits } from '../limits.ts';

/** A stretch of text that ends with a line, and the share of the input used up by then. */
export interface Piece {
  text: string;
  done: number;
  /** The file's own UTF-8, from which `text` is decoded only if it is asked for. */
  bytes?: Uint8Array;
}

const PIECE_SIZE = 1 << 16;

/** Where the bytes stop being ASCII, which needs no detector; else their length. */
export function endOfAscii(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const { length } = bytes;
  let at = 0;
  for (; at + 8 <= length; at += 8)
    if ((view.getInt32(at, true) | view.getInt32(at + 4, true)) & 0x80808080) break;
  while (at < length && bytes[at]! < 0x80) at++;
  return at;
}

/** A saved tree or plan is UTF-8, unless Windows PowerShell's `>` has made it UTF-16. */
export async function decoded(bytes: Uint8Array, encoding = 'utf-8'): Promise<string> {
  const { legacyHookDecode } = await import('@exodus/bytes/encoding-browser.js');
  return legacyHookDecode(bytes, encoding);
}

const [LF, CR] = [0x0a, 0x0d];

function withPlainEnds(lines: string): string {
  const text = lines.includes('\r') ? lines.replace(/\r\r\n|\r\n?/g, '\n') : lines;
  return text.endsWith('\n') ? text : `${text}\n`;
}

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });
export const fromUtf8 = (bytes: Uint8Array) => utf8.decode(bytes);

/** `clean` changes the text, but no line that is regular. */
export function pieceOf(bytes: Uint8Array, done: number, clean = (text: string) => text): Piece {
  return {
    bytes,
    done,
    get text() {
      return clean(withPlainEnds(fromUtf8(bytes)));
    },
  };
}

/** The pieces that `piecesOf` would give. UTF-8 can be cut before it is decoded. */
export function* utf8Pieces(file: Uint8Array): Generator<Piece> {
  const { length } = file;
  for (let from = 0, start = 0; start < length; start += PIECE_SIZE) {
    const end = Math.min(start + PIECE_SIZE, length);
    let cut = end;
    if (end < length) {
      while (cut > start && file[cut - 1] !== LF && (file[cut - 1] !== CR || cut === end)) cut--;
      if (cut === start && end - from > limits.rowLength) refuse('lineTooLong', limits.rowLength);
      if (cut === start) continue;
    }
    yield pieceOf(file.subarray(from, cut), end / length);
    from = cut;
  }
}

/** Cuts the input into pieces of whole lines, each line ending in `\n`. */
export function* piecesOf(
  length: number,
  slice: (start: number, end: number) => string,
): Generator<Piece> {
  let rest = '';
  for (let start = 0; start < length; start += PIECE_SIZE) {
    const end = Math.min(start + PIECE_SIZE, length);
    const added = slice(start, end);
    // A final \r may be half of \r\n, so it waits for the next piece.
    const lineEnd = Math.max(added.lastIndexOf('\n'), added.slice(0, -1).lastIndexOf('\r')) + 1;
    if (end < length && lineEnd === 0) {
      rest += added;
      if (rest.length > limits.rowLength) refuse('lineTooLong', limits.rowLength);
      continue;
    }
    const cut = end < length ? lineEnd : added.length;
    const text = withPlainEnds(rest + added.slice(0, cut));
    rest = added.slice(cut);
    yield { text, done: end / length };
  }
}
