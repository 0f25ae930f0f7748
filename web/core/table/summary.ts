import { memo } from './memo.ts';
import { type Column, type ColumnType, MISSING_CODE } from './types.ts';
import { categoriesOf, numbersOf } from './values/convert.ts';
import { monthsOf } from './values/dates.ts';

/** A column at a glance. `bars`: a histogram, or the counts of the commonest categories. */
export type Summary = { missing: number; bars: number[] } & (
  | { type: 'numeric'; least: number; most: number; whole: boolean; dated: boolean }
  | { type: 'categorical'; distinct: number; commonest: string[] }
);

const BARS = 16;

const summariseNumbers = memo((column: Column): Summary => {
  const values = numbersOf(column);
  const dated = column.format.dateOrder !== undefined;
  let [least, most, missing, whole] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, 0, true];
  for (let row = 0; row < values.length; row++) {
    const value = values[row]!;
    if (Number.isNaN(value)) missing++;
    else whole &&= Number.isInteger(value);
    if (value < least) least = value;
    if (value > most) most = value;
  }
  const facts = { type: 'numeric' as const, missing, whole, dated };
  if (missing === values.length) return { ...facts, bars: [], least: 0, most: 0 };

  // Halved, so that the widest range of doubles does not overflow.
  const place = (value: number) => (dated ? monthsOf(value) : value / 2);
  const span = place(most) - place(least) || 1;
  // Each bar takes equally many whole numbers, or some would stand out for no reason.
  const width = whole && !dated ? Math.ceil((most - least + 1) / BARS) / 2 : span / BARS;
  const bars = new Array<number>(
    Math.min(BARS, Math.floor((place(most) - place(least)) / width) + 1),
  ).fill(0);
  for (let row = 0; row < values.length; row++) {
    const bar = Math.floor((place(values[row]!) - place(least)) / width);
    if (bar >= 0) bars[Math.min(bar, bars.length - 1)]!++;
  }
  return { ...facts, bars, least, most };
});

const summariseCategories = memo((column: Column): Summary => {
  const { codes, levels } = categoriesOf(column);
  const counts = new Uint32Array(levels.length);
  let missing = 0;
  for (const code of codes) {
    if (code === MISSING_CODE) missing++;
    else counts[code]!++;
  }
  const top = [...levels.keys()].sort((a, b) => counts[b]! - counts[a]!).slice(0, BARS);
  return {
    type: 'categorical',
    missing,
    bars: top.map((code) => counts[code]!),
    distinct: levels.length,
    commonest: top.map((code) => levels[code]!),
  };
});

export function summarise(column: Column, type: ColumnType): Summary {
  return type === 'numeric' ? summariseNumbers(column) : summariseCategories(column);
}
