// The tree compares dates as the numbers yyyymmdd.hhmmss, and a database compares moments.
import type { Bound } from '../../wording/conditions.ts';

const DAY = 86_400;
const [EARLIEST, LATEST] = ['1000-01-01T00:00:00Z', '9999-12-31T23:59:59Z'].map(
  (text) => Date.parse(text) / 1000,
) as [number, number];
const LONGEST_DURATION = 10_000 * 3600 - 1;

const dateText = (second: number) =>
  new Date(second * 1000).toISOString().slice(0, 19).replace('T', ' ');

const timeText = (second: number) =>
  String(Math.floor(second / 3600)).padStart(2, '0') + dateText(second).slice(-6);

/**
 * A threshold, which may be no moment at all, as one that parts the same rows: the first above it,
 * or else a midnight that is the last below it.
 */
export function momentOf({ threshold, op }: Pick<Bound, 'threshold' | 'op'>, time: boolean) {
  const textOf = time ? timeText : dateText;
  let [low, high] = time ? [0, LONGEST_DURATION] : [EARLIEST, LATEST];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const value = Number(textOf(middle).replace(/\D/g, '')) / 1e6;
    if (op === '<' ? value < threshold : value <= threshold) low = middle + 1;
    else high = middle;
  }
  if (time) return { text: textOf(low), kind: 'TIME', isBelow: false } as const;
  const sinceMidnight = ((low % DAY) + DAY) % DAY;
  return sinceMidnight > 1
    ? ({ text: textOf(low), kind: 'TIMESTAMP', isBelow: false } as const)
    : ({ text: textOf(low).slice(0, 10), kind: 'DATE', isBelow: sinceMidnight === 1 } as const);
}

const ZONE = /(?<=:\d\d(?:\.\d+)?\s?)(?:Z|UTC|[-+]\d\d:?\d\d)$/i;

/** The offsets from UTC with which some dates are written, such as `+08:00`. */
export function zonesIn(dates: string[]): string[] {
  const zones = dates.flatMap((text) => ZONE.exec(text) ?? []);
  return [...new Set(zones.map((zone) => (/\d/.test(zone) ? zone : '+00:00')))];
}
