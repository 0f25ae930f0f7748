// A homework's link holds what decides its variants and where each was found, but none of them.
import { cumsum } from 'd3-array';
import * as v from 'valibot';
import { conform } from '../document/check.ts';
import * as shapes from '../document/shapes.ts';
import { HOMEWORK_FRAGMENT } from '../link/address.ts';
import { fromFragment, toFragment } from '../link/fragment.ts';
import { refuse } from '../text/notice.ts';
import { methodOf } from './assignment.ts';
import { type Homework, LIMITS, type SetHomework, themeNames, type Variant } from './types.ts';

const VERSION = 1;

const between = (least: number, most: number) =>
  v.pipe(shapes.whole, v.minValue(least), v.maxValue(most));
const { whole } = shapes;
const texts = v.array(shapes.text);

const shape = v.object({
  source: v.union([
    v.object({ theme: v.picklist(themeNames), language: v.picklist(['en', 'zh']) }),
    v.pipe(
      v.object({
        header: v.pipe(texts, v.minLength(2)),
        numeric: texts,
        rows: v.pipe(v.array(texts), v.maxLength(LIMITS.pool)),
      }),
      v.check(({ header, rows }) => rows.every(({ length }) => length === header.length)),
    ),
  ]),
  settings: v.pipe(
    shapes.settings,
    v.transform((given) => methodOf(given).settings),
  ),
  rows: between(LIMITS.leastRows, LIMITS.rows),
  seed: whole,
  usual: v.object({
    splits: whole,
    leaves: whole,
    cuts: whole,
    effort: whole,
    twoClasses: v.boolean(),
  }),
  /** From each variant's draw to the next one's, which deflates far better than their numbers. */
  steps: v.pipe(
    v.array(v.pipe(v.number(), v.safeInteger())),
    v.nonEmpty(),
    v.maxLength(LIMITS.count),
  ),
});

/** Undefined when the lecturer's rows are too long for a link. */
export async function homeworkLink(
  { count: _, ...homework }: Homework,
  variants: Variant[],
  base: string,
): Promise<string | undefined> {
  const origins = variants.map(({ origin }) => origin);
  const steps = origins.map(({ draw }, at) => draw - (origins[at - 1]?.draw ?? 0));
  const json = JSON.stringify({ ...homework, usual: origins[0]!.usual, steps });
  const fragment = await toFragment(new Blob([json]), VERSION);
  return fragment && base + HOMEWORK_FRAGMENT + fragment;
}

export function readHomework(link: string): SetHomework {
  const fragment = link.slice(link.indexOf(HOMEWORK_FRAGMENT) + HOMEWORK_FRAGMENT.length);
  const { version, content } = fromFragment(fragment.replace(/\s/g, ''));
  if (version > VERSION) refuse('savedNewer');
  const json = new TextDecoder().decode(content);
  const { usual, steps, ...homework } = conform(v.pipe(v.string(), v.parseJson(), shape), json);
  const draws = Array.from(cumsum(steps));
  if (draws.some((draw) => draw < 0)) refuse('linkAltered');
  return { ...homework, count: steps.length, origins: draws.map((draw) => ({ usual, draw })) };
}
