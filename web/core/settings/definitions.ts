// Every setting, once. Its flag is its name in kebab case, and its control, validation and place
// in a link derive from its row. `id` is that place: never change or reuse one, and only ever
// append to `values`.

export type SettingGroup =
  'data' | 'main' | 'splits' | 'limits' | 'pruning' | 'rows' | 'conventions';

interface Common {
  id: number;
  group: SettingGroup;
}

export type Definition = Common &
  (
    | { kind: 'choice'; values: readonly string[]; initial: string }
    | { kind: 'number'; min: number; max: number; whole: boolean; initial: number | null }
    | { kind: 'column'; initial: null }
    | { kind: 'columns'; initial: null }
    | { kind: 'rows'; initial: null }
  );

function choice<const Values extends readonly [string, ...string[]]>(
  id: number,
  group: SettingGroup,
  ...values: Values
) {
  return { kind: 'choice', id, group, values, initial: values[0] as Values[number] } as const;
}

function number<Initial extends number | null>(
  id: number,
  group: SettingGroup,
  initial: Initial,
  { min = 0, max = Number.MAX_VALUE, whole = false } = {},
) {
  return { kind: 'number', id, group, initial, min, max, whole } as const;
}

function names<const Kind extends 'column' | 'columns' | 'rows'>(
  id: number,
  group: SettingGroup,
  kind: Kind,
) {
  return { kind, id, group, initial: null } as const;
}

const WHOLE = { whole: true, max: 2 ** 31 - 1 };

/** A choice starts on its first value, and null means none; presets then override both. */
export const definitions = {
  target: names(0, 'data', 'column'),
  features: names(1, 'data', 'columns'),
  ignore: names(2, 'data', 'columns'),
  categorical: names(3, 'data', 'columns'),
  numeric: names(4, 'data', 'columns'),

  algorithm: choice(5, 'main', 'cart', 'id3', 'c45'),
  like: choice(6, 'main', 'textbook', 'weka', 'rpart', 'sklearn'),
  prune: choice(7, 'main', 'none', 'pre', 'reduced-error', 'error-based', 'cost-complexity'),

  criterion: choice(8, 'splits', 'gini', 'entropy', 'gain-ratio', 'variance'),
  branching: choice(9, 'splits', 'subset', 'multiway', 'one-vs-rest'),
  emptyBranches: choice(10, 'splits', 'keep', 'omit'),
  gainFilter: choice(11, 'splits', 'on', 'off'),
  /** `best-side`: each split learns which side suits its missing rows, as scikit-learn's do. */
  missing: choice(12, 'splits', 'surrogate', 'fractional', 'impute', 'drop', 'best-side'),
  prefer: names(13, 'splits', 'columns'),
  oblique: choice(14, 'splits', 'off', 'linear', 'quadratic'),
  /** `by-hand`: a node splits only where a per-node choice says so. */
  growth: choice(15, 'splits', 'automatic', 'by-hand'),

  maxDepth: number(16, 'limits', null, WHOLE),
  maxLeaves: number(17, 'limits', null, { ...WHOLE, min: 1 }),
  minSplit: number(18, 'limits', null),
  minLeaf: number(19, 'limits', null),
  minGain: number(20, 'limits', null),

  onEqual: choice(21, 'pruning', 'larger', 'smaller'),
  confidence: number(22, 'pruning', 0.25, { min: 1e-6, max: 0.5 }),
  raising: choice(23, 'pruning', 'on', 'off'),
  alpha: number(24, 'pruning', null),
  cp: number(25, 'pruning', null),
  cost: choice(26, 'pruning', 'impurity', 'errors'),

  /** Below 1, a share of the rows; otherwise a count. */
  validation: number(27, 'rows', null),
  test: number(28, 'rows', null),
  validationRows: names(29, 'rows', 'rows'),
  testRows: names(30, 'rows', 'rows'),
  folds: number(31, 'rows', 10, { whole: true, min: 2, max: 1000 }),
  seed: number(32, 'rows', 1, WHOLE),

  /** Whether a split that gains nothing is made. */
  zeroGain: choice(33, 'conventions', 'split', 'stop'),
  /** `raw-midpoint` keeps floating-point noise; `lower-value` is a value of the training rows. */
  thresholdAt: choice(34, 'conventions', 'midpoint', 'raw-midpoint', 'lower-value'),
  /** The side for a value exactly on a threshold: `first` is `<=`, `second` is `<`. */
  onThreshold: choice(35, 'conventions', 'first', 'second'),
  /** Takes log₂(thresholds tried) / weight from a numeric feature's gain. */
  thresholdCharge: choice(36, 'conventions', 'off', 'on'),
  /** Raises a numeric split's least side to a tenth of the weight per class, up to 25. */
  scaledMinLeaf: choice(37, 'conventions', 'off', 'on'),
  /** Numbers this close are never separated. */
  minGap: number(38, 'conventions', 0),
  /** Scores, and weights, this close are equal. */
  tolerance: number(39, 'conventions', 1e-9, { min: 1e-12, max: 0.01 }),
  /** How far below the average gain a feature may be and still pass the filter. */
  filterSlack: number(40, 'conventions', 0),
  /** Whether a feature with at least 0.3 values a row counts in the average gain. */
  averageManyValued: choice(41, 'conventions', 'on', 'off'),
  /** Whose categories and classes count as existing: the training rows', or the whole table's. */
  valuesFrom: choice(42, 'conventions', 'training', 'table'),
  /** Stops fractional rows at a weight of one, and passes over one-class features. */
  fractionalStops: choice(43, 'conventions', 'on', 'off'),
  /** Cuts every subtree that saves no training errors, before any pruning. */
  collapse: choice(44, 'conventions', 'off', 'on'),
  /** Extra pessimistic errors allowed to the smaller tree in error-based pruning. */
  pruneSlack: number(45, 'conventions', 0),
  /** Where surrogates are sought: for features with missing training values, or at every split. */
  surrogatesFor: choice(46, 'conventions', 'missing', 'all'),
  maxSurrogates: number(47, 'conventions', 5, { whole: true, max: 100 }),
  /** Whether a categorical surrogate with fewer than two disagreeing rows is kept. */
  perfectSurrogates: choice(48, 'conventions', 'keep', 'drop'),
  /** A row with no usable value: heaviest branch, the same but staying on a draw, or all mixed. */
  unrouted: choice(49, 'conventions', 'heaviest', 'heaviest-or-stay', 'blend'),
  /** Whether rows that lack every feature are trained on. */
  blankRows: choice(50, 'conventions', 'keep', 'drop'),
  /** With over two classes, every two-way grouping is tried up to this many values. */
  exhaustiveUpTo: number(51, 'conventions', 12, { whole: true, min: 2, max: 24 }),
} satisfies Record<string, Definition>;

export type SettingName = keyof typeof definitions;

type ValueOf<D extends Definition> = D extends { kind: 'choice' }
  ? D['initial']
  : D extends { kind: 'number' }
    ? number | Extract<D['initial'], null>
    : D extends { kind: 'column' }
      ? string | null
      : D extends { kind: 'columns' }
        ? string[] | null
        : number[] | null;

export type Settings = { [Name in SettingName]: ValueOf<(typeof definitions)[Name]> };

export const settingNames = Object.keys(definitions) as SettingName[];
