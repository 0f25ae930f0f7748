// How generated code gets a number from a cell's text, with no more than SQL's string functions.
import type { DateOrder, DecimalMark } from '../../table/types.ts';
import { isBound, withoutBound } from '../../table/values/numbers.ts';

export type Rewrite = [from: string, to: string];

/** A date that is not written as 2025-03-15 is taken apart. */
export interface DateParts {
  /** Made in order, these leave one space between the parts. */
  rewrites: Rewrite[];
  /** What each part counts for in yyyymmddhhmmss. */
  places: number[];
}

export interface NumberReading {
  /** Made in order, these turn the column's way of writing into a plain number. */
  rewrites: Rewrite[];
  /** Numbers that stand for "missing". So does any text that is not a number. */
  markers: number[];
  /** A date in ISO form is read up to its seconds, without their fraction or a time zone. */
  dated: boolean;
  dateParts?: DateParts;
}

const turned = (to: string, marks: Iterable<string>) =>
  Array.from(marks, (mark): Rewrite => [mark, to]);
const usedIn =
  (samples: string[]) =>
  ([mark]: Rewrite) =>
    samples.some((text) => text.includes(mark));

export const ISO_LENGTH = 19;
export const ISO_DATE = [...turned('', '-:'), ...turned('.', ' T')];
const DECORATIONS: Rewrite[] = [
  ...turned('', " '$¥￥€£元)<>=≤≥≦≧＜＞"),
  ...turned('-', '(−'),
  // Moving the exponent gives the double that the table's reader gives; dividing would not.
  ['%', 'e-2'],
];
const [YEAR, MONTH, DAY] = [1e10, 1e8, 1e6];
const CLOCK = [1e4, 1e2, 1];

export function numberRewrites(samples: string[], decimal: DecimalMark): Rewrite[] {
  const comma = decimal === ',' ? turned('.', ',') : turned('', ',').filter(usedIn(samples));
  // As in `65+`. A plus sign elsewhere in a number can be spared.
  const orMore = samples.some((text) => text.endsWith('+')) ? turned('', '+') : [];
  const signs = samples.filter(isBound).map((text) => text.replace(withoutBound(text), ''));
  const words = turned('', new Set(signs.filter((sign) => /\p{L}/u.test(sign))));
  return [...words, ...comma, ...orMore, ...DECORATIONS.filter(usedIn(samples))];
}

export const isIso = (text: string) => /^....-..-..(?!..:)/.test(text);

export const TIME_PARTS: DateParts = { rewrites: turned(' ', ':.'), places: CLOCK };

/** A time needs its hour and minute, and a date its day. */
export const leastParts = ({ places }: DateParts) => Math.min(3, places.length - 1);

export function datePartsOf(samples: string[], order: DateOrder): DateParts | undefined {
  const timed = samples.find((text) => text.includes(':'));
  // The samples do not show whether every hour has two digits.
  const other = samples.find((text) => !isIso(text)) ?? timed;
  if (!other) return undefined;
  const yearLast = order === 'day-first' ? [DAY, MONTH, YEAR] : [MONTH, DAY, YEAR];
  return {
    rewrites: [...turned('', '日号'), ...turned(' ', '-/.:年月')].filter(usedIn(samples)),
    places: [...(/^\d{4}/.test(other) ? [YEAR, MONTH, DAY] : yearLast), ...(timed ? CLOCK : [])],
  };
}

const rewritten = (text: string, rewrites: Rewrite[]) =>
  rewrites.reduce((rest, [from, to]) => rest.replaceAll(from, to), text);

/** What the code will make of a cell, so that an export can say where that is wrong. */
export function readAsCode(cell: string, reading: NumberReading): number {
  const { rewrites, markers, dated, dateParts } = reading;
  if (dateParts && !isIso(cell)) {
    const text = rewritten(cell, dateParts.rewrites);
    const parts = text.split(' ').map(Number);
    if (/^\d+( \d+)*$/.test(text) && parts.length >= leastParts(dateParts)) {
      return dateParts.places.reduce((sum, place, at) => sum + place * (parts[at] ?? 0), 0) / DAY;
    }
  }
  const text = rewritten(dated && isIso(cell) ? cell.slice(0, ISO_LENGTH) : cell, rewrites);
  return /^[\d.e+-]+$/i.test(text) && !markers.includes(+text) ? +text : Number.NaN;
}
