import { refuse } from '../../text/notice.ts';

/** A stretch of text that ends with a line, and the share of the input used up by then. */
export interface Piece {
  text: string;
  done: number;
}

const PIECE_SIZE = 1 << 16;
const SAMPLE_SIZE = 1 << 14;

/** Those offered by name. Any other that `TextDecoder` knows can be given too. */
export const encodings = {
  'utf-8': 'UTF-8',
  gb18030: 'GBK / GB18030',
  big5: 'Big5',
  'utf-16le': 'UTF-16LE',
  'utf-16be': 'UTF-16BE',
  shift_jis: 'Shift JIS',
  'euc-kr': 'EUC-KR',
  'windows-1252': 'Windows-1252',
  'windows-1250': 'Windows-1250',
  'windows-1251': 'Windows-1251',
};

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
  const { detect } = await import('chardet');
  return detect(bytes.subarray(start, start + SAMPLE_SIZE)) ?? 'utf-8';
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
      continue;
    }
    const cut = end < length ? lineEnd : added.length;
    const text = (rest + added.slice(0, cut)).replace(/\r\r\n|\r\n?/g, '\n');
    rest = added.slice(cut);
    yield { text: text.endsWith('\n') ? text : `${text}\n`, done: end / length };
  }
}
