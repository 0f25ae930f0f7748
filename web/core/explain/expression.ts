// Lines of figures that are true as they are printed. An expression prints itself with so many
// extra digits, and says what a reader who took those digits at their word would get. `settle`
// adds digits until that is the printed result. Results are the engine's: none is computed here.

import { bracketed, fraction, numeral, product, tex } from './latex.ts';

export interface Printed {
  latex: string;
  /** What the printed digits come to. */
  value: number;
  /** How far off `value` may be, for a function that only the engine can evaluate. */
  doubt?: number;
}

export type Expression = (extraDigits: number) => Printed;

export interface Numeral extends Printed {
  text: string;
  /** The size of its last place, trailing zeros counted even where they are left off. */
  unit: number;
}

/** One of the engine's numbers. */
export type Figure = (extraDigits: number) => Numeral;

/** A longer sum shows its first terms and its last. */
export const MOST_TERMS = 12;
/** More equal terms than this are written as a multiple. */
const FEW_TERMS = 4;
/** A figure has at least one digit, and a double no more than seventeen. */
const MOST_EXTRA = 16;
/** Past so many, it is tidier to give the result one more digit. */
const FEW_EXTRA = 3;
/** Of a last place: binary noise, where a figure ends exactly on a half. */
const NOISE = 1e-6;

const read = (text: string) => Number(text.replaceAll(',', ''));

/** Digits that would only be zeros are not added. */
export function figure(print: (extraDigits: number) => { text: string; unit: number }): Figure {
  return (extra) => {
    const [usual, longer] = [print(0), print(extra)];
    const value = read(longer.text);
    const { text } = value === read(usual.text) ? usual : longer;
    return { text, latex: numeral(text), value, unit: longer.unit };
  };
}

/** A count or a setting, which is printed in full. */
export const exact = (value: number): Figure => figure(() => ({ text: `${value}`, unit: 1 }));

function binary(write: (a: string, b: string) => string, work: (a: number, b: number) => number) {
  return (left: Expression, right: Expression): Expression =>
    (extra) => {
      const [a, b] = [left(extra), right(extra)];
      return { latex: write(a.latex, b.latex), value: work(a.value, b.value) };
    };
}

function unary(write: (a: string) => string, work: (a: number) => number) {
  return (inner: Expression): Expression =>
    (extra) => {
      const { latex, value } = inner(extra);
      return { latex: write(latex), value: work(value) };
    };
}

const multiply = (a: number, b: number) => a * b;
const same = (a: number) => a;

export const plus = binary(
  (a, b) => `${a} + ${b}`,
  (a, b) => a + b,
);
export const minus = binary(
  (a, b) => `${a} - ${b}`,
  (a, b) => a - b,
);
export const over = binary(fraction, (a, b) => a / b);
export const times = binary(product, multiply);
/** A product without its sign, as in `p log p`. */
export const beside = binary((a, b) => a + b, multiply);
export const negated = unary(
  (a) => `-${a}`,
  (a) => -a,
);
export const log2 = unary((a) => tex`\log_2${a.startsWith('\\') ? '' : ' '}${a}`, Math.log2);
export const root = unary((a) => tex`\sqrt{${a}}`, Math.sqrt);
export const grouped = unary((a) => bracketed(a), same);
export const inSquareBrackets = unary((a) => bracketed(a, '[]'), same);
export const inSmallBrackets = unary((a) => `(${a})`, same);
/** Of something in brackets. */
export const squared = unary(
  (a) => `${a}^2`,
  (a) => a * a,
);

export function sum(terms: Expression[]): Expression {
  return (extra) => {
    const printed = terms.map((term) => term(extra));
    const value = printed.reduce((total, term) => total + term.value, 0);
    const all = printed.map(({ latex }) => latex);
    if (all.length > FEW_TERMS && new Set(all).size === 1) {
      return { latex: product(`${all.length}`, all[0]!), value };
    }
    const shown =
      all.length > MOST_TERMS ? [...all.slice(0, MOST_TERMS - 2), tex`\cdots`, all.at(-1)] : all;
    return { latex: shown.join(' + '), value };
  };
}

/** Of many, only the greatest is shown. */
export function greatest(terms: Expression[]): Expression {
  return (extra) => {
    const printed = terms.map((term) => term(extra));
    const most = printed.reduce((a, b) => (b.value > a.value ? b : a));
    if (printed.length === 1 || printed.length > FEW_TERMS) return most;
    const listed = printed.map(({ latex }) => latex).join(', ');
    return { latex: tex`\max${bracketed(listed)}`, value: most.value };
  };
}

/** A half rounds away from zero, as it does on paper. */
function comesTo({ value, doubt = 0 }: Printed, result: Numeral): boolean {
  const beyond = ((value - result.value) * (result.value < 0 ? -1 : 1)) / result.unit + NOISE;
  const margin = doubt / result.unit;
  return beyond - margin >= -0.5 && beyond + margin < 0.5;
}

function fewestDigits(step: Expression, result: Numeral, most: number): number | undefined {
  for (let extra = 0; extra <= most; extra++) if (comesTo(step(extra), result)) return extra;
  return undefined;
}

/**
 * The extra digits with which each step comes to the result: 0.9975 − 0.8894 = 0.108, where
 * 0.998 − 0.889 would be false. A step has none if no number of digits makes it true.
 */
export function settle(steps: Expression[], result: Figure) {
  const attempt = (longer: number, most: number) => ({
    result: result(longer),
    extras: steps.map((step) => fewestDigits(step, result(longer), most)),
  });
  // A result that lies on a half can be met from the wrong side for ever.
  for (const most of [FEW_EXTRA, MOST_EXTRA]) {
    for (const longer of [0, 1]) {
      const settled = attempt(longer, most);
      if (!settled.extras.includes(undefined)) return settled;
    }
  }
  return attempt(0, MOST_EXTRA);
}

/** The fewest extra digits, from `least`, at which the printed figures bear out a claim. */
export function digitsFor(figures: Figure[], claim: (...values: number[]) => boolean, least = 0) {
  for (let extra = least; extra <= MOST_EXTRA; extra++) {
    if (claim(...figures.map((one) => one(extra).value))) return extra;
  }
  return least;
}
