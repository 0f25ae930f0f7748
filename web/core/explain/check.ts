// Compares a student's own figure with the engine's, and with what common slips would give.

import type { Checkable, Slip } from './slips.ts';

/** `slips` has every cause that gives the figure, as one figure cannot tell them apart. */
export type Judgement<Cause = Slip> =
  | { verdict: 'right' | 'rounding' | 'wrong' | 'unreadable' }
  | { verdict: 'slip'; slips: (Cause | 'rounding')[] };

/** A figure whose slips are named in some other way. */
export type CheckableBy<Cause> = Omit<Checkable, 'slips'> & { slips: [Cause, number][] };

/** How far working with three-decimal figures, as the books do, can carry a result. */
const DRIFT = 0.0015;
/** Absorbs binary noise where a figure ends exactly on a half. */
const NOISE = 1e-12;
/** A slip that moves a figure by less than this share of its scale is none. */
const NO_DIFFERENCE = 1e-9;

/**
 * Takes a decimal or a fraction; `unit` is its last place. A comma is the decimal point, unless it
 * groups the thousands of a figure that should have some.
 */
function readFigure(typed: string, large: boolean): { value: number; unit: number } | undefined {
  const bare = typed.normalize('NFKC').replace(/\s/g, '').replace('−', '-');
  const text = (large ? bare.replace(/,(?=\d{3}\b)/g, '') : bare).replace(/[,。]/, '.');
  // Fractional rows give fractions of decimals.
  const [, above, below] = /^(-?\d+(?:\.\d+)?)\/(\d+(?:\.\d+)?)$/.exec(text) ?? [];
  if (Number(below) > 0) return { value: Number(above) / Number(below), unit: 1e-9 };
  const [, digits, exponent = 0] = /^-?(\d+\.?\d*|\.\d+)(?:e([-+]?\d\d?))?$/i.exec(text) ?? [];
  if (!digits) return undefined;
  const places = digits.split('.')[1]?.length ?? 0;
  return { value: Number(text), unit: 10 ** (Number(exponent) - places) };
}

export function checkFigure<Cause>(
  typed: string,
  { value: truth, scale, slips }: CheckableBy<Cause>,
): Judgement<Cause> {
  const possible = slips.filter(([, value]) => Math.abs(value - truth) > NO_DIFFERENCE * scale);
  const figure = readFigure(typed, truth >= 1000);
  if (!figure) return { verdict: 'unreadable' };
  // "0" is not a right answer for 0.381, so a figure is held to two places at least.
  const unit = Math.min(figure.unit, scale / 100);
  const within = (value: number, margin: number) =>
    Math.abs(figure.value - value) <= margin + NOISE * Math.max(scale, Math.abs(value));
  const equals = (value: number) => within(value, unit / 2);
  const nearly = (value: number) => within(value, DRIFT * scale);
  const slipsThat = (matches: (value: number) => boolean) => [
    ...new Set(possible.flatMap(([slip, value]) => (matches(value) ? [slip] : []))),
  ];

  if (equals(truth)) return { verdict: 'right' };
  const coarse = unit > DRIFT * scale && within(truth, unit / 2 + DRIFT * scale);
  const rounded =
    nearly(truth) || coarse || (figure.unit < scale && within(truth, figure.unit / 2));
  const exactly = slipsThat(equals);
  if (exactly.length > 0)
    return { verdict: 'slip', slips: rounded ? ['rounding', ...exactly] : exactly };
  if (rounded) return { verdict: 'rounding' };
  const roughly = slipsThat(nearly);
  return roughly.length > 0 ? { verdict: 'slip', slips: roughly } : { verdict: 'wrong' };
}
