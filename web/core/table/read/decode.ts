import { refuse } from '../../text/notice.ts';
import { limits } from '../limits.ts';
import { encodings } from './encodings.ts';

/** A stretch of text that ends with a line, and the share of the input used up by then. */
export interface Piece {
  text: string;
  done: number;
}

const PIECE_SIZE = 1 << 16;
const SAMPLE_SIZE = 1 << 16;

/** Left to choose from all that it knows, the detector takes much GBK for Korean or Russian. */
const GUESSED = /^(UTF-8|UTF-16..|GB18030|Big5|Shift_JIS|ISO-8859-1|windows-1252)$/;

/** A long ASCII head misleads the detector, so its sample starts where that ends. */
async function guessEncoding(bytes: Uint8Array): Promise<string> {
  let start = 0;
  while (start < bytes.length && bytes[start]! < 0x80) start++;
  if (start === bytes.length) return 'utf-8';
  const { analyse } = await import('chardet');
  const guesses = analyse(bytes.subarray(start, start + SAMPLE_SIZE));
  return guesses.find(({ name }) => GUESSED.test(name))?.name ?? 'utf-8';
}

export async function decoderFor(bytes: Uint8Array, chosen?: string): Promise<TextDecoder> {
  const encoding = chosen ?? (await guessEncoding(bytes));
  try {
    return new TextDecoder(encoding);
  } catch {
    return refuse('unknownEncoding', encoding, Object.keys(encodings));
  }
}

export const decoded = async (bytes: Uint8Array) => (await decoderFor(bytes)).decode(bytes);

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
    const lines = rest + added.slice(0, cut);
    const text = lines.includes('\r') ? lines.replace(/\r\r\n|\r\n?/g, '\n') : lines;
    rest = added.slice(cut);
    yield { text: text.endsWith('\n') ? text : `${text}\n`, done: end / length };
  }
}
