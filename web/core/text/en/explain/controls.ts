// The controls of the Why panel, the replay, the solution, the lessons and Present mode.

import { counted } from '../counted.ts';

const count = (number: number) => number.toLocaleString('en');

export const why = {
  candidates: 'Candidates',
  showAll: (total: number) => `Show all ${count(total)}`,
  working: (name: string) => `Arithmetic for ${name}`,
  arithmetic: 'Arithmetic',
  steps: 'Where that comes from',
  carried:
    'Figures are carried in full. A line shows more digits where it needs them to come out right.',
  digits: 'Digits',
  take: (name: string) => `Take ${name}`,
  answer: (name: string) => `Answer ${name}`,
  splitOn: (name: string) => `Split on ${name}`,
  makeLeaf: 'Make a leaf',
  giveBack: 'Undo choice',
  byHand: 'Build by hand',
  byHandOn: 'You are building by hand: select a node, then a feature to split it on.',
  finish: 'Let the algorithm finish',
  clearChoices: 'Clear all choices',
  unused: (total: number) =>
    total === 1 ? 'One choice no longer applies.' : `${total} choices no longer apply.`,
  forget: 'Remove',
  cost: 'Cost of your choices',
  costColumns: ['Algorithm', 'Yours'],
  leaves: 'Leaves',
  pruning: 'Pruning',
  missing: 'Missing values',
  filter: 'Average-gain filter',
  filterRule: (slack: number) =>
    `A feature whose gain is ${slack ? `more than ${slack} ` : ''}below this is marked “low gain”, and cannot win whatever its ratio.`,
  histogram: (gain: string) => `Bars: rows. Line: ${gain} by threshold.`,
  oblique:
    'Here a is a weighted sum of features. It is scored like any threshold, and the algorithm takes it only if it beats every single feature.',
  lowered:
    'As in Weka, the best midpoint is then lowered to the nearest value in the table. The training rows part the same way.',
  rounded:
    'Each threshold is the roundest number between two neighbouring values. The training rows part as at the midpoint, so the score is the same.',
  dragThreshold: 'Move the threshold',
  threshold: 'Threshold',
  thresholds: (shown: number, tried: number) =>
    shown < tried
      ? `${count(shown)} of the ${count(tried)} thresholds tried`
      : `All ${count(tried)} thresholds tried`,
  groupings: (shown: number, tried: number) =>
    shown < tried
      ? `The best ${count(shown)} of ${count(tried)} groupings tried`
      : `All ${count(tried)} groupings tried`,
  methods: {
    'one-vs-rest': 'Each value is tried against the rest.',
    ordered:
      'With the values ordered by class share or mean, the best grouping is one of the cuts in that order.',
    'given-order': 'The values are ordered, so only the cuts that keep their order are tried.',
    exhaustive: 'Every way of making two groups is tried.',
    knapsack:
      'The least leaf size rules out the best cut of the values in order, so groups that only just reach that size are tried too.',
    heuristic: 'There are too many values to try every grouping, so the best may be missed.',
  },
  grouping: 'Grouping',
  regroup: 'Regroup the values',
  branch: (number: number) => `Branch ${number}`,
  branchOf: (value: string) => `Branch for ${value}`,
  noSplit: 'This sends every row the same way, so it is no split.',
};

