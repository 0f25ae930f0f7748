/** `coefficient` times the product of one or two features, multiplied left to right. */
export interface Term {
  coefficient: number;
  features: string[];
}

/** True goes to the first child. */
export interface ThresholdTest {
  op: '<=' | '<';
  threshold: number;
  /** Significant digits that it takes to separate the same rows, where six are too few. */
  digits?: number;
  /** The feature holds dates. It follows from the schema, and is only for printing. */
  date?: true;
}

/** A value in `groups[i]` goes to child `i`. A value in no group counts as missing. */
export interface CategoryTest {
  op: 'in';
  groups: string[][];
}

/** The first child takes rows whose terms, added in order, come to at most `threshold`. */
export interface ObliqueTest {
  op: 'oblique';
  terms: Term[];
  threshold: number;
}

export type Test = ThresholdTest | CategoryTest | ObliqueTest;

export interface Question {
  /** Null for an oblique test, which names its own features. */
  feature: string | null;
  test: Test;
}

export interface Surrogate extends Question {
  /** A true threshold test goes to the second child. */
  reversed: boolean;
  agree: number;
  adj: number;
  /** Training rows that it sent on. */
  routed: number;
}

/**
 * A row takes the branch that the test gives, after the tree's `fills`; else that of the first
 * surrogate to give one; else all branches if the tree blends; else `fallback`.
 */
export interface Split extends Question {
  surrogates: Surrogate[];
  /** Null: the row stays here and takes this node's prediction. */
  fallback: number | null;
  /** Weight of the training rows here that lacked the tested value. */
  missingWeight: number;
}

export const stopReasons = [
  'pure',
  'empty',
  'no-split',
  'no-gain',
  'max-depth',
  'max-leaves',
  'min-split',
  'min-leaf',
  'min-gain',
  'light',
  'chosen',
  'undecided',
  'refilled',
] as const;
/**
 * Why growth made a leaf. `no-split`: no feature separates the rows. `light`: fractional rows that
 * weigh one row or less. `chosen`: the user made it a leaf. `undecided`: it awaits a choice, or a
 * later step of a replay. `refilled`: it was pure or empty until subtree raising sent more rows.
 */
export type StopReason = (typeof stopReasons)[number];

export const decisionKinds = [
  'pre',
  'reduced-error',
  'collapse',
  'error-based',
  'cost-complexity',
  'chi-square',
  'penalty',
] as const;
export const verdicts = ['keep', 'cut', 'raise'] as const;

/**
 * One pruning decision. What `asLeaf` and `asSubtree` measure depends on the kind:
 * - pre, reduced-error: validation rows that the whole tree gets right, out of `rows`
 *   (in regression, the whole tree's RMSE on them);
 * - collapse: this node's training errors;
 * - error-based: this node's pessimistic errors, `asRaised` with its heaviest child in its place;
 * - cost-complexity: this node's cost, and `alpha` the cost saved for each leaf given up;
 * - chi-square: the critical value, and the statistic of this node's branches;
 * - penalty: this node's errors and its leaves' penalties, over its rows.
 */
export interface Decision {
  node: number;
  kind: (typeof decisionKinds)[number];
  verdict: (typeof verdicts)[number];
  asLeaf: number;
  asSubtree: number;
  asRaised?: number;
  rows?: number;
  alpha?: number;
  /** Leaves of the whole tree afterwards. */
  leaves: number;
}

/** Who settled a node: its split, its being a leaf, or its class among tied ones. */
export type Origin = 'greedy' | 'user' | 'lesson' | 'optimal';

/** Answer the class of this index wherever its rate reaches `rate`. */
export interface Cutoff {
  positive: number;
  rate: number;
}

export interface TreeNode {
  id: number;
  /** -1 at the root. */
  parent: number;
  depth: number;
  weight: number;
  /** Share of the root's weight. */
  coverage: number;
  /** By class; like `rates` and `lifts`, empty in regression. */
  counts: number[];
  rates: number[];
  /** Each class's rate here over its rate at the root. */
  lifts: number[];
  /** A class, or the mean. */
  prediction: string | number;
  /** Where that is a cut-off's answer. */
  cutoff?: Cutoff;
  /** Classes as heavy as the predicted one, itself included, when there are several. */
  tiedClasses: string[];
  /** By the tree's own measure. */
  impurity: number;
  entropy: number;
  gini: number;
  variance: number;
  /** Standard deviation, in regression. */
  spread: number;
  /** Absent from a node that growth made a leaf; a cut node keeps it. */
  split?: Split;
  /** One for each branch of `split`: ghosts when `cut` is set. */
  children: number[];
  /** Pruning made this node a leaf. */
  cut: boolean;
  /** It lies beneath a cut. */
  ghost: boolean;
  stop?: StopReason;
  /** Other features that scored as well as the one taken. */
  ties: number;
  origin: Origin;
  /** A per-node choice applied here: the user's, or a lesson's. */
  chosen: boolean;
  /** Pruning put a descendant's split in the place of this node's own. */
  raised: boolean;
  /** The last pruning decision about this node. */
  decision?: Decision;
}

/**
 * One branch taken. `branch` is `<=` or `>` under a threshold or oblique test (whose feature is
 * null), and otherwise any one value of the branch's group.
 */
export interface PathStep {
  feature: string | null;
  branch: string;
}
export type Path = PathStep[];

/** What the user decided at the node that `path` leads to. */
export interface Choice {
  path: Path;
  leaf?: true;
  /** Without a test, the feature's best one is taken; a null feature means the oblique search. */
  split?: { feature: string | null; test?: Test };
  /** The class to predict among tied ones. */
  label?: string;
  /** Under `best-side`, the branch for rows without the value, if not the one that gains most. */
  missing?: number;
  /** Absent for the user's own. */
  origin?: 'lesson';
}

/** The least that describes a node; the engine works out the rest. */
export interface NodeOutline {
  /** Classification. An inner node may omit them where they are the sum of its children's. */
  counts?: number[];
  /** Regression, on the same terms. */
  moments?: { weight: number; mean: number; variance: number };
  /** The predicted class, needed only where it is not the first of the heaviest. */
  label?: string;
  split?: Split;
  /** Indexes into the outline, each above this node's own. */
  children?: number[];
  cut?: boolean;
  stop?: StopReason;
  ties?: number;
  chosen?: boolean;
  /** Absent where `chosen` tells: a choice, or else the greedy search. */
  origin?: 'optimal';
  raised?: boolean;
  decision?: Omit<Decision, 'node'>;
}

export const measures = ['entropy', 'gini', 'variance', 'error'] as const;
export type Measure = (typeof measures)[number];

/** A tree without its table: what files and links hold. */
export interface TreeOutline {
  measure: Measure;
  /** Missing values mix all branches by their training weights. */
  blend: boolean;
  /** What imputation puts in place of each feature's missing values. */
  fills: [feature: string, value: string | number][];
  /** By class: what an error on it costs. A node answers with the greatest count × cost. */
  classCosts?: number[];
  /** Only where the weights are shares of a whole: their mean, which counts as one row. */
  rowWeight?: number;
  /** The root comes first. */
  nodes: NodeOutline[];
}

/** What a node's line of text says of it. */
export type Figures = Pick<TreeNode, 'weight' | 'counts' | 'prediction' | 'impurity' | 'spread'>;
