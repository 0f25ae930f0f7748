// What version 1 has no room for follows it in a link as one block of JSON, which is deflated with
// the rest. So the codec needs no case for a new field, whatever its kind.
import * as v from 'valibot';
import { blobsIn } from '../document/blobs.ts';
import { array, blob, fields, text, tuple } from '../document/layout.ts';
import { divide, type Place } from '../document/version.ts';
import { content } from '../document/version-1.ts';
import { refuse } from '../text/notice.ts';
import { pack, unpack } from './pack.ts';

/** `block` is a list of additions, and each of `files` has its place in that list. */
const extended = fields({ known: content, block: text, files: array(tuple(text, blob)) });
interface Extended {
  known: object;
  block: string;
  files: [place: string, Blob][];
}

const place = v.pipe(v.array(v.union([v.string(), v.number()])), v.nonEmpty());
const additions = v.array(v.tuple([place, v.unknown()]));

function parsed<Shape extends v.GenericSchema>(shape: Shape, json: string): v.InferOutput<Shape> {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), shape as v.GenericSchema), json);
  return result.success ? result.output : refuse('linkAltered');
}

/** Touches own fields only, since the place comes from a stranger. */
function put(root: object, steps: Place, value: unknown): void {
  let holder = root;
  steps.forEach((step, at) => {
    const present = Object.hasOwn(holder, step);
    if (Array.isArray(holder) && (!present || step === 'length')) refuse('linkAltered');
    if (at === steps.length - 1) {
      Object.defineProperty(holder, step, { value, enumerable: true, configurable: true });
      return;
    }
    // A record with nothing else in it was left out.
    if (!present) put(holder, [step], {});
    holder = Reflect.get(holder, step);
    if (!(holder instanceof Object)) refuse('linkAltered');
  });
}

export function packContent(document: object): { version: number; packed: Blob } {
  const { known, additions: added, version } = divide(content, document);
  if (version === 1) return { version, packed: pack(content, known) };
  const files = blobsIn(added).map(([at, file]) => [JSON.stringify(at), file]);
  return { version, packed: pack(extended, { known, block: JSON.stringify(added), files }) };
}

/** The result is yet to be validated. */
export function unpackContent(version: number, bytes: Uint8Array<ArrayBuffer>): unknown {
  if (version === 1) return unpack(content, bytes);
  const { known, block, files } = unpack(extended, bytes) as Extended;
  const added = parsed(additions, block);
  for (const [at, file] of files) put(added, parsed(place, at), file);
  if (!v.is(additions, added)) refuse('linkAltered');
  for (const [at, value] of added) put(known, at, value);
  return known;
}
