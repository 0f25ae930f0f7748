// Every setting, once. Its flag is its name in kebab case, and its control and validation derive
// from its row. Its value is JSON, which is all that it needs to travel in links and files.

import type { ClassWeight } from './class-weight.ts';

export type SettingGroup =
  'data' | 'main' | 'splits' | 'limits' | 'pruning' | 'rows' | 'forest' | 'conventions';

interface Common {
  group: SettingGroup;
}

export type Definition = Common &
  (
    | { kind: 'choice'; values: readonly string[]; initial: string }
    | { kind: 'number'; min: number; max: number; whole: boolean; initial: number | null }
    | { kind: 'draw'; initial: 'sqrt' }
    | { kind: 'column' | 'class'; initial: null }
    | { kind: 'columns'; initial: null }
    | { kind: 'rows'; initial: null }
    | { kind: 'orders'; initial: null }
    | { kind: 'costs'; initial: null }
  );

function choice<const Values extends readonly [string, ...string[]]>(
  group: SettingGroup,
  ...values: Values
) {
  return { kind: 'choice', group, values, initial: values[0] as Values[number] } as const;
}

function number<Initial extends number | null>(
  group: SettingGroup,
  initial: Initial,
  { min = 0, max = Number.MAX_VALUE, whole = false } = {},
) {
  return { kind: 'number', group, initial, min, max, whole } as const;
}

function names<const Kind extends 'column' | 'class' | 'columns' | 'rows' | 'orders' | 'costs'>(
  group: SettingGroup,
  kind: Kind,
) {
  return { kind, group, initial: null } as const;
}

const WHOLE = { whole: true, max: 2 ** 31 - 1 };
const MEMBERS = { whole: true, min: 1, max: 10_000 };

/** How many features are drawn. */
export type Draw = number | 'sqrt' | 'all';

