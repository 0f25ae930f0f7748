// The words for pruning decisions, and for their working.

import type { Measure } from '../../../tree/types.ts';
import { counted } from '../counted.ts';
import { lower } from './lower.ts';
import { quantities } from './reasons.ts';

/** What a pruning decision weighed. */
export interface Evidence {
  verdict: 'keep' | 'cut' | 'raise';
  leaf: string;
  subtree: string;
  raised?: string;
  /** Of the subtree. Absent where a shared tree has kept too little to work alpha out. */
  leaves?: number;
  alpha?: string;
  /** The alpha that pruning went by, where it is known. */
  limit?: string;
  equal: boolean;
  regression: boolean;
  /** Rows are multiplied by their classes' costs. */
  atCosts: boolean;
  slack: number;
  /** In per cent. */
  significance: string;
}

const validation = (regression: boolean, atCosts: boolean) =>
  `${atCosts ? 'cost-weighted ' : ''}validation ${regression ? 'RMSE' : 'accuracy'}`;

export const decisions = {
  pre: ({ leaf, subtree, verdict, equal, regression, atCosts }: Evidence) =>
    `Splitting ${equal ? `leaves ${validation(regression, atCosts)} at ${leaf}` : `takes ${validation(regression, atCosts)} from ${leaf} to ${subtree}`}, so ${verdict === 'cut' ? 'it stays a leaf' : 'the split is made'}.`,
  'reduced-error': ({ leaf, subtree, verdict, equal, regression, atCosts }: Evidence) =>
    `Cutting here ${equal ? `leaves ${validation(regression, atCosts)} at ${leaf}` : `takes ${validation(regression, atCosts)} from ${subtree} to ${leaf}`}, so the subtree is ${verdict === 'cut' ? 'cut' : 'kept'}.`,
  collapse: ({ leaf, subtree, verdict, atCosts }: Evidence) =>
    `Training errors ${atCosts ? 'cost' : 'are'} ${subtree} with the subtree and ${leaf} as a leaf, so it is ${verdict === 'cut' ? 'collapsed' : 'kept'}.`,
  'error-based': ({ leaf, subtree, raised, verdict, slack }: Evidence) =>
    `Pessimistic errors are ${subtree} with the subtree${raised ? `, ${raised} with its largest branch raised` : ''} and ${leaf} as a leaf${slack ? ` (a smaller tree may have ${slack} more)` : ''}, so ${
      { cut: 'it is cut', keep: 'it is kept', raise: 'that branch takes its place' }[verdict]
    }.`,
  'cost-complexity': ({ leaf, subtree, leaves, alpha, limit, verdict }: Evidence) =>
    `Cutting here ${leaves ? `takes the cost from ${subtree} to ${leaf} and ${leaves} leaves to 1, which is` : 'costs'} ${alpha} for each leaf given up. That is ${verdict === 'cut' ? 'no more' : 'more'} than α${limit ? ` = ${limit}` : ''}, so it is ${verdict === 'cut' ? 'cut' : 'kept'}.`,
  'chi-square': ({ leaf, subtree, significance, verdict }: Evidence) =>
    `The branches deviate from chance by Δ = ${subtree}, ${verdict === 'cut' ? 'no more' : 'more'} than the ${leaf} that is significant at ${significance}%, so the split is ${verdict === 'cut' ? 'cut' : 'kept'}.`,
  penalty: ({ leaf, subtree, verdict }: Evidence) =>
    `With the penalty for each leaf, the estimated error is ${subtree} with the subtree and ${leaf} as a leaf, so it is ${verdict === 'cut' ? 'cut' : 'kept'}.`,
};

export const weighed = {
  option: 'This node',
  keep: 'Split',
  raise: 'Largest branch raised',
  cut: 'As a leaf',
  by: {
    collapse: 'Training errors',
    'error-based': 'Pessimistic errors',
    'cost-complexity': 'Cost',
    penalty: 'Estimated error',
  },
  weight: 'Weight',
  weighted: (measure: string) => `${measure}, cost-weighted`,
  atCosts: 'Every row counts at its class’s cost.',
  averageRow: (weight: string) =>
    `Confidence goes by the number of rows, and an average row weighs w = ${weight}.`,
  validationRow: 'Validation row',
  noValidationRow: 'No validation row reaches this node, so the score is the same either way.',
  pessimism:
    'U is the upper confidence limit of an error rate, so few rows mean a wide margin. A subtree’s pessimistic errors are the sum of its leaves’.',
  costs: (measure?: Measure) =>
    `R(t) is a node’s cost as a leaf: ${
      measure
        ? `its ${lower(quantities.impurity[measure])} times its share of the training rows`
        : 'its errors, as a share of the training rows'
    }. R(Tₜ) sums that over the |Tₜ| leaves beneath it. The node with the least g(t) is cut first.`,
  alphaByFolds: (folds: number, oneSe: boolean) =>
    `α was chosen by ${folds}-fold cross-validation${oneSe ? ', under the one-standard-error rule' : ''}.`,
  alphaByCp: (cp: number) => `α is cp = ${cp} times the root’s cost.`,
};

export const oneStandardError = {
  least: (loss: string, leaves: number, rows: string, isRate: boolean, regression: boolean) =>
    `The least cross-validated ${regression ? 'mean squared error' : isRate ? 'error rate' : 'mean cost'} is R = ${loss}, with ${counted(leaves, 'leaf', 'leaves')}, over N = ${counted(rows, 'row')}.${
      isRate ? '' : ` L is one row’s ${regression ? 'squared error' : 'cost'}.`
    }`,
  standardError: 'Standard error',
  limit: 'The most that a smaller tree may have',
  chosen: (leaves: number, loss: string) =>
    `The smallest tree within that has ${counted(leaves, 'leaf', 'leaves')}, with ${loss}.`,
};

export const chiSquare = {
  table: 'Observed (expected)',
  statistic: 'Deviation from chance, Δ',
  degrees: 'Degrees of freedom',
  degreesFrom: (branches: number, classes: number) =>
    `Degrees of freedom, from ${branches} branches and ${classes} classes`,
  pValue: 'Chance of so large a deviation',
  notation:
    'O is a branch’s rows of one class. E is what it would have if the split told nothing: the branch’s rows times the class’s share of the node. Only a node whose branches all end in leaves is tested, from the bottom up.',
  inRows: 'Weights are first turned into rows.',
  uncosted: 'Costs play no part in the test.',
};

export const penalty = {
  subtree: 'Estimated error of the subtree',
  leaf: 'Estimated error as a leaf',
  notation: (penalty: number, atCosts: boolean) =>
    `E is the ${atCosts ? 'cost of the ' : ''}training errors of the k leaves, N the node’s rows, and Ω = ${penalty} the penalty for each leaf. The deepest nodes are decided first, and on a draw the subtree is cut.`,
};
