// Which encoding a file is in. The guess is the detector's alone.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { refuse } from '../../text/notice.ts';
import type { ReadOptions } from '../types.ts';
import { endOfAscii } from './decode.ts';
import { encodings } from './encodings.ts';

/** The detector reads 9 MB a second, so it gets a sample. */
const SAMPLE_SIZE = 1 << 16;
/** It judges an accent by the letters before it. */
const CONTEXT = 100;
const FIRST_EDITION = /^(UTF-8|GB18030|Big5|Shift_JIS|ISO-8859-1|windows-1252)$/;

/** The system's locale, unless the reader has chosen another language. */
function readerLocale(chosen = ''): string {
  const { locale } = Intl.DateTimeFormat().resolvedOptions();
  return locale.startsWith(chosen) ? locale : chosen;
}

/** Firefox's detector, whose hint is the domain of the reader's country. */
async function detect(sample: Uint8Array, locale?: string): Promise<string> {
  const { EncodingDetector } = await import('chardetng-wasm/dist/chardetng_wasm.js');
  const { region } = new Intl.Locale(readerLocale(locale)).maximize();
  const detector = EncodingDetector.new();
  detector.feed(sample, false);
  const name = detector.guess(region?.toLowerCase(), true);
  detector.free();
  return name;
}

/** Work of the first edition may name no encoding, and must open as it did, in any country. */
async function detectAsFirstEdition(sample: Uint8Array): Promise<string> {
  const { analyse } = await import('chardet');
  return analyse(sample).find(({ name }) => FIRST_EDITION.test(name))?.name ?? 'utf-8';
}

async function encodingOf(bytes: Uint8Array, options: ReadOptions, locale?: string) {
  const known = options.encoding ?? getBOMEncoding(bytes);
  if (known) return known;
  const start = endOfAscii(bytes);
  const sample = (from: number) => bytes.subarray(Math.max(0, from), start + SAMPLE_SIZE);
  if (options.edition === 1) return detectAsFirstEdition(sample(start));
  return detect(sample(start - CONTEXT), locale);
}

function decoderOf(encoding: string): InstanceType<typeof TextDecoder> {
  try {
    // The standard gives these two one decoder, and we give them one name.
    return new TextDecoder(/^gbk$/i.test(encoding) ? 'gb18030' : encoding);
  } catch {
    return refuse('unknownEncoding', encoding, Object.keys(encodings));
  }
}

export const decoderFor = async (bytes: Uint8Array, options: ReadOptions, locale?: string) =>
  decoderOf(await encodingOf(bytes, options, locale));

/** The first line that is not ASCII, usually the header, in each encoding that can read it. */
export function firstLineByEncoding(bytes: Uint8Array): { encoding: string; text: string }[] {
  const at = endOfAscii(bytes);
  if (at === bytes.length || getBOMEncoding(bytes)) return [];
  const start = Math.max(at - 20, bytes.lastIndexOf(0x0a, at) + 1);
  const line = bytes.subarray(start, start + 200);
  return Object.keys(encodings)
    .filter((encoding) => !encoding.startsWith('utf-16'))
    .map((encoding) => ({
      encoding,
      text: decoderOf(encoding)
        .decode(line, { stream: true })
        .split(/[\r\n]/)[0]!,
    }))
    .filter(({ text }) => !text.includes('\ufffd'));
}
