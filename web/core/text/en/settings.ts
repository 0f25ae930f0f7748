import type {
  definitions,
  SettingGroup,
  SettingName,
  Settings,
} from '../../settings/definitions.ts';

export interface SettingText {
  label: string;
  help: string;
  values?: Record<string, string>;
}

type SettingTexts = {
  [Name in SettingName]: SettingText &
    ((typeof definitions)[Name] extends { kind: 'choice' }
      ? { values: Record<Settings[Name] & string, string> }
      : unknown);
};

const onOff = { on: 'On', off: 'Off' };

export const texts: SettingTexts & { groups: Record<SettingGroup, string> } = {
  groups: {
    data: 'Data',
    main: 'Method',
    splits: 'Splits',
    limits: 'Limits',
    pruning: 'Pruning',
    rows: 'Held-out rows',
    forest: 'Forest',
    conventions: 'Conventions',
  },
  target: { label: 'Target', help: 'The column to predict.' },
  features: { label: 'Features', help: 'The only columns that the tree may ask about.' },
  ignore: { label: 'Ignored columns', help: 'Columns that the tree may not ask about.' },
  categorical: {
    label: 'Categorical columns',
    help: 'Columns to read as categories, even if they hold numbers.',
  },
  numeric: { label: 'Numeric columns', help: 'Columns to read as numbers.' },
  weight: { label: 'Weight', help: 'A column that says how many rows each row counts as.' },
  classCounts: {
    label: 'Class counts',
    help: 'A column of counts for each class, in place of a target.',
  },
  classWeight: {
    label: 'Costs',
    help: 'What an error on a class costs, as bad=5; or balanced, for equal weight to every class.',
  },
  positive: {
    label: 'Positive class',
    help: 'Of two classes, the one that is looked for. Leaves then show its rate and lift.',
  },
  cutoff: {
    label: 'Cut-off',
    help: 'A leaf answers the positive class when its rate reaches this, such as 0.2.',
  },
  ordered: {
    label: 'Ordered columns',
    help: 'A column’s values from least to greatest, such as size=low,mid,high. Two-way splits keep the order.',
  },
  algorithm: {
    label: 'Algorithm',
    help: 'How each question is chosen, and how it branches.',
    values: { cart: 'CART', id3: 'ID3', c45: 'C4.5' },
  },
  like: {
    label: 'Conventions of',
    help: 'Follow the textbooks, or the defaults and conventions of another program.',
    values: { textbook: 'Textbook', weka: 'Weka', rpart: 'rpart', sklearn: 'scikit-learn' },
  },
  prune: {
    label: 'Pruning',
    help: 'Cuts branches that are unlikely to hold for new rows.',
    values: {
      none: 'None',
      pre: 'Pre-pruning',
      'reduced-error': 'Reduced-error',
      'error-based': 'Error-based (C4.5)',
      'cost-complexity': 'Cost-complexity (CART)',
      'chi-square': 'Chi-square test',
      penalty: 'Penalty for each leaf',
    },
  },
  criterion: {
    label: 'Criterion',
    help: 'The score by which splits are compared.',
    values: {
      gini: 'Gini index',
      entropy: 'Information gain',
      'gain-ratio': 'Gain ratio',
      variance: 'Variance',
      error: 'Classification error',
    },
  },
  branching: {
    label: 'Branching',
    help: 'How categories go to branches.',
    values: {
      subset: 'Subsets (Breiman, rpart)',
      multiway: 'Multiway (Zhou Zhihua)',
      'one-vs-rest': 'One vs rest (Li Hang)',
    },
  },
  emptyBranches: {
    label: 'Empty branches',
    help: 'Whether a value that no row at the node has still gets a branch.',
    values: { keep: 'Keep', omit: 'Omit' },
  },
  gainFilter: {
    label: 'Average-gain filter',
    help: 'Compares gain ratios only among features of at least average gain.',
    values: onOff,
  },
  missing: {
    label: 'Missing values',
    help: 'What training does with a row that lacks the value asked for.',
    values: {
      surrogate: 'Surrogate splits',
      fractional: 'Every branch, weighted',
      impute: 'Fill with mean or mode',
      drop: 'Drop the row',
      'best-side': 'The side that scores best',
    },
  },
  prefer: {
    label: 'Ties go to',
    help: 'Columns that win a tie, in order; otherwise the leftmost does.',
  },
  oblique: {
    label: 'Multivariate splits',
    help: 'Lets one question combine several numeric features.',
    values: { off: 'Off', linear: 'Slanted (linear)', quadratic: 'Curved (quadratic)' },
  },
  growth: {
    label: 'Growth',
    help: 'By hand, a node splits only where you choose a split. The best possible tree has the fewest training errors within the limits.',
    values: { automatic: 'Automatic', 'by-hand': 'By hand', optimal: 'Best possible' },
  },
  timeLimit: {
    label: 'Time limit',
    help: 'Seconds after which the search ends on the best tree so far.',
  },
  maxDepth: { label: 'Maximum depth', help: 'The most questions on the way to any leaf.' },
  maxLeaves: {
    label: 'Maximum leaves',
    help: 'The best splits are made first.',
  },
  minSplit: { label: 'Minimum rows to split', help: 'A node with fewer rows becomes a leaf.' },
  minLeaf: {
    label: 'Minimum rows in a leaf',
    help: 'A split needs two branches with at least this many rows.',
  },
  minGain: { label: 'Minimum gain', help: 'A split that gains less is not made.' },
  onEqual: {
    label: 'On equal accuracy',
    help: 'The tree that is kept when validation accuracy is the same either way.',
    values: { larger: 'Keep the larger tree', smaller: 'Keep the smaller tree' },
  },
  confidence: { label: 'Confidence', help: 'The lower it is, the more is pruned.' },
  raising: {
    label: 'Subtree raising',
    help: 'Lets a node’s heaviest branch take its place.',
    values: onOff,
  },
  alpha: { label: 'Alpha', help: 'The cost of each leaf; without it, cross-validation chooses.' },
  cp: { label: 'Complexity (cp)', help: 'Alpha as a share of the root’s cost.' },
  cost: {
    label: 'Cost',
    help: 'What is weighed against the number of leaves.',
    values: { impurity: 'Impurity', errors: 'Errors' },
  },
  oneSe: {
    label: 'One-standard-error rule',
    help: 'Cross-validation takes the smallest tree within one standard error of the best.',
    values: onOff,
  },
  significance: { label: 'Significance', help: 'The lower it is, the more is pruned.' },
  penalty: { label: 'Penalty', help: 'The errors that each leaf counts as.' },
  validation: {
    label: 'Validation share',
    help: 'Rows held out to steer pruning: a share such as 0.3, or a count.',
  },
  test: {
    label: 'Test share',
    help: 'Rows held out only to judge the tree: a share such as 0.2, or a count.',
  },
  validationRows: {
    label: 'Validation rows',
    help: 'Row numbers from 1, such as 4,5,11-15, that steer pruning.',
  },
  testRows: {
    label: 'Test rows',
    help: 'Row numbers from 1, such as 4,5,11-15, that only judge the tree.',
  },
  folds: { label: 'Folds', help: 'How many parts cross-validation divides the rows into.' },
  seed: { label: 'Seed', help: 'The same seed always draws the same rows.' },
  trees: {
    label: 'Trees',
    help: 'Grows so many trees, each on its own sample, and lets them vote.',
  },
  featuresPerSplit: {
    label: 'Features per split',
    help: 'How many features are drawn at each node. With all of them, the forest is plain bagging.',
  },
  bootstrap: {
    label: 'Bootstrap',
    help: 'Whether each tree draws its rows with replacement, or has every row once.',
    values: onOff,
  },
  member: { label: 'Open tree', help: 'The tree of the forest that pictures and code show.' },
  zeroGain: {
    label: 'At zero gain',
    help: 'Whether a split that gains nothing is made, as XOR needs.',
    values: { split: 'Split', stop: 'Stop' },
  },
  thresholdAt: {
    label: 'Threshold position',
    help: 'Where a threshold lies between two neighbouring values.',
    values: {
      midpoint: 'Midpoint',
      'raw-midpoint': 'Midpoint, unrounded',
      'lower-value': 'A training value below it',
      round: 'The roundest number',
    },
  },
  onThreshold: {
    label: 'On the threshold',
    help: 'The branch taken by a value exactly equal to the threshold.',
    values: { first: 'First (≤)', second: 'Second (<)' },
  },
  thresholdCharge: {
    label: 'Charge for thresholds',
    help: 'Lowers a numeric feature’s gain for each threshold tried, as J48 does.',
    values: onOff,
  },
  scaledMinLeaf: {
    label: 'Scaled minimum leaf',
    help: 'Each side of a numeric split needs a tenth of the rows per class, up to 25.',
    values: onOff,
  },
  minGap: { label: 'Minimum gap', help: 'Numbers this close are never separated.' },
  tolerance: { label: 'Tie tolerance', help: 'Scores or weights this close count as equal.' },
  filterSlack: {
    label: 'Filter slack',
    help: 'How far below the average gain a feature may be and still pass.',
  },
  averageManyValued: {
    label: 'Average many-valued features',
    help: 'Whether a feature with at least 0.3 values a row counts in the average gain.',
    values: onOff,
  },
  valuesFrom: {
    label: 'Values come from',
    help: 'The rows that decide which categories and classes exist.',
    values: { training: 'Training rows', table: 'The whole table' },
  },
  fractionalStops: {
    label: 'Stops for missing values',
    help: 'Stops at a weight of one row, and passes over features known for one class only.',
    values: onOff,
  },
  collapse: {
    label: 'Collapse',
    help: 'Before pruning, cuts every subtree that saves no training errors.',
    values: onOff,
  },
  pruneSlack: {
    label: 'Pruning slack',
    help: 'Extra estimated errors allowed to the smaller tree.',
  },
  surrogatesFor: {
    label: 'Seek surrogates',
    help: 'The splits for which stand-in questions are sought.',
    values: { missing: 'Where training values are missing', all: 'At every split' },
  },
  maxSurrogates: {
    label: 'Maximum surrogates',
    help: 'The most stand-in questions kept for one split.',
  },
  perfectSurrogates: {
    label: 'Near-perfect surrogates',
    help: 'Whether a categorical surrogate that disagrees on fewer than two rows is kept.',
    values: { keep: 'Keep', drop: 'Drop' },
  },
  unrouted: {
    label: 'Unknown at prediction',
    help: 'Where a row goes when its value is missing or was never seen.',
    values: {
      heaviest: 'Heaviest branch',
      'heaviest-or-stay': 'Heaviest branch, or stay on a draw',
      blend: 'Blend all branches',
    },
  },
  blankRows: {
    label: 'Blank rows',
    help: 'Whether rows that lack every feature are trained on.',
    values: { keep: 'Keep', drop: 'Drop' },
  },
  exhaustiveUpTo: {
    label: 'Try every grouping up to',
    help: 'With over two classes, every two-way grouping is tried up to this many values.',
  },
  subsets: {
    label: 'Grouping search',
    help: 'Under a least leaf size, the best two groups may not be a cut of the values in order.',
    values: { exact: 'Exact', ordered: 'Only cuts in order' },
  },
};

