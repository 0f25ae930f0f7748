// A link's fragment is `v1.` or `v2.` and then, in URL-safe base64: twice the body's length (plus
// one if it is deflated), its hash, and the body. The length tells a cut link from an altered one.
import { deflateSync, inflateSync } from 'fflate';
import { fromUint8Array, toUint8Array } from 'js-base64';
import { bytesOf } from '../blob.ts';
import { NEWEST_VERSION } from '../document/version.ts';
import { hash } from '../hash.ts';
import { refuse } from '../text/notice.ts';
import { ByteReader, ByteWriter } from './bytes.ts';

/** In characters; every current browser opens an address this long. */
const MAX_FRAGMENT_LENGTH = 64_000;
/** In bytes, once inflated. */
export const MAX_CONTENT_SIZE = 1_000_000;
/** Keeps the hash to three bytes. */
const HASH_RANGE = 2 ** 21;
const MIN_LENGTH = 8;

export async function seal(content: Uint8Array<ArrayBuffer>, version: number): Promise<string> {
  const deflated = deflateSync(content, { level: 9 });
  const body = deflated.length < content.length ? deflated : content;
  const out = new ByteWriter();
  out.whole(2 * body.length + Number(body === deflated));
  out.whole(hash(body) % HASH_RANGE);
  out.raw(body);
  return `v${version}.${fromUint8Array(await bytesOf(out.finish()), true)}`;
}

/** Undefined when the content is too large for a link. */
export async function toFragment(content: Blob, version: number): Promise<string | undefined> {
  if (content.size > MAX_CONTENT_SIZE) return undefined;
  const fragment = await seal(await bytesOf(content), version);
  return fragment.length <= MAX_FRAGMENT_LENGTH ? fragment : undefined;
}

function inflate(body: Uint8Array) {
  try {
    return inflateSync(body, { out: new Uint8Array(MAX_CONTENT_SIZE + 1) });
  } catch {
    return refuse('linkAltered');
  }
}

export function fromFragment(fragment: string) {
  const [, numeral, digits = ''] = /^v(\d+)\.?([\w-]*)/.exec(fragment) ?? refuse('notALink');
  const version = Number(numeral);
  if (version > NEWEST_VERSION) refuse('savedNewer');
  if (version < 1) refuse('linkAltered');
  if (digits.length > MAX_FRAGMENT_LENGTH) refuse('linkOversized');
  if (digits.length < MIN_LENGTH) refuse('linkCutShort');

  // One digit more than a multiple of four is not base64, and can only be the result of a cut.
  const input = new ByteReader(
    new Uint8Array(toUint8Array(digits.length % 4 === 1 ? digits.slice(0, -1) : digits)),
  );
  const [head, expected] = [input.whole(), input.whole()];
  if (input.left < Math.floor(head / 2)) refuse('linkCutShort');
  const body = input.raw(input.left);
  if (hash(body) % HASH_RANGE !== expected) refuse('linkAltered');
  const content = head % 2 ? inflate(body) : body;
  if (content.length > MAX_CONTENT_SIZE) refuse('linkOversized');
  return { version, content };
}
