// What Practise asks, and what it tells the student beforehand.

import { counted } from '../counted.ts';

export const asks = {
  stop: 'Does growth stop here?',
  impurity: (name: string) => `${name} of this node`,
  of: (figure: string, what: string) => `${figure}, ${what}`,
  knownRows: 'rows that have a value',
  trial: { numeric: 'Which threshold is best?', categorical: 'Which grouping is best?' },
  split: 'Which split does it take?',
  answer: 'What does this leaf answer?',
  answerIfCut: 'If it were cut, what would it answer?',
  answerUnsplit: 'As a leaf, what would the root answer?',
  answerOf: (branch: string) => `As a leaf, what would ${branch} answer?`,
  validation: (regression: boolean, rows: string) =>
    regression
      ? 'The whole tree’s validation RMSE'
      : `Validation rows that the whole tree gets right, of ${rows}`,
  way: { asLeaf: 'With a leaf here', asSubtree: 'With the split' },
  costAsLeaf: 'R(t), its cost as a leaf',
  costOfSubtree: 'R(Tₜ), the cost of its leaves',
  link: 'g(t), the cost added for each leaf given up',
  critical: (percent: string) => `Critical value at ${percent}%`,
  splitOrNot: 'Is the split made?',
  cutOrKeep: 'Cut or keep?',
};

export const ways = {
  asLeaf: 'with a leaf here',
  asSubtree: 'with the split',
  asRaised: 'with the largest branch raised',
};

export const options = {
  goOn: 'No, look for a split',
  stop: 'Yes, it is a leaf',
  noSplit: 'None: it is a leaf',
  pre: { keep: 'Split', cut: 'Leave it a leaf' },
  post: { keep: 'Keep', cut: 'Cut' },
  raise: 'Raise the largest branch',
};

export const given = {
  split: 'This split is given.',
  leaf: 'It is given that this node is a leaf.',
  draw: {
    larger: 'On a draw, the larger tree is taken.',
    smaller: 'On a draw, the smaller tree is taken.',
  },
  collapse: 'Before any other pruning, a subtree has to save training errors.',
  slack: (slack?: string) =>
    slack ? `A smaller tree may have ${slack} more.` : 'On a draw, the smaller tree is taken.',
  weakest: 'This node is now that weakest link.',
  upperLimit: (confidence: number) =>
    `A leaf with E errors in N rows counts as N × U. For E = 0, U = 1 − ${confidence}^(1/N). From E = 1 it is as below, or 1 if f ≥ 1, where f = (E + ½) / N and z is the upper ${confidence} point of the normal distribution${confidence === 0.25 ? ', 0.674' : ''}. In between, it is interpolated.`,
};

export const rules = {
  maxDepth: (limit: number) => `A node at depth ${limit} is a leaf; the root’s depth is 0.`,
  maxLeaves: (limit: number) =>
    `The tree has at most ${counted(limit, 'leaf', 'leaves')}, and the splits that gain most come first.`,
  minSplit: (limit: number) => `A node needs ${counted(limit, 'row')} to be split.`,
  minLeaf: (limit: number) => `A split needs two branches with ${counted(limit, 'row')} or more.`,
  minGain: (limit: number) => `A split must gain at least ${limit}.`,
  zeroGainStops: 'A split that gains nothing is not made.',
  zeroGainSplits: 'The best split is made even if it gains nothing.',
  missing: {
    fractional:
      'A feature is scored on the rows that have a value, and its gain multiplied by their share, ρ. The other rows go down every branch, in part.',
    surrogate:
      'A feature is scored on the rows that have a value, and its gain multiplied by their share, ρ. The other rows follow a surrogate split, which is given.',
    impute: 'Missing values are filled in first.',
    drop: 'Rows with a missing value are left out.',
    'best-side': 'Rows without a value join the branch where the split then scores best.',
  },
  figures: 'Type decimals to three places, or fractions such as 5/14. Any tied choice is right.',
};

export const refusals = {
  optimal:
    'The best tree is found by a search through very many trees, which cannot be done by hand. Set Growth back to automatic to practise.',
  forest:
    'A forest’s trees are drawn at random, so they cannot be worked out by hand. Go back to one tree to practise.',
  oblique:
    'Combinations of features are found by a numerical search, which cannot be done by hand. Turn oblique splits off to practise.',
  rows: (rows: number, most: number) =>
    `This would take ${counted(rows, 'row')}, and at most ${most} can be worked through by hand. Use a smaller table, or draw one from this with Teach › Homework.`,
  features: (features: number, most: number) =>
    `The table has ${features} features, and at most ${most} can be scored by hand. Untick some columns.`,
  nodes: (most: number) =>
    `The tree has over ${most} nodes, too many to work out by hand. Set a maximum depth.`,
  noSuchNode: 'The node that this exercise is about is not in the tree.',
  nothingToPrune: 'There is nothing to prune here. Choose a pruning method, or practise growing.',
  nothingHere: 'Nothing is decided at this node.',
  noTable: 'This tree came without its rows, so there is nothing to work from.',
};
