// The impurity of some rows, from the formula through their counts to the engine's figure.

import type { Measure } from '../tree/types.ts';
import type { Tally } from '../workbench/reasons.ts';
import { type Equation, equation, type Formula, formula } from './blocks.ts';
import {
  beside,
  digitsFor,
  type Expression,
  exact,
  greatest,
  grouped,
  inSquareBrackets,
  log2,
  minus,
  negated,
  over,
  squared,
  sum,
} from './expression.ts';
import type { Formatter } from './formatter.ts';
import { fraction, tex, upright } from './latex.ts';

export const SYMBOLS: Record<Measure, { impurity: string; remaining: string; gain: string }> = {
  entropy: { impurity: upright('Ent'), remaining: upright('Ent'), gain: upright('Gain') },
  gini: {
    impurity: upright('Gini'),
    remaining: upright(tex`Gini\_index`),
    gain: upright(tex`Gini\_gain`),
  },
  error: {
    impurity: upright('Err'),
    remaining: upright(tex`Err\_split`),
    gain: upright(tex`Err\_gain`),
  },
  variance: {
    impurity: upright('Var'),
    remaining: upright(tex`Var\_split`),
    gain: upright(tex`Var\_gain`),
  },
};

/** The books compare Gini indices and errors after the split, rather than gains. */
export const comparesRemaining = (measure: Measure) => measure === 'gini' || measure === 'error';

/** Of a figure's last place. */
const NEGLIGIBLE = 0.01;

export const share = (part: number, whole: number, formatter: Formatter) =>
  over(formatter.weightFigure(part), formatter.weightFigure(whole));

const shares = (weights: number[], whole: number, formatter: Formatter) =>
  weights.filter((weight) => weight > 0).map((weight) => share(weight, whole, formatter));

export function bits(weights: number[], whole: number, formatter: Formatter): Expression {
  const terms = shares(weights, whole, formatter).map((p) => beside(p, log2(p)));
  return negated(terms.length > 1 ? grouped(sum(terms)) : terms[0]!);
}

type Steps = (tally: Tally, set: string, formatter: Formatter) => [Formula, Formula | Expression];

const STEPS: Record<Measure, Steps> = {
  entropy: ({ counts, weight }, _, formatter) => [
    formula(tex`-\sum\nolimits_k p_k\log_2 p_k`),
    bits(counts, weight, formatter),
  ],
  gini: ({ counts, weight }, _, formatter) => {
    const squares = shares(counts, weight, formatter).map((p) => squared(grouped(p)));
    return [
      formula(tex`1 - \sum\nolimits_k p_k^2`),
      minus(exact(1), squares.length > 1 ? inSquareBrackets(sum(squares)) : squares[0]!),
    ];
  },
  error: ({ counts, weight }, _, formatter) => [
    formula(tex`1 - \max\nolimits_k p_k`),
    minus(exact(1), greatest(shares(counts, weight, formatter))),
  ],
  variance: ({ weight, mean, impurity }, set, formatter) => {
    // A mean that is off by e adds e² to the sum, so it gets the digits that keep that from showing.
    const centre = formatter.scoreFigure(Math.abs(mean));
    const unit = formatter.scoreFigure(impurity)(0).unit;
    const extra = digitsFor([centre], (shown) => (shown - Math.abs(mean)) ** 2 < unit * NEGLIGIBLE);
    const centred = `y_i ${mean < 0 ? '+' : '-'} ${centre(extra).latex}`;
    const rows = formatter.weightFigure(weight)(0).latex;
    return [
      formula(tex`${fraction('1', `|${set}|`)}\sum\nolimits_i (y_i - \bar{y})^2`),
      formula(tex`${fraction('1', rows)}\sum\nolimits_i (${centred})^2`),
    ];
  },
};

/** Of the node's own rows, which must not be empty. */
export function nodeImpurity(measure: Measure, tally: Tally, formatter: Formatter): Equation {
  return equation(
    `${formatter.words.quantities.impurity[measure]} · ${formatter.tally(tally)}`,
    `${SYMBOLS[measure].impurity}(D)`,
    STEPS[measure](tally, 'D', formatter),
    formatter.scoreFigure(tally.impurity),
  );
}

/** The same for a part of them, once the formula has been shown. */
export function partImpurity(
  measure: Measure,
  tally: Tally,
  set: string,
  name: string,
  formatter: Formatter,
): Equation {
  const mixed = tally.weight > 0 && tally.impurity > 0;
  return equation(
    `${name} · ${formatter.tally(tally)}`,
    `${SYMBOLS[measure].impurity}(${set})`,
    mixed ? [STEPS[measure](tally, set, formatter)[1]] : [],
    formatter.scoreFigure(mixed ? tally.impurity : 0),
  );
}
