import { refuse } from '../../text/notice.ts';
import { limits } from '../limits.ts';
import { encodings } from './encodings.ts';

/** A stretch of text that ends with a line, and the share of the input used up by then. */
export interface Piece {
  text: string;
  done: number;
}

const PIECE_SIZE = 1 << 16;
const SAMPLE_SIZE = 1 << 14;

/**
 * The detector's names for the encodings on offer, and what each adds to its confidence. It has little to go on in a
 * short table, and would as soon take Chinese for Arabic.
 */
const PRIOR_ODDS = new Map(
  Object.entries({
    'UTF-8': 25,
    'UTF-16LE': 20,
    'UTF-16BE': 20,
    GB18030: 20,
    Big5: 5,
    'ISO-8859-1': 5,
    'windows-1252': 5,
    Shift_JIS: 0,
    'EUC-KR': 0,
    'ISO-8859-2': 0,
    'windows-1250': 0,
    'windows-1251': 0,
  }),
);

function firstNonAscii(bytes: Uint8Array): number {
  const quads = new Uint32Array(bytes.buffer, 0, bytes.length >> 2);
  let quad = 0;
  while (quad < quads.length && (quads[quad]! & 0x80808080) === 0) quad++;
  let at = quad * 4;
  while (at < bytes.length && bytes[at]! < 0x80) at++;
  return at;
}

/** A long ASCII head misleads the detector, so its sample starts where that ends. */
export async function detectEncoding(bytes: Uint8Array): Promise<string> {
  const start = firstNonAscii(bytes);
  if (start === bytes.length) return 'utf-8';
  const { analyse } = await import('chardet');
  const guesses = analyse(bytes.subarray(start, start + SAMPLE_SIZE)).flatMap(
    ({ name, confidence }) => {
      const odds = PRIOR_ODDS.get(name);
      return odds === undefined ? [] : [{ name, score: confidence + odds }];
    },
  );
  return guesses.toSorted((a, b) => b.score - a.score)[0]?.name ?? 'utf-8';
}

export function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding);
  } catch {
    return refuse('unknownEncoding', encoding, Object.keys(encodings));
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
    const lines = rest + added.slice(0, cut);
    const text = lines.includes('\r') ? lines.replace(/\r\r\n|\r\n?/g, '\n') : lines;
    rest = added.slice(cut);
    yield { text: text.endsWith('\n') ? text : `${text}\n`, done: end / length };
  }
}
