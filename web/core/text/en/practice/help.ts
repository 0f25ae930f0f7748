// What Practise says after an answer: the slip, the hint and the working.

import { counted } from '../counted.ts';
import { lower } from '../explain/lower.ts';

export const remarks = {
  wrong: (slips: string[]) =>
    slips.length === 0
      ? 'Not right, and no common slip gives that. Count the rows again.'
      : `${slips.length > 1 ? 'More than one thing gives your figure. ' : ''}${slips.join(' Or: ')}`,
  coarse: 'That is too few digits to tell. Give three decimals.',
  rounding: 'Right but for rounding.',
  tie: (names: string) =>
    `It is a tie between ${names}, so each is right. The exercise follows your choice.`,
  tiedTrials: (count: number) =>
    `${count} tie, so each is right. The exercise follows your choice.`,
};

export const slips = {
  splitAnyway: (reason: string) => `There is nothing to split. ${reason}`,
  pastLimit: 'A limit stops it here: see the rules.',
  stoppedEarly:
    'You stopped too soon: its rows differ, a feature can part them, and no limit applies.',
  worseTrial: {
    numeric: 'Another threshold parts these rows better.',
    categorical: 'Another grouping parts these rows better.',
  },
  missingShare: 'That is the share of the rows that lack the value.',
  sumForMean: 'That is the sum; it must still be divided.',
  gainsTooLittle: 'That split gains too little to be made.',
  gainsEnough: 'One of these splits gains enough to be made.',
  belowAverage: 'Its gain is below the average, so it cannot win, whatever its ratio.',
  gainForRatio: 'You took the highest gain; it is the gain ratio that decides.',
  nearTie: 'It is close, but no tie: carry more digits.',
  notBest: 'Another split scores better.',
  tookLowest: 'You took the lowest score; a gain should be high.',
  tookHighest: 'You took the highest figure; what remains after a split should be low.',
  tieSettled: 'These classes tie, but that tie has already been broken the other way.',
  notParents: 'No row comes here, so it answers as its parent would.',
  costsIgnored: 'That is the commonest class, but you left out the costs.',
  absentClass: 'No row here is of that class.',
  minority: 'Another class outweighs that one here.',
  errorsForRight: 'You counted the rows that it gets wrong.',
  onlyThisNode: 'You counted only the rows that reach this node; the whole tree is scored.',
  noRoot: 'That is the mean squared error; the RMSE is its root.',
  noMargin: 'Those are the training errors, without the margin for so few rows.',
  rateForErrors: 'That is the rate U; it must still be multiplied by N.',
  draw: 'The two figures are equal, so the rule for a draw decides.',
  verdict: (rule: string) => `You weighed them the wrong way. ${rule}`,
};

const byValidation = (regression: boolean): string =>
  regression
    ? 'The tree with the lower validation RMSE is taken.'
    : 'The tree that gets more validation rows right is taken.';

export const hints = {
  stop: 'Growth stops where the rows all have one target, or there are none, or no feature can part them, or a limit in the rules applies.',
  impurity: (regression: boolean): string =>
    regression
      ? 'Take the mean of the squared distances from the mean.'
      : 'Each class’s share of the rows is one p.',
  trial: (type: 'numeric' | 'categorical', score: string, highest: boolean) =>
    `${type === 'numeric' ? 'Sort the rows by this feature, and look where the target changes.' : 'Put together values whose rows are alike.'} The best has the ${highest ? 'highest' : 'lowest'} ${lower(score)}.`,
  knownShare: 'Divide the weight of the rows that have a value by that of all the node’s rows.',
  remaining: 'Weight each branch’s figure by its share of the rows, and add them up.',
  gain: 'Weight each branch’s figure by its share of the rows, and take their sum from the node’s.',
  splitInformation: 'This is the entropy of the branches’ sizes. Classes play no part.',
  ratio: 'Divide the gain by the split information, which is the entropy of the branches’ sizes.',
  timesKnownShare: 'Use only the rows that have a value, and then multiply by their share, ρ.',
  missingBranch: 'Rows without a value count only in the split information, as one more branch.',
  charge: (cuts: number) =>
    `Last, take off log₂(T) / |D| for picking among T = ${counted(cuts, 'threshold')}.`,
  average: (names: string) => `Take the mean of the gains of ${names}.`,
  split: (score: string, quantity: string, filtered: boolean) =>
    `${filtered ? 'Set aside the features whose gain is below the average. ' : ''}Take the ${quantity === 'remaining' ? 'lowest' : 'highest'} ${lower(score)}.`,
  answer: {
    commonest: 'A leaf answers with the commonest class of its training rows.',
    costliest: 'A leaf answers with the class whose rows, times its cost, weigh most.',
    mean: 'A leaf answers with the mean of its training rows.',
    parent: 'A branch without rows answers as its parent would.',
  },
  validation: (way: 'asLeaf' | 'asSubtree', regression: boolean, atCosts: boolean) =>
    `Send every validation row down the whole tree, ${way === 'asLeaf' ? 'but stop those that reach this node' : 'this split included'}. ${
      regression
        ? 'Square each error, and take the root of the mean.'
        : `Count those whose leaf answers with their class${atCosts ? ', each at its class’s cost' : ''}.`
    }`,
  trainingErrors: 'Count the training rows that are not of their leaf’s class.',
  pessimism: 'For each leaf, count its rows, N, and those of another class, E. Add up N × U.',
  cost: (rows: string) => `Work it out leaf by leaf, with shares of all ${rows} training rows.`,
  link: 'Divide the cost that cutting adds by the number of leaves that it gives up.',
  statistic: 'Make a table of branches against classes, and give each cell its expected count.',
  degrees: 'Multiply the branches less one by the classes less one, counting only those with rows.',
  penalty: 'Add the penalty to the errors once for each leaf, and then divide by the node’s rows.',
  verdict: {
    pre: byValidation,
    'reduced-error': byValidation,
    collapse: () => 'A subtree is kept only if it makes fewer training errors.',
    'error-based': () =>
      'The way with the fewest pessimistic errors is taken, after any allowance.',
    'cost-complexity': () => 'A node is cut if its g(t) is no more than α.',
    'chi-square': () => 'A split is kept only if Δ exceeds the critical value.',
    penalty: () => 'The way with the lower estimated error is taken.',
  },
};

export const working = {
  goesOn:
    'Its rows differ, a feature can part them and no limit applies, so the splits are scored.',
  answer: (rule: string, rows: string) => `${rule} The rows are: ${rows}.`,
  right: (here: string, elsewhere: string, total: string) =>
    `It gets ${here} right at this node and ${elsewhere} elsewhere: ${total}.`,
  comesTo: (figure: string) => `That comes to ${figure}.`,
  leaf: 'Leaf',
};
