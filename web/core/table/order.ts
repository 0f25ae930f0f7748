// Categories that the user has put in order.
import type { Settings } from '../settings/definitions.ts';
import { refuse } from '../text/notice.ts';
import { memoLatest } from './memo.ts';
import type { Categories } from './values/convert.ts';

export function orderOf({ ordered }: Partial<Settings>, column: string): string[] | undefined {
  return ordered && Object.hasOwn(ordered, column) ? ordered[column] : undefined;
}

/** Remembered by the order's text, since settings come anew with every fit. */
const reordered = memoLatest(({ codes, levels }: Categories, order: string): Categories => {
  const wanted: string[] = JSON.parse(order);
  const places = new Map(wanted.map((value, place) => [value, place]));
  const mapping = levels.map((level) => places.get(level)!);
  // A code below the missing one is a value of rows that training leaves out.
  return { codes: codes.map((code) => (code < 0 ? code : mapping[code]!)), levels: wanted };
});

/** A feature keeps the values that no row has, so that a later row with one finds its place. */
export function inOrder(
  name: string,
  found: Categories,
  order: string[],
  isTarget: boolean,
): Categories {
  const listed = new Set(order);
  const unlisted = found.levels.filter((level) => !listed.has(level));
  if (unlisted.length > 0) refuse('valueNotInOrder', name, unlisted[0]!, unlisted.length - 1);
  const present = new Set(found.levels);
  const levels = isTarget ? order.filter((value) => present.has(value)) : order;
  return reordered(found, JSON.stringify(levels));
}

const SCALES = [
  ['very low', 'low', 'med', 'mid', 'medium', 'moderate', 'normal', 'high', 'vhigh', 'very high'],
  ['tiny', 'small', 'med', 'medium', 'big', 'large', 'huge'],
  ['cold', 'cool', 'mild', 'warm', 'hot'],
  ['poor', 'bad', 'fair', 'average', 'good', 'very good', 'excellent'],
  ['young', 'youth', 'middle', 'middle-aged', 'middle_aged', 'old', 'senior'],
  ['很低', '低', '小', '差', '中', '一般', '良', '好', '大', '高', '优', '很高', '非常好'],
  ['少年', '青年', '中年', '老年'],
];

/** A first guess, for the user to mend: a scale that has all the values, or their first numbers. */
export function likelyOrder(values: string[]): string[] {
  const scale = SCALES.find((words) =>
    values.every((value) => words.includes(value.toLowerCase())),
  );
  const rank = (value: string) => {
    if (scale) return scale.indexOf(value.toLowerCase());
    const [, sign = '', number] = /([<≤>≥]?)=?\s*(-?\d+\.?\d*)/.exec(value) ?? [];
    // "<=30" comes before "30-40", and ">40" after "40".
    return Number(number) + ({ '<': -1, '≤': -1, '>': 1 }[sign] ?? 0) * 1e-6;
  };
  return values.some((value) => Number.isNaN(rank(value)))
    ? values
    : values.toSorted((a, b) => rank(a) - rank(b));
}