/** A choice starts on its first value, and null means none; presets then override both. */
export const definitions = {
  target: names('data', 'column'),
  features: names('data', 'columns'),
  ignore: names('data', 'columns'),
  categorical: names('data', 'columns'),
  numeric: names('data', 'columns'),
  /** By column: its values, from the least to the greatest. */
  ordered: names('data', 'orders'),
  weight: names('data', 'column'),
  classCounts: names('data', 'columns'),
  classWeight: names('data', 'costs'),
  positive: names('data', 'class'),
  /** A leaf answers the positive class where its rate reaches this. */
  cutoff: number('data', null, { max: 1 }),

  algorithm: choice('main', 'cart', 'id3', 'c45'),
  like: choice('main', 'textbook', 'weka', 'rpart', 'sklearn'),
  prune: choice(
    'main',
    'none',
    'pre',
    'reduced-error',
    'error-based',
    'cost-complexity',
    'chi-square',
    'penalty',
  ),

  criterion: choice('splits', 'gini', 'entropy', 'gain-ratio', 'variance', 'error'),
  branching: choice('splits', 'subset', 'multiway', 'one-vs-rest'),
  emptyBranches: choice('splits', 'keep', 'omit'),
  gainFilter: choice('splits', 'on', 'off'),
  /** `best-side`: each split learns which side suits its missing rows, as scikit-learn's do. */
  missing: choice('splits', 'surrogate', 'fractional', 'impute', 'drop', 'best-side'),
  prefer: names('splits', 'columns'),
  oblique: choice('splits', 'off', 'linear', 'quadratic'),
  /** `by-hand`: a node splits only where a per-node choice says so. */
  growth: choice('splits', 'automatic', 'by-hand', 'optimal'),
  /** In seconds, for the search for the best tree. */
  timeLimit: number('splits', null),

  maxDepth: number('limits', null, WHOLE),
  maxLeaves: number('limits', null, { ...WHOLE, min: 1 }),
  minSplit: number('limits', null),
  minLeaf: number('limits', null),
  minGain: number('limits', null),

  onEqual: choice('pruning', 'larger', 'smaller'),
  confidence: number('pruning', 0.25, { min: 1e-6, max: 0.5 }),
  raising: choice('pruning', 'on', 'off'),
  alpha: number('pruning', null),
  cp: number('pruning', null),
  cost: choice('pruning', 'impurity', 'errors'),
  oneSe: choice('pruning', 'off', 'on'),
  significance: number('pruning', 0.05, { min: 1e-9, max: 0.999 }),
  penalty: number('pruning', 0.5, { max: 1e12 }),

  /** Below 1, a share of the rows; otherwise a count. */
  validation: number('rows', null),
  test: number('rows', null),
  validationRows: names('rows', 'rows'),
  testRows: names('rows', 'rows'),
  folds: number('rows', 10, { whole: true, min: 2, max: 1000 }),
  seed: number('rows', 1, WHOLE),

  /** The members of a forest. With any, the settings' own tree is the open one. */
  trees: number('forest', null, MEMBERS),
  featuresPerSplit: { kind: 'draw', group: 'forest', initial: 'sqrt' } as const,
  bootstrap: choice('forest', 'on', 'off'),
  /** The member that is open, from 1; the first, if none is named. */
  member: number('forest', null, MEMBERS),

  /** Whether a split that gains nothing is made. */
  zeroGain: choice('conventions', 'split', 'stop'),
  /** `raw-midpoint` keeps floating-point noise; `lower-value` is a value of the training rows. */
  thresholdAt: choice('conventions', 'midpoint', 'raw-midpoint', 'lower-value', 'round'),
  /** The side for a value exactly on a threshold: `first` is `<=`, `second` is `<`. */
  onThreshold: choice('conventions', 'first', 'second'),
  /** Takes log₂(thresholds tried) / weight from a numeric feature's gain. */
  thresholdCharge: choice('conventions', 'off', 'on'),
  /** Raises a numeric split's least side to a tenth of the weight per class, up to 25. */
  scaledMinLeaf: choice('conventions', 'off', 'on'),
  /** Numbers this close are never separated. */
  minGap: number('conventions', 0),
  /** Scores, and weights, this close are equal. */
  tolerance: number('conventions', 1e-9, { min: 1e-12, max: 0.01 }),
  /** How far below the average gain a feature may be and still pass the filter. */
  filterSlack: number('conventions', 0),
  /** Whether a feature with at least 0.3 values a row counts in the average gain. */
  averageManyValued: choice('conventions', 'on', 'off'),
  /** Whose categories and classes count as existing: the training rows', or the whole table's. */
  valuesFrom: choice('conventions', 'training', 'table'),
  /** Stops fractional rows at a weight of one, and passes over one-class features. */
  fractionalStops: choice('conventions', 'on', 'off'),
  /** Cuts every subtree that saves no training errors, before any pruning. */
  collapse: choice('conventions', 'off', 'on'),
  /** Extra pessimistic errors allowed to the smaller tree in error-based pruning. */
  pruneSlack: number('conventions', 0),
  /** Where surrogates are sought: for features with missing training values, or at every split. */
  surrogatesFor: choice('conventions', 'missing', 'all'),
  maxSurrogates: number('conventions', 5, { whole: true, max: 100 }),
  /** Whether a categorical surrogate with fewer than two disagreeing rows is kept. */
  perfectSurrogates: choice('conventions', 'keep', 'drop'),
  /** A row with no usable value: heaviest branch, the same but staying on a draw, or all mixed. */
  unrouted: choice('conventions', 'heaviest', 'heaviest-or-stay', 'blend'),
  /** Whether rows that lack every feature are trained on. */
  blankRows: choice('conventions', 'keep', 'drop'),
  /** With over two classes, every two-way grouping is tried up to this many values. */
  exhaustiveUpTo: number('conventions', 12, { whole: true, min: 2, max: 24 }),
  /** `ordered` tries only cuts of the ordered values, even where `minLeaf` rules the best out. */
  subsets: choice('conventions', 'exact', 'ordered'),
} satisfies Record<string, Definition>;

export type SettingName = keyof typeof definitions;

type ValueOf<D extends Definition> = D extends { kind: 'choice' }
  ? D['initial']
  : D extends { kind: 'draw' }
    ? Draw
    : D extends { kind: 'number' }
      ? number | Extract<D['initial'], null>
      : D extends { kind: 'column' | 'class' }
        ? string | null
        : D extends { kind: 'columns' }
          ? string[] | null
          : D extends { kind: 'orders' }
            ? Record<string, string[]> | null
            : D extends { kind: 'costs' }
              ? ClassWeight | null
              : number[] | null;

export type Settings = { [Name in SettingName]: ValueOf<(typeof definitions)[Name]> };

export const settingNames = Object.keys(definitions) as SettingName[];
