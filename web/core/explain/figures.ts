// The notations in which explanations print the engine's numbers.

import {
  formatQuantity,
  formatScore,
  formatSignificant,
  formatWeight,
} from '../wording/numbers.ts';
import { type Figure, figure } from './expression.ts';

/** Below this a score is only what rounding left of zero. */
const NOISE = 1e-12;
const ALL_DIGITS = 17;
/** From here on, rounding in the engine can reach a number's units. */
const HUGE = 1e12;

/** The size of a number's last significant place. Zero has none, and is held to as many decimals. */
const lastPlace = (value: number, digits: number) =>
  10 ** (value === 0 ? -digits : Math.floor(Math.log10(Math.abs(value))) + 1 - digits);

export const significant = (value: number, digits: number): Figure =>
  figure((extra) => {
    const shown = Math.min(digits + extra, ALL_DIGITS);
    return { text: formatSignificant(value, shown), unit: lastPlace(value, shown) };
  });

/** Significant digits too, but a large number keeps all of its whole part. */
export const quantity = (value: number, digits: number): Figure =>
  figure((extra) => {
    const huge = Math.abs(value) >= HUGE;
    // An extra digit must show, or a result that lies on a half could not be lengthened.
    const whole = huge ? 0 : Math.floor(Math.log10(Math.abs(value))) + 1;
    const shown = Math.min(extra > 0 ? Math.max(digits, whole) + extra : digits, ALL_DIGITS);
    if (huge) {
      return { text: value.toExponential(shown - 1), unit: lastPlace(value, shown) };
    }
    return { text: formatQuantity(value, shown), unit: Math.min(1, lastPlace(value, shown)) };
  });

/** Under a rare class every gain is tiny, and none should read as 0.000. */
export function decimal(value: number, decimals: number): Figure {
  const size = Math.abs(value);
  if (size > NOISE && size < 10 ** -decimals / 2) return significant(value, 1);
  return figure((extra) => ({
    text: formatScore(value, decimals + extra),
    unit: 10 ** -(decimals + extra),
  }));
}

export function weightOfRows(weight: number, decimals: number): Figure {
  if (weight > 0 && weight < 10 ** -decimals) return significant(weight, 1);
  return figure((extra) => ({
    text: formatWeight(weight, decimals + extra),
    unit: 10 ** -(decimals + extra),
  }));
}

/** A share times 100, without the sign. Only all reads as 100, and only none as 0. */
export function percent(share: number): Figure {
  const nearestEnd = Math.min(share, 1 - share) * 100;
  const whole = nearestEnd < NOISE * 100;
  const decimals = whole ? 0 : Math.max(1, Math.ceil(-Math.log10(2 * nearestEnd) + NOISE));
  return figure((extra) => ({
    text: (share * 100).toFixed(decimals + extra),
    unit: 10 ** -(decimals + extra),
  }));
}
