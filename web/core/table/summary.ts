import { memo } from './memo.ts';
import { type Column, type ColumnType, MISSING_CODE } from './types.ts';
import { categoriesOf, numbersOf } from './values/convert.ts';

/** A column at a glance. `bars`: a histogram, or the counts of the commonest categories. */
export type Summary = { missing: number; bars: number[] } & (
  | { type: 'numeric'; least: number; most: number }
  | { type: 'categorical'; distinct: number; commonest: string[] }
);

const BARS = 16;

const summariseNumbers = memo((column: Column): Summary => {
  const values = numbersOf(column);
  let [least, most, missing, whole] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, 0, true];
  for (let row = 0; row < values.length; row++) {
    const value = values[row]!;
    if (Number.isNaN(value)) missing++;
    else whole &&= Number.isInteger(value);
    if (value < least) least = value;
    if (value > most) most = value;
  }
  if (missing === values.length) return { type: 'numeric', missing, bars: [], least: 0, most: 0 };
  const count = whole ? Math.min(BARS, most - least + 1) : BARS;
  const bars = new Array<number>(count).fill(0);
  // Halved, so that the widest range of doubles does not overflow.
  const halfRange = most / 2 - least / 2 || 1;
  for (let row = 0; row < values.length; row++) {
    const bar = Math.floor(((values[row]! / 2 - least / 2) / halfRange) * count);
    if (bar >= 0) bars[Math.min(bar, count - 1)]!++;
  }
  return { type: 'numeric', missing, bars, least, most };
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
