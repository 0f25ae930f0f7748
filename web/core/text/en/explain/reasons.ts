// The words of explanations, on the page and in worked solutions alike.

import type { Measure } from '../../../tree/types.ts';
import type { RowSet } from '../../../workbench/types.ts';

import { counted } from '../counted.ts';

/** A split, the name of what it is scored by, and its score. */
export interface Scored {
  name: string;
  criterion: string;
  score: string;
}

/** What a pruning decision weighed. */
export interface Evidence {
  verdict: 'keep' | 'cut' | 'raise';
  leaf: string;
  subtree: string;
  raised?: string;
  alpha: string;
  /** The alpha that pruning went by, where it is known. */
  limit?: string;
  equal: boolean;
  regression: boolean;
  slack: number;
}

const lower = (name: string) =>
  name.startsWith('Gini') ? name : name[0]!.toLowerCase() + name.slice(1);
const validation = (regression: boolean) => `validation ${regression ? 'RMSE' : 'accuracy'}`;

export const quantities = {
  impurity: { entropy: 'Entropy', gini: 'Gini', variance: 'Variance' },
  remaining: { entropy: 'Remaining entropy', gini: 'Gini index', variance: 'Remaining variance' },
  gain: { entropy: 'Information gain', gini: 'Gini gain', variance: 'Variance reduction' },
  splitInformation: 'Split information',
  splitInformationWithMissing: 'Split information, with missing rows as one more branch',
  ratio: 'Gain ratio',
  averageGain: 'Average gain of the candidates',
  knownShare: 'Share of the rows that have a value',
  knownRows: 'Rows that have a value',
  onKnownRows: (gain: string) => `${gain} on the rows that have a value`,
  charged: (gain: string, cuts: number) =>
    `${gain}, less a charge for picking among T = ${counted(cuts, 'threshold')}`,
  pessimistic: (errors: string, rows: string) =>
    `As a leaf it errs on E = ${errors} of N = ${counted(rows, 'row')}`,
  alpha: 'Cost added for each leaf given up',
};

export const standings = {
  taken: 'chosen',
  tied: 'tied',
  best: 'best',
  lower: '',
  'below-average': 'low gain',
  'one-value': 'one value here',
  'min-leaf': 'branches too small',
  'one-class': 'known rows of one class',
  'no-gain': 'no gain',
};

const rowSets = { train: 'Training', validation: 'Validation', test: 'Test' };

const list = (items: string[], most: number) =>
  items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');

export const sentences = {
  root: 'Root',
  feature: 'Feature',
  outcome: 'Outcome',
  oblique: 'Combination of features',
  noRows: 'no rows',
  scoreOn: (set: RowSet, regression: boolean) =>
    `${rowSets[set]} ${regression ? 'RMSE' : 'accuracy'}`,
  list,
  /** A list of users' names, in a sentence. */
  names: (items: string[], most: number) =>
    items.length > most ? list(items, most) : new Intl.ListFormat('en-GB').format(items),
  clauses: (items: string[]) => items.join('; '),
  join: (parts: (string | false | undefined)[]) => parts.filter(Boolean).join(' '),
  at: (place: string, sentence: string) => `${place}: ${sentence}`,
  rowsAndMean: (rows: string, mean: string) => `${counted(rows, 'row')}, mean ${mean}`,
  summary: (leaves: number, scores: { name: string; score: string }[]) =>
    [
      counted(leaves, 'leaf', 'leaves'),
      ...scores.map(({ name, score }) => `${lower(name)} ${score}`),
    ].join(', '),
  best: ({ name, criterion, score }: Scored) =>
    `${name} has the highest ${lower(criterion)}, ${score}.`,
  lowestGini: ({ name, score }: Scored, index: string) =>
    `${name} has the lowest Gini index, ${index}, and so the highest Gini gain, ${score}.`,
  bestAboveAverage: ({ name, criterion, score }: Scored, average: string) =>
    `Of the features with at least the average gain (${average}), ${name} has the highest ${lower(criterion)}, ${score}.`,
  tie: ({ name, criterion, score }: Scored, names: string, by: 'choice' | 'preference' | 'order') =>
    `${names} tie for the highest ${lower(criterion)}, ${score}. ${
      {
        choice: `${name} was chosen by hand.`,
        preference: `${name} is the preferred column.`,
        order: `${name} comes first in the table.`,
      }[by]
    }`,
  chosen: ({ name, criterion, score }: Scored) =>
    `${name} was chosen by hand, with ${lower(criterion)} ${score}.`,
  chosenOver: ({ name, criterion, score }: Scored, rival: string, best: string) =>
    `${name} was chosen by hand, with ${lower(criterion)} ${score}. The algorithm would take ${rival}, with ${best}.`,
  fromCounts: ({ name, criterion, score }: Scored) =>
    `The split on ${name} has ${lower(criterion)} ${score}.`,
  fruitless: 'The split gains nothing itself, but is made because those beneath it may.',
  countsIncludeMissing:
    'These counts include rows that lacked the value, so the score that chose the split may have differed.',
  countsOnly:
    'This tree came without its rows, so only the splits that were made can be worked out, from their counts.',
  answerMajority: (answer: string) => `It answers ${answer}, the commonest class here.`,
  answerPure: (answer: string) => `It answers ${answer}.`,
  answerMean: (answer: string) => `It answers ${answer}, the mean of its rows.`,
  answerOfParent: (answer: string) => `It answers ${answer}, as its parent would.`,
  answerTied: (answer: string, names: string, first: boolean) =>
    `The classes ${names} tie, and it answers ${answer}, which ${first ? 'comes first in the table' : 'was chosen by hand'}.`,
  ghost: 'Pruning removed this node: it lies beneath a cut.',
  raised:
    'Pruning raised this split from further down, and sent all of this node’s rows through it.',
};

