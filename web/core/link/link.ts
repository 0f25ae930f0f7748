import * as v from 'valibot';
import { conform } from '../document/check.ts';
import { fingerprintOf } from '../document/hash.ts';
import { outlineOf } from '../document/outline.ts';
import * as shapes from '../document/shapes.ts';
import type { Saved, Sharing } from '../document/types.ts';
import { refuse } from '../text/notice.ts';
import { Tree } from '../tree/tree.ts';
import { packContent, unpackContent } from './additions.ts';
import { fromFragment, MAX_CONTENT_SIZE, toFragment } from './fragment.ts';
import { fromLean, leanOutline, toLean } from './lean.ts';

/** With an address before it, a fragment under this length still scans from a slide. */
const SLIDE_LENGTH = 300;
/** What a homework table and its tree are to fit in. */
const HOMEWORK_LENGTH = 700;
/** Larger trees hardly ever fit, and finding that out would hold up the page. */
const MAX_NODES = 20_000;

const content = v.object({
  outline: v.optional(leanOutline),
  work: v.optional(shapes.work(v.blob())),
  fingerprint: v.optional(shapes.whole),
  forestFingerprint: v.optional(shapes.whole),
  view: shapes.view,
});

/**
 * The fragment that holds a tree, and its table if `work` is given. A tree alone keeps its ghosts
 * only while it stays short. Beside a table, the copy of the tree gives way to its fingerprint
 * where that alone makes the link short.
 */
export async function writeFragment(sharing: Sharing): Promise<string> {
  const { model, work, view = {}, keepGhosts } = sharing;
  const tooLarge = () => refuse(work ? 'tableTooLargeForLink' : 'treeTooLargeForLink');
  const tree = new Tree(model.tree);
  if ((keepGhosts ? tree.size : tree.descendants()) > MAX_NODES) tooLarge();
  if (work?.source.kind === 'text' && work.source.text.length > MAX_CONTENT_SIZE) tooLarge();

  const fingerprint = work && fingerprintOf(model);
  const forestFingerprint = work && sharing.forestFingerprint;
  const holding = (copy?: { ghosts: boolean }) => {
    const outline = copy && toLean(outlineOf(model, copy));
    const { packed, version } = packContent({
      outline,
      work,
      fingerprint,
      forestFingerprint,
      view,
    });
    return toFragment(packed, version);
  };
  const under = (length: number, fragment?: string) =>
    fragment && fragment.length < length ? fragment : undefined;

  if (keepGhosts && !work) return (await holding({ ghosts: true })) ?? tooLarge();
  const copied = await holding({ ghosts: false });
  if (!work) {
    const whole =
      under(SLIDE_LENGTH, copied) && under(SLIDE_LENGTH, await holding({ ghosts: true }));
    return whole ?? copied ?? tooLarge();
  }
  const short = work.source.kind === 'sample' ? SLIDE_LENGTH : HOMEWORK_LENGTH;
  return under(short, copied) ?? under(short, await holding()) ?? copied ?? tooLarge();
}

/** Takes a whole link or its fragment, even one that a mail program has broken into lines. */
export function readLink(link: string): Saved {
  const fragment = link.slice(link.lastIndexOf('#') + 1).replace(/\s/g, '');
  const { version, content: bytes } = fromFragment(fragment);
  const {
    outline: lean,
    work,
    view,
    ...fingerprints
  } = conform(content, unpackContent(version, bytes));
  const outline = lean && fromLean(lean);
  if (work) return { outline, work, ...fingerprints, view };
  return { outline: outline ?? refuse('linkAltered'), view };
}