export const check = {
  title: 'Why is mine different?',
  pruningTitle: 'Check my pruning figure',
  quantity: 'What you worked out',
  yours: 'Your figure',
  right: (exact: string) => `Right. In full it is ${exact}.`,
  rounding: (exact: string) =>
    `Right but for rounding: in full it is ${exact}. Rounding along the way can move the last digit.`,
  wrong: (exact: string) =>
    `It should be ${exact}, and no common slip gives yours. Compare your counts for each branch with those below.`,
  unreadable: () => 'Type a number such as 0.381, or a fraction such as 5/14.',
  slip: (causes: string[], exact: string) =>
    `${causes.length > 1 ? 'More than one thing gives your figure. ' : ''}${causes.join(' Or: ')} It should be ${exact}.`,
  slips: {
    nats: 'You used ln where log₂ belongs.',
    commonLog: 'You used log₁₀, the “log” key of a calculator, where log₂ belongs.',
    noComplement: 'You used the sum of the squared shares; Gini is 1 minus it.',
    accuracy: 'You used the share of the commonest class; the error is 1 minus it.',
    rarestClass:
      'You used the share of the rarest class; the error is that of all but the commonest.',
    errorCount:
      'That is a count of misclassified rows; divide it by the number of rows to get ours.',
    timesRows: 'That is the Gini gain times the number of rows, which rpart prints as “improve”.',
    sumOfSquares:
      'That is the sum of squared errors. It ranks splits the same way; divide it by the number of rows to get ours.',
    sampleVariance: 'You divided by n − 1; a tree divides by n.',
    deviation: 'You used the standard deviation; the variance is its square.',
    unweighted:
      'You took a plain mean of the branches; each must be weighted by its share of the rows.',
    withoutWeights: 'You counted each row once; it counts as much as its count, or weight, says.',
    withoutCosts: 'You used the true counts; each must first be multiplied by its class’s cost.',
    remainingForGain:
      'That is what remains after the split: the gain is the node’s own figure minus it.',
    giniIndexForGain: 'That is the Gini index. The Gini gain is the node’s Gini minus it.',
    gainForRemaining: 'That is the gain, not the weighted mean of the branches.',
    noKnownShare: 'You forgot to multiply the gain on the rows that have a value by ρ.',
    noCharge: 'You forgot to take the charge for thresholds from the gain.',
    gainForRatio: 'That is the gain; it must still be divided by the split information.',
    ratioForGain: 'That is the gain ratio, not the gain.',
    sign: 'You left out the minus sign before the sum.',
    natsInGain: 'You used ln for the gain, but log₂ for the split information.',
    natsInSplitInformation: 'You used ln for the split information, but log₂ for the gain.',
    commonLogInGain: 'You used log₁₀ for the gain, but log₂ for the split information.',
    commonLogInSplitInformation: 'You used log₁₀ for the split information, but log₂ for the gain.',
    nodeForKnown:
      'You subtracted from the figure of all the node’s rows, D; it must be that of the rows that have a value, D̃.',
    knownForNode: 'That is the figure of the rows that have a value, D̃, not of all the rows.',
    knownSplitInformation:
      'Your split information leaves out the rows that lack the value; they count as one more branch.',
    missingIgnored:
      'You left out the rows that lack the value: they give the gain its factor ρ, and the split information one more branch.',
    allLeaves: 'You divided by all the leaves; cutting gives up one fewer.',
    costForAllLeaves:
      'That is the whole cost added; it must still be divided by the leaves given up.',
    costNotShare: 'You counted in rows; here a cost is a share of all the training rows.',
    noRoot: 'That is the square of the standard error.',
    deviationForError: 'That is the standard deviation; you forgot to divide by N under the root.',
    foldsForRows: 'You divided by the number of folds; N is the number of rows.',
    limitForError: 'That is R plus the standard error.',
    cellsLessOne:
      'That is the cells less one; multiply the branches less one by the classes less one.',
    allCells:
      'That is the number of cells; multiply the branches less one by the classes less one.',
    continuity: 'You applied Yates’s continuity correction, which this test does without.',
    overObserved: 'You divided by the observed counts; divide by the expected ones.',
    notOverExpected: 'You forgot to divide each square by its expected count.',
    oneClass: 'You summed over one class only; every class of every branch has a term.',
    criticalForStatistic: 'That is the critical value from the table, with which Δ is compared.',
    noPenalty: 'That is the training error, without the penalty.',
    onePenalty: 'You added the penalty once; it is added for each leaf.',
    penaltyNotDivided:
      'You added the penalty after dividing by the rows; it counts as errors, above the line.',
    errorsNotDivided: 'That is the errors and penalties; they must still be divided by the rows.',
    rounding: 'You rounded along the way.',
  },
};

export const timeline = {
  first: 'Start of replay',
  back: 'Previous step',
  play: 'Play',
  pause: 'Pause',
  next: 'Next step',
  last: 'Finished tree',
  step: 'Replay step',
  position: (step: number, total: number) => `Step ${step} of ${total}`,
  grow: 'grow',
  prune: 'prune',
  invitation: 'Press Play to watch this tree grow, step by step.',
  visibleOnly: 'Only the unfolded nodes are replayed.',
  alpha: 'Alpha',
  alphaValue: (alpha: string, leaves: number) =>
    `α = ${alpha}: ${counted(leaves, 'leaf', 'leaves')}`,
  curve: 'Error against size',
};

export const sheet = {
  copy: 'Copy as Markdown',
  print: 'Print',
  more: (steps: number) => `Show more (${steps} to go)`,
  pending: 'Working it out…',
};

export const lessons = {
  title: 'Lessons',
  lesson: 'Lesson',
  back: 'Back',
  next: 'Next',
  nextLesson: 'Next lesson',
  finish: 'Finish',
  close: 'Leave the lesson',
  edit: 'Edit this lesson',
  addSlide: 'Add this view as a slide',
  yours: 'Your lessons…',
};

export const present = {
  start: 'Present',
  leave: 'Stop presenting',
  code: 'QR code',
  scan: 'Scan to open this step',
};