export const notices = {
  settingUnknown: (name: string) => `There is no setting called “${name}”.`,
  settingNotAChoice: (name: SettingName, given: string, values: string[]) =>
    `${texts[name].label} cannot be “${given}”. Choose from: ${values.join(', ')}.`,
  settingOutOfRange: (
    name: SettingName,
    given: string,
    { min, max, whole }: { min: number; max: number | null; whole: boolean },
  ) =>
    `${texts[name].label} cannot be “${given}”. Give a ${whole ? 'whole ' : ''}number ${max === null ? `of at least ${min}` : `from ${min} to ${max}`}.`,
  settingNotColumns: (name: SettingName, given: string) =>
    `${texts[name].label} cannot be “${given}”. Give columns by name.`,
  notHeldOut: (name: SettingName, given: string) =>
    `${texts[name].label} cannot be “${given}”. Give a share (20%), a count (50), or row numbers (4, 5, 11-15).`,
  settingsOverruled: (names: SettingName[]) =>
    `That choice also changed: ${names.map((name) => texts[name].label).join(', ')}. Undo brings yours back.`,
  settingNotCosts: (given: string) =>
    `Costs cannot be “${given}”. Give a class and its cost, as bad=5, or only “balanced” (--class-weight).`,
  costOutOfRange: (label: string, given: string) =>
    `An error on “${label}” cannot cost “${given}”. Give a number from 0.000001 to 1,000,000.`,
  costsNeedClasses: (target: string) =>
    `Costs are for classes, but “${target}” is a number. Leave them out (--class-weight), or treat it as a category (--categorical).`,
  noClassToCost: (given: string, target: string, classes: string[], more: boolean) =>
    `“${given}” has a cost, but is no class of “${target}”. Give one cost at a time (--class-weight), to any of: ${classes.join(', ')}${more ? ', …' : '.'}`,
  settingNotOrders: (given: string) =>
    `“${given}” is no order. Give a column and its values from least to greatest, such as size=low,mid,high.`,
  valueTwiceInOrder: (column: string, value: string) =>
    `“${value}” comes twice in the order of “${column}”.`,
  valueNotInOrder: (column: string, value: string, more: number) =>
    `The order of “${column}” lacks its value “${value}”${more ? ` and ${more} more` : ''}. List every value, or make the column a plain category.`,
  settingNotRows: (name: SettingName, given: string) =>
    `${texts[name].label} cannot be “${given}”. Give row numbers from 1, such as 4,5,11-15.`,
};
