// The words of explanations, on the page and in worked solutions alike.

import type { Measure } from '../../../tree/types.ts';
import type { RowSet } from '../../../workbench/scores.ts';

import { counted } from '../counted.ts';
import { lower } from './lower.ts';

/** A split, the name of what it is scored by, and its score. */
export interface Scored {
  name: string;
  criterion: string;
  score: string;
}

export const quantities = {
  impurity: {
    entropy: 'Entropy',
    gini: 'Gini',
    variance: 'Variance',
    error: 'Classification error',
  },
  remaining: {
    entropy: 'Remaining entropy',
    gini: 'Gini index',
    variance: 'Remaining variance',
    error: 'Remaining error',
  },
  gain: {
    entropy: 'Information gain',
    gini: 'Gini gain',
    variance: 'Variance reduction',
    error: 'Error reduction',
  },
  splitInformation: 'Split information',
  splitInformationWithMissing: 'Split information, with missing rows as one more branch',
  ratio: 'Gain ratio',
  averageGain: 'Average gain of the candidates',
  knownShare: 'Share of the rows that have a value',
  knownRows: 'Rows that have a value',
  onKnownRows: (gain: string) => `${gain} on the rows that have a value`,
  charged: (gain: string, cuts: number) =>
    `${gain}, less a charge for picking among T = ${counted(cuts, 'threshold')}`,
  pessimistic: (errors: string, rows: string, byWeight: boolean) =>
    `As a leaf it errs on E = ${errors} of ${byWeight ? `a weight of N = ${rows}` : `N = ${counted(rows, 'row')}`}`,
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
  'not-drawn': 'not drawn',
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
  rows: (weight: string, byWeight: boolean) =>
    byWeight ? `weight of ${weight}` : counted(weight, 'row'),
  rowsAndMean: (rows: string, mean: string) => `${rows}, mean ${mean}`,
  summary: (leaves: number, scores: { name: string; score: string; cost?: string }[]) =>
    [
      counted(leaves, 'leaf', 'leaves'),
      ...scores.map(
        ({ name, score, cost }) => `${lower(name)} ${score}${cost ? ` at a cost of ${cost}` : ''}`,
      ),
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
  answerAtCost: (answer: string, weights: string) =>
    `It answers ${answer}, the class that would cost most to miss here (${weights}).`,
  answerPure: (answer: string) => `It answers ${answer}.`,
  answerMean: (answer: string) => `It answers ${answer}, the mean of its rows.`,
  answerOfParent: (answer: string) => `It answers ${answer}, as its parent would.`,
  answerTied: (answer: string, names: string, by: 'table' | 'order' | 'hand', atCost?: string) =>
    `The classes ${names} tie${atCost ? ` at their costs (${atCost})` : ''}, and it answers ${answer}, which ${by === 'hand' ? 'was chosen by hand' : `comes first in the ${by}`}.`,
  rowsBeforeRaising: (before: string, now: string) =>
    `The arithmetic is of the ${before} on which it was decided; since pruning raised its subtree, it holds ${now}.`,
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

export const weighting = {
  weights: (column: string | null) =>
    `Each row counts as much as its ${column ? `“${column}”` : 'weight'} says.`,
  classCounts:
    'Each line of the table stands for one row of each class, numbered in turn, and weighted by its count.',
  shares: (average: string) =>
    `Where a rule counts rows, one row is their mean weight, w = ${average}.`,
  cost: (name: string, cost: string) => `${name} × ${cost}`,
  costs: (costs: string) =>
    `In the arithmetic a class’s rows are multiplied by the cost of missing one (${costs}). The tree shows true counts.`,
};

const trainingRows = (rows: string, byWeight: boolean) =>
  byWeight ? `training rows of total weight ${rows}` : counted(rows, 'training row');

export const replay = {
  start: (rows: string, byWeight: boolean) =>
    `The tree starts as one node that holds all ${trainingRows(rows, byWeight)}.`,
  look: (rows: string, byWeight: boolean) =>
    `Which feature best splits these ${byWeight ? `rows, of weight ${rows}` : counted(rows, 'row')}?`,
  passedOver: (splits: number, cuts: number) =>
    `Before it came ${[splits > 0 && counted(splits, 'split'), cuts > 0 && counted(cuts, 'cut')].filter(Boolean).join(' and ')} in folded branches.`,
  grown: (summary: string) => `Fully grown: ${summary}. Now for pruning.`,
  finished: (summary: string) => `The finished tree: ${summary}.`,
};

export const solution = {
  title: 'Worked solution',
  task: (target: string, rows: string, criterion: string, byWeight: boolean) =>
    `The tree predicts ${target} from ${trainingRows(rows, byWeight)}, and compares splits by ${lower(criterion)}.`,
  notation: (digits: number, measure: Measure) =>
    `At each step D is the node’s rows, and D¹, D², … are those of each branch. ${
      measure === 'variance'
        ? `Figures are shown to ${digits + 1} significant digits`
        : `Figures are shown to ${counted(digits, 'decimal')}`
    }, and to more where a line needs them to come out right. They are carried in full.`,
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
  leafColumns: (byWeight: boolean) => ['Leaf', byWeight ? 'Weight' : 'Rows'],
  moreFeatures: (count: number) =>
    `Not worked out here: ${counted(count, 'lower-scoring feature')}.`,
  moreSplits: (count: number) =>
    `Not worked out here: ${counted(count, 'smaller split')}. Select any of them in the tree to see its arithmetic.`,
  moreDecisions: (count: number) => `Not listed here: ${counted(count, 'earlier decision')}.`,
};
