import type { DateOrder } from '../types.ts';
import { clockNumber } from './times.ts';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH_NAME = new RegExp(`\\b(${MONTHS.join('|')})[a-z]{0,6}\\b\\.?`, 'i');
const TIME = /[T ]\s?(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?\s?([ap]m)?\s?(?:Z|UTC|[-+]\d\d:?\d\d)?$/i;
const YEAR_FIRST = /^(\d{4})(?:([-/.])(\d\d?)\2(\d\d?)|年(\d\d?)月(\d\d?)[日号])$/;
/** Not `1.2.10`, which is a version: with dots, a short year needs `01.02.10`. */
const YEAR_LAST = /^(?!(?:\d\.\d\d?|\d\d\.\d)\.\d\d$)(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)$/;
const AROUND_MONTH = /^[- ]*(\d\d?)(?:st|nd|rd|th)?[-, ]+(\d{4}|\d\d)$/;

type Day = [year: number, month: number, day: number];

/** Two digits mean 1930 to 2029, as in spreadsheets. */
function fullYear(digits: string): number {
  const year = Number(digits);
  return digits.length > 2 ? year : year + (year < 30 ? 2000 : 1900);
}

function parseDay(text: string, order: DateOrder): Day | undefined {
  const iso = YEAR_FIRST.exec(text);
  if (iso) return [Number(iso[1]), Number(iso[3] ?? iso[5]), Number(iso[4] ?? iso[6])];
  const local = YEAR_LAST.exec(text);
  if (local) {
    const [year, first, second] = [fullYear(local[4]!), Number(local[1]), Number(local[3])];
    return order === 'day-first' ? [year, second, first] : [year, first, second];
  }
  const month = MONTH_NAME.exec(text)?.[1];
  const rest = month && AROUND_MONTH.exec(text.replace(MONTH_NAME, ''));
  if (!rest) return undefined;
  return [fullYear(rest[2]!), MONTHS.indexOf(month.toLowerCase()) + 1, Number(rest[1])];
}

/** A date as yyyymmdd.hhmmss, which keeps its order and can be read on a branch. Otherwise NaN. */
export function parseDate(text: string, order: DateOrder): number {
  if (text.length < 6 || text.length > 48) return Number.NaN;
  const time = TIME.exec(text);
  const found = parseDay(text.slice(0, time?.index).replace(/,$/, ''), order);
  if (!found) return Number.NaN;
  const [year, month, day] = found;
  if (day < 1 || month < 1 || month > 12) return Number.NaN;
  if (day > 28 && new Date(Date.UTC(year, month - 1, day)).getUTCMonth() !== month - 1)
    return Number.NaN;
  const [, hours = 0, minutes = 0, seconds = 0, half] = time ?? [];
  if (Number(hours) > (half ? 12 : 24) || Number(minutes) > 59 || Number(seconds) > 59)
    return Number.NaN;
  const clock = clockNumber(Number(hours), Number(minutes), Number(seconds), half);
  return ((year * 1e4 + month * 100 + day) * 1e6 + clock) / 1e6;
}

export const LONGEST_MONTH = 31;

/** Such a date on an even scale: months since the year 0, with a fraction for the day. */
export const monthsOf = (date: number) =>
  12 * Math.floor(date / 1e4) +
  (Math.floor(date / 100) % 100) -
  1 +
  ((date % 100) - 1) / LONGEST_MONTH;
