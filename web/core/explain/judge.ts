// Compares a student's own figure with the engine's, and with what common slips would give.

import type { Arithmetic } from '../workbench/reasons.ts';

export type Quantity = 'impurity' | 'remaining' | 'gain' | 'splitInformation' | 'ratio';

export type Slip =
  | 'nats'
  | 'commonLog'
  | 'noComplement'
  | 'timesRows'
  | 'sumOfSquares'
  | 'sampleVariance'
  | 'deviation'
  | 'unweighted'
  | 'remainingForGain'
  | 'giniIndexForGain'
  | 'gainForRemaining'
  | 'noKnownShare'
  | 'noCharge'
  | 'gainForRatio'
  | 'ratioForGain'
  | 'sign';

export type Judgement =
  { verdict: 'right' | 'rounding' | 'wrong' | 'unreadable' } | { verdict: 'slip'; slip: Slip };

/** How far working with three-decimal figures, as the books do, can carry a result. */
const DRIFT = 0.0015;
/** Absorbs binary noise where a figure ends exactly on a half. */
const NOISE = 1e-12;

export function quantityOf(figures: Arithmetic, quantity: Quantity): number {
  return quantity === 'impurity' ? figures.node.impurity : figures[quantity];
}

type Slips = [Slip, number][];

/** Slips in the measure itself, which carry through to every figure but a ratio. */
function measureSlips(figures: Arithmetic, quantity: Quantity): Slips {
  const value = quantityOf(figures, quantity);
  const { weight } = quantity === 'remaining' ? figures.known : figures.node;
  if (figures.measure === 'entropy') {
    const nats = value * Math.LN2;
    return [
      ['nats', nats],
      ['commonLog', nats * Math.LOG10E],
      ['sign', -value],
    ];
  }
  if (figures.measure === 'gini') {
    return [quantity === 'gain' ? ['timesRows', value * weight] : ['noComplement', 1 - value]];
  }
  if (quantity !== 'impurity') return [['sumOfSquares', value * weight]];
  return [
    ['sumOfSquares', value * weight],
    ['sampleVariance', (value * weight) / (weight - 1)],
    ['deviation', Math.sqrt(value)],
  ];
}

function slipsOf(figures: Arithmetic, quantity: Quantity): Slips {
  const { slips, measure } = figures;
  if (quantity === 'ratio') return [['gainForRatio', figures.gain]];
  const found = measureSlips(figures, quantity);
  if (quantity === 'remaining') {
    found.push(['unweighted', slips.unweightedRemaining], ['gainForRemaining', figures.knownGain]);
  }
  if (quantity === 'gain') {
    found.push(
      ['unweighted', slips.unweightedGain],
      [measure === 'gini' ? 'giniIndexForGain' : 'remainingForGain', figures.remaining],
      figures.cuts > 0
        ? ['noCharge', figures.gain + figures.charge]
        : ['noKnownShare', figures.knownGain],
    );
    if (measure === 'entropy') found.push(['ratioForGain', figures.ratio]);
  }
  return found;
}

/**
 * Takes a decimal or a fraction; `unit` is its last place. A comma is the decimal point, unless it
 * groups the thousands of a figure that should have some.
 */
function readFigure(typed: string, large: boolean): { value: number; unit: number } | undefined {
  const bare = typed.normalize('NFKC').replace(/\s/g, '').replace('−', '-');
  const text = (large ? bare.replace(/,(?=\d{3}\b)/g, '') : bare).replace(/[,。]/, '.');
  const [, above, below] = /^(-?\d+)\/(0*[1-9]\d*)$/.exec(text) ?? [];
  if (below) return { value: Number(above) / Number(below), unit: 1e-9 };
  if (!/^-?(\d+\.?\d*|\.\d+)$/.test(text)) return undefined;
  return { value: Number(text), unit: 10 ** -(text.split('.')[1]?.length ?? 0) };
}

export function judge(typed: string, figures: Arithmetic, quantity: Quantity): Judgement {
  const truth = quantityOf(figures, quantity);
  const figure = readFigure(typed, truth >= 1000);
  if (!figure) return { verdict: 'unreadable' };
  // Entropy and Gini are about 1 in size; a variance has the scale of its target.
  const scale = figures.measure === 'variance' ? Math.abs(truth) : 1;
  // "0" is not a right answer for 0.381, so a figure is held to two places at least.
  const unit = Math.min(figure.unit, scale / 100);
  const within = (value: number, margin: number) =>
    Math.abs(figure.value - value) <= margin + NOISE;
  const equals = (value: number) => within(value, unit / 2);
  const nearly = (value: number) => within(value, Math.max(unit, DRIFT * scale));
  const slipThat = (matches: (value: number) => boolean) =>
    slipsOf(figures, quantity).find(([, value]) => value !== truth && matches(value))?.[0];

  if (equals(truth)) return { verdict: 'right' };
  const slip = slipThat(equals) ?? (nearly(truth) ? undefined : slipThat(nearly));
  if (slip) return { verdict: 'slip', slip };
  const coarse = figure.unit < scale && within(truth, figure.unit / 2);
  return { verdict: nearly(truth) || coarse ? 'rounding' : 'wrong' };
}
