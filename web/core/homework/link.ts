// A homework's link holds what decides its variants, and none of them: the reader's page draws them.
import * as v from 'valibot';
import { conform } from '../document/check.ts';
import * as shapes from '../document/shapes.ts';
import { HOMEWORK_FRAGMENT } from '../link/address.ts';
import { fromFragment, toFragment } from '../link/fragment.ts';
import { refuse } from '../text/notice.ts';
import { methodOf } from './assignment.ts';
import { type Homework, LIMITS, themeNames } from './types.ts';

const VERSION = 1;

const between = (least: number, most: number) =>
  v.pipe(shapes.whole, v.minValue(least), v.maxValue(most));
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
  seed: shapes.whole,
  count: between(1, LIMITS.count),
});

/** Undefined when the lecturer's rows are too long for a link. */
export async function homeworkLink(homework: Homework, base: string): Promise<string | undefined> {
  const fragment = await toFragment(new Blob([JSON.stringify(homework)]), VERSION);
  return fragment && base + HOMEWORK_FRAGMENT + fragment;
}

export function readHomework(link: string): Homework {
  const fragment = link.slice(link.indexOf(HOMEWORK_FRAGMENT) + HOMEWORK_FRAGMENT.length);
  const { version, content } = fromFragment(fragment.replace(/\s/g, ''));
  if (version > VERSION) refuse('savedNewer');
  return conform(v.pipe(v.string(), v.parseJson(), shape), new TextDecoder().decode(content));
}
