// A date is the number yyyymmdd, so an even scale would squeeze each year into a ninth of its width.

import { range } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import { LONGEST_MONTH, monthsOf } from '../table/values/dates.ts';

const NEAT_STEPS = [1, 2, 3, 6, 12, 24, 60, 120, 600];

const firstDayOf = (months: number) => Math.floor(months / 12) * 1e4 + (months % 12) * 100 + 101;

const monthsWithin = ([first, last]: readonly [number, number]) =>
  range(Math.floor(monthsOf(first)) + 1, Math.floor(monthsOf(last)) + 1);

/** Gives each month the same width, and none to the numbers between one month and the next. */
export function calendarScale(domain: readonly [number, number], pixels: [number, number]) {
  const turns = monthsWithin(domain).flatMap((month) => [
    firstDayOf(month - 1) + LONGEST_MONTH,
    firstDayOf(month),
  ]);
  const knots = [domain[0], ...turns, domain[1]];
  const even = scaleLinear(domain.map(monthsOf), pixels);
  return scaleLinear(knots, knots.map(monthsOf).map(even));
}

/** At most `most` first days of a month, at a neat step; the two ends where those are too few. */
export function calendarTicks(domain: readonly [number, number], most: number): readonly number[] {
  const months = monthsWithin(domain);
  const step = NEAT_STEPS.find((step) => months.length / step <= most) ?? months.length;
  const ticks = months.filter((month) => month % step === 0).map(firstDayOf);
  return ticks.length > 1 ? ticks : domain;
}
