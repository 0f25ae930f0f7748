// How numbers are printed for people. Files and generated code carry exact values instead.

import type { ThresholdTest } from '../tree/types.ts';
import { formatDate, isTime } from './dates.ts';

export const USUAL_DIGITS = 6;

/** A threshold set by hand can be any number. */
const isYear = (year: number) => year >= 1000 && year < 10_000;

/** `toFixed` keeps the sign of what rounds to nothing. */
function fixed(value: number, decimals: number): string {
  const text = value.toFixed(decimals);
  return value < 0 && Number(text) === 0 ? text.replace('-', '') : text;
}

/** Four digits are left alone, as in a year. */
const grouped = (text: string) =>
  text.replace(/(?<=^-?)\d{5,}/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));

/** Up to so many significant digits, with no trailing zeros: `0.3815`, `20250315.5`, `3e-9`. */
export function formatSignificant(value: number, digits = USUAL_DIGITS): string {
  return String(Number(value.toPrecision(digits)));
}

/** With as many digits as it takes to separate the same rows as the exact threshold. */
export function formatThreshold(test: Omit<ThresholdTest, 'op'> & { op?: string }): string {
  if (test.date && (isYear(test.threshold / 1e4) || isTime(test.threshold)))
    return formatDate(test.threshold, test.op === '<');
  return formatSignificant(test.threshold, test.digits);
}

/** An impurity, gain or ratio: `0.381`, `1.000`, and `0` for exactly nothing. */
export function formatScore(value: number, decimals = 3): string {
  return value === 0 ? '0' : fixed(value, decimals);
}

/** Rows, whole or fractional: `17`, `7.933`, `120.5`, `12,000`. A sliver never reads as none. */
export function formatWeight(weight: number, decimals = weight < 100 ? 3 : 1): string {
  if (Number.isInteger(weight) && weight < 10_000) return String(weight);
  if (weight > 0 && weight < 10 ** -decimals) return formatSignificant(weight, 1);
  const text = String(Number(weight.toFixed(decimals)));
  return grouped(text);
}

/** A share from 0 to 1: `71.4%`, `100%`. Only all reads as 100%, and only none as 0%. */
export function formatPercent(share: number, decimals = 1): string {
  const percent = share * 100;
  if (Math.abs(percent) < 1e-9 || Math.abs(percent - 100) < 1e-9) return `${fixed(percent, 0)}%`;
  const text = fixed(percent, decimals);
  const step = 10 ** -decimals;
  if (Number(text) === 0 && share > 0) return `<${fixed(step, decimals)}%`;
  if (Number(text) === 100 && share < 1) return `>${fixed(100 - step, decimals)}%`;
  return `${text}%`;
}

/** In a column's own units (a mean, a spread, an RMSE): `22.53`, `0.004217`, `180,921`. */
export function formatQuantity(value: number, digits = 4): string {
  return Math.abs(value) >= 10 ** digits
    ? grouped(String(Math.round(value)))
    : formatSignificant(value, digits);
}

/** A class's rate over its rate in all rows: `3.2×`. */
export function formatLift(lift: number): string {
  return `${fixed(lift, lift < 10 ? 1 : 0)}×`;
}
