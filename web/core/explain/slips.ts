// What a student gets for each of a split's figures by making one well-known mistake. A mistake is
// described once, at the line where it is made, and carried from there to every later line.

import type { Texts } from '../text/index.ts';
import type { Measure } from '../tree/types.ts';
import type { Arithmetic, Tally } from '../workbench/reasons.ts';

export type Quantity = 'impurity' | 'remaining' | 'gain' | 'splitInformation' | 'ratio';
export type Slip = keyof Texts['explain']['check']['slips'];
export type Slips = [Slip, number][];

/** A figure that a student can work out, and have checked. */
export interface Checkable {
  value: number;
  /** The size against which rounding is judged: 1, unless the figure has units. */
  scale: number;
  slips: Slips;
}

export interface NamedFigure extends Checkable {
  name: string;
}

export function quantityOf(figures: Arithmetic, quantity: Quantity): number {
  return quantity === 'impurity' ? figures.node.impurity : figures[quantity];
}

const NAT = Math.LN2;
const COMMON = Math.log10(2);

type Mismeasure = [Slip, (tally: Tally) => number];

const MISMEASURES: Record<Measure, Mismeasure[]> = {
  entropy: [
    ['nats', ({ impurity }) => impurity * NAT],
    ['commonLog', ({ impurity }) => impurity * COMMON],
    ['sign', ({ impurity }) => -impurity],
  ],
  gini: [['noComplement', ({ impurity }) => 1 - impurity]],
  error: [
    ['accuracy', ({ impurity }) => 1 - impurity],
    [
      'rarestClass',
      ({ counts, weight, impurity }) => impurity && Math.min(...counts.filter(Boolean)) / weight,
    ],
  ],
  variance: [
    [
      'sampleVariance',
      ({ impurity, weight }) => (weight > 1 ? (impurity * weight) / (weight - 1) : 0),
    ],
    ['deviation', ({ impurity }) => Math.sqrt(impurity)],
  ],
};

/** Totals in place of means. */
const TOTAL: Record<Measure, Slip | undefined> = {
  entropy: undefined,
  gini: 'timesRows',
  error: 'errorCount',
  variance: 'sumOfSquares',
};

const mismeasured = ({ measure }: Arithmetic, carry: (of: Mismeasure[1]) => number): Slips =>
  MISMEASURES[measure].map(([slip, of]) => [slip, carry(of)]);

const weightedMean = ({ branches, shares }: Arithmetic, of: Mismeasure[1]) =>
  branches.reduce((total, tally, at) => total + shares[at]! * of(tally), 0);

/** rpart prints the Gini gain as a total, but no one does the Gini index. */
function asTotal({ measure }: Arithmetic, total: number, isGain = false): Slips {
  const slip = TOTAL[measure];
  return slip && (isGain || slip !== 'timesRows') ? [[slip, total]] : [];
}

function impuritySlips(figures: Arithmetic): Slips {
  const { node, known } = figures;
  return [
    ...mismeasured(figures, (of) => of(node)),
    ...asTotal(figures, node.impurity * node.weight),
    ['knownForNode', known.impurity],
  ];
}

function remainingSlips(figures: Arithmetic): Slips {
  return [
    ...mismeasured(figures, (of) => weightedMean(figures, of)),
    ...asTotal(figures, figures.remaining * figures.known.weight),
    ['unweighted', figures.slips.unweightedRemaining],
    ['gainForRemaining', figures.knownGain],
  ];
}

/** Those that can be carried on into a ratio. */
function workingSlips(figures: Arithmetic): Slips {
  const { node, knownShare, knownGain, remaining, charge, gain } = figures;
  return [
    ['unweighted', figures.slips.unweightedGain - charge],
    [figures.measure === 'gini' ? 'giniIndexForGain' : 'remainingForGain', remaining],
    ['nodeForKnown', knownShare * (node.impurity - remaining) - charge],
    ['noKnownShare', knownGain - charge],
    ['noCharge', gain + charge],
  ];
}

function gainSlips(figures: Arithmetic): Slips {
  const { measure, known, knownShare, charge, gain } = figures;
  // Whoever takes the wrong logarithm takes it in the charge too.
  const base: Partial<Record<Slip, number>> = { nats: NAT, commonLog: COMMON };
  const carried = mismeasured(
    figures,
    (of) => knownShare * (of(known) - weightedMean(figures, of)),
  );
  return [
    ...carried.map(([slip, value]): Slips[number] => [slip, value - charge * (base[slip] ?? 1)]),
    ...asTotal(figures, gain * figures.node.weight, true),
    ...workingSlips(figures),
    ...(measure === 'entropy' ? ([['ratioForGain', figures.ratio]] as Slips) : []),
  ];
}

const knownSplitInformation = ({ shares }: Arithmetic) =>
  shares.reduce((bits, share) => (share > 0 ? bits - share * Math.log2(share) : bits), 0);

function splitInformationSlips(figures: Arithmetic): Slips {
  const { splitInformation } = figures;
  return [
    ['nats', splitInformation * NAT],
    ['commonLog', splitInformation * COMMON],
    ['sign', -splitInformation],
    ['knownSplitInformation', knownSplitInformation(figures)],
  ];
}

/** The same wrong logarithm above and below the line cancels. */
function ratioSlips(figures: Arithmetic): Slips {
  const { gain, knownGain, charge, splitInformation, ratio } = figures;
  const ofKnown = knownSplitInformation(figures);
  return [
    ['gainForRatio', gain],
    ['natsInGain', ratio * NAT],
    ['natsInSplitInformation', ratio / NAT],
    ['commonLogInGain', ratio * COMMON],
    ['commonLogInSplitInformation', ratio / COMMON],
    ['sign', -ratio],
    ['knownSplitInformation', gain / ofKnown],
    ['missingIgnored', (knownGain - charge) / ofKnown],
    ...workingSlips(figures).map(([slip, value]): Slips[number] => [
      slip,
      value / splitInformation,
    ]),
  ];
}

const SLIPS: Record<Quantity, (figures: Arithmetic) => Slips> = {
  impurity: impuritySlips,
  remaining: remainingSlips,
  gain: gainSlips,
  splitInformation: splitInformationSlips,
  ratio: ratioSlips,
};

export function splitFigure(figures: Arithmetic, quantity: Quantity): Checkable {
  const value = quantityOf(figures, quantity);
  // A variance has the scale of its target.
  const scale = figures.measure === 'variance' ? Math.abs(value) || figures.node.impurity : 1;
  const slips = SLIPS[quantity](figures);
  for (const slip of ['withoutWeights', 'withoutCosts'] as const) {
    const mistaken = figures.slips[slip];
    if (mistaken) slips.push([slip, quantityOf(mistaken, quantity)]);
  }
  return { value, scale, slips };
}