export const stops = {
  pure: (_limit: number) => 'All its rows are of one class, so it is a leaf.',
  constant: () => 'All its rows have the same target, so it is a leaf.',
  empty: () => 'No training row takes this branch.',
  'no-split': () => 'No feature can tell these rows apart.',
  'no-gain': () => 'No split gains anything here.',
  'max-depth': (limit: number) => `It lies at the depth limit, ${limit}.`,
  'max-leaves': (limit: number) =>
    `The tree reached its limit of ${counted(limit, 'leaf', 'leaves')} through splits that gained more.`,
  'min-split': (limit: number) =>
    `It has fewer than the ${counted(limit, 'row')} that a split needs.`,
  'min-leaf': (limit: number) =>
    `No split leaves two branches with ${counted(limit, 'row')} or more.`,
  'min-gain': (limit: number) => `The best split gains less than the least allowed, ${limit}.`,
  light: () => 'Its fractional rows weigh one row or less, too little to split.',
  chosen: () => 'It was made a leaf by hand.',
  refilled: () => 'It needed no split until pruning raised its subtree and sent it more rows.',
  undecided: () => 'It has not been split yet.',
};

export const decisions = {
  pre: ({ leaf, subtree, verdict, equal, regression }: Evidence) =>
    `Splitting ${equal ? `leaves ${validation(regression)} at ${leaf}` : `takes ${validation(regression)} from ${leaf} to ${subtree}`}, so ${verdict === 'cut' ? 'it stays a leaf' : 'the split is made'}.`,
  'reduced-error': ({ leaf, subtree, verdict, equal, regression }: Evidence) =>
    `Cutting here ${equal ? `leaves ${validation(regression)} at ${leaf}` : `takes ${validation(regression)} from ${subtree} to ${leaf}`}, so the subtree is ${verdict === 'cut' ? 'cut' : 'kept'}.`,
  collapse: ({ leaf, subtree, verdict }: Evidence) =>
    `Training errors are ${subtree} with the subtree and ${leaf} as a leaf, so it is ${verdict === 'cut' ? 'collapsed' : 'kept'}.`,
  'error-based': ({ leaf, subtree, raised, verdict, slack }: Evidence) =>
    `Pessimistic errors are ${subtree} with the subtree${raised ? `, ${raised} with its largest branch raised` : ''} and ${leaf} as a leaf${slack ? ` (a smaller tree may have ${slack} more)` : ''}, so ${
      { cut: 'it is cut', keep: 'it is kept', raise: 'that branch takes its place' }[verdict]
    }.`,
  'cost-complexity': ({ leaf, subtree, alpha, limit, verdict }: Evidence) =>
    `Cutting here takes the cost from ${subtree} to ${leaf}, which is ${alpha} for each leaf given up. That is ${verdict === 'cut' ? 'no more' : 'more'} than α${limit ? ` = ${limit}` : ''}, so it is ${verdict === 'cut' ? 'cut' : 'kept'}.`,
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
  },
  witness: 'Validation row',
  noWitness: 'No validation row reaches this node, so the score is the same either way.',
  pessimism:
    'U is the upper confidence limit of an error rate, so few rows mean a wide margin. A subtree’s pessimistic errors are the sum of its leaves’.',
  costs: (measure?: Measure) =>
    `R(t) is a node’s cost as a leaf: ${
      measure
        ? `its ${lower(quantities.impurity[measure])} times its share of the training rows`
        : 'its errors, as a share of the training rows'
    }. R(Tₜ) sums that over the |Tₜ| leaves beneath it. The node with the least g(t) is cut first.`,
  alphaByFolds: (folds: number) => `α was chosen by ${folds}-fold cross-validation.`,
  alphaByCp: (cp: number) => `α is cp = ${cp} times the root’s cost.`,
};

export const missing = {
  shared: (name: string, weight: string) =>
    `Rows without ${name} (weight ${weight}) go down every branch, their weight multiplied by that branch’s share of the known rows.`,
  surrogates: (name: string, first: string) =>
    `A row without ${name} follows the first surrogate for which it has a value. Each stands in for ${first}. Agreement is the share of rows that it sends the same way; adjusted, how far that beats always taking the larger branch.`,
  surrogateColumns: ['Surrogate', 'Agreement', 'Adjusted', 'Rows sent'],
  filled: (name: string, value: string) =>
    `A missing ${name} is filled in as ${value}, learnt from the training rows.`,
  blended: (name: string) =>
    `In prediction, a row without ${name} goes down every branch, and the answers are blended in proportion to the branches’ training weights.`,
  later: (branch: string) => `In prediction such a row takes the heaviest branch, ${branch}.`,
  heaviest: (branch: string) =>
    `A row with no value to go by takes the heaviest branch, ${branch}.`,
  bestSide: (branch: string) => `Rows without the value go with ${branch}, where they score best.`,
  stays: 'The branches weigh the same, so a row with no value to go by stays at this node.',
};

export const replay = {
  start: (rows: string) =>
    `The tree starts as one node that holds all ${counted(rows, 'training row')}.`,
  look: (rows: string) => `Which feature best splits these ${counted(rows, 'row')}?`,
  grown: (summary: string) => `Fully grown: ${summary}. Now for pruning.`,
  finished: (summary: string) => `The finished tree: ${summary}.`,
};

export const solution = {
  title: 'Worked solution',
  task: (target: string, rows: string, criterion: string) =>
    `The tree predicts ${target} from ${counted(rows, 'training row')}, and compares splits by ${lower(criterion)}.`,
  notation: (digits: number, measure: Measure) =>
    `At each step D is the node’s rows, and D¹, D², … are those of each branch. ${
      measure === 'variance'
        ? `Figures are shown to ${digits + 1} significant digits`
        : `Figures are shown to ${counted(digits, 'decimal')}`
    } but carried in full, so the last digit may differ from working by hand.`,
  step: (number: number, place: string) => `Step ${number}. ${place}`,
  rows: (numbers: string) => `Rows: ${numbers}.`,
  heldOut: {
    validation: (numbers: string) => `Rows held out for validation: ${numbers}.`,
    test: (numbers: string) => `Rows held out as a test: ${numbers}.`,
  },
  tried: (type: 'numeric' | 'categorical', score: string, trials: string) =>
    `${score} of each ${type === 'numeric' ? 'threshold' : 'grouping'} tried: ${trials}.`,
  choice: 'The choice',
  pruning: 'Pruning',
  result: 'Result',
  leafColumns: ['Leaf', 'Rows'],
  moreFeatures: (count: number) =>
    `Not worked out here: ${counted(count, 'lower-scoring feature')}.`,
  moreSplits: (count: number) =>
    `Not worked out here: ${counted(count, 'smaller split')}. Select any of them in the tree to see its arithmetic.`,
  moreDecisions: (count: number) => `Not listed here: ${counted(count, 'earlier decision')}.`,
};
