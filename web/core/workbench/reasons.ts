import type { LookAhead } from '../optimal/types.ts';
import type { Measure, Question } from '../tree/types.ts';

/** Some rows, summed up. */
export interface Tally {
  weight: number;
  /** By class; empty in regression. */
  counts: number[];
  mean: number;
  impurity: number;
}

type Counts = Pick<Tally, 'weight' | 'counts'>;

/** Every figure on the way from counts to a split's score. */
export interface Arithmetic {
  measure: Measure;
  node: Tally;
  /** The node's rows that have the tested value. */
  known: Tally;
  /** Known rows only. */
  branches: Tally[];
  /** Each branch's share of the known weight, which a fractional row's weight is multiplied by. */
  shares: number[];
  missingWeight: number;
  /** ρ. */
  knownShare: number;
  /** The branches' weighted mean impurity: conditional entropy, or the Gini index. */
  remaining: number;
  /** `known.impurity - remaining`. */
  knownGain: number;
  /** Thresholds counted by J48's charge, and log₂ of that over the node's true weight; else 0. */
  cuts: number;
  charge: number;
  /** `knownShare * knownGain - charge`. */
  gain: number;
  splitInformation: number;
  ratio: number;
  /** What the criterion ranks by: `ratio` or `gain`. */
  score: number;
  /** What well-known slips would give instead. */
  slips: {
    unweightedRemaining: number;
    unweightedGain: number;
    /** The same split with each row counted once, and with no costs; each only where it applies. */
    withoutWeights?: Arithmetic;
    withoutCosts?: Arithmetic;
  };
  /**
   * Only under class costs. Every count and weight above is then multiplied by its class's cost;
   * here are the true ones.
   */
  costs?: { byClass: number[]; node: Counts; branches: Counts[] };
}

/**
 * `best` is shared by tied candidates. `below-average` fell to the gain filter. The rest are no
 * candidates: the rows here have one value or none; no split leaves enough rows; the known rows are
 * of one class; nothing is gained (after any charge); a forest's member did not draw the feature here.
 */
export type Standing =
  | 'best'
  | 'lower'
  | 'below-average'
  | 'one-value'
  | 'min-leaf'
  | 'one-class'
  | 'no-gain'
  | 'not-drawn';

export interface Candidate {
  /** Null for the oblique search. */
  feature: string | null;
  standing: Standing;
  /** The node splits on it, by rank or by the user's choice. */
  taken: boolean;
  /** Its gain counts in the filter's average. */
  averaged: boolean;
  /** Its best test, or the user's; absent where it has none. */
  question?: Question;
  arithmetic?: Arithmetic;
}

export interface Explanation {
  /** The rows on which the choice was made: before any raising moved more rows here. */
  node: Tally;
  /** Best first. Without the table, only the split taken, worked from its children's counts. */
  candidates: Candidate[];
  /** Present where the gain filter applies. */
  averageGain?: number;
  /** At a split made by the search for the best tree. */
  lookAhead?: LookAhead;
  fromCountsOnly: boolean;
}

export interface Trial {
  gain: number;
  remaining: number;
}

/** All that the search tried for one feature at one node. Long lists are thinned: see `tried`. */
export type Profile =
  | {
      type: 'numeric';
      /** Ascending; the best is always among them. */
      thresholds: (Trial & { threshold: number })[];
      tried: number;
      /** Equal-width bins. */
      histogram: (Tally & { from: number; to: number })[];
    }
  | {
      type: 'categorical';
      method:
        | 'multiway'
        | 'one-vs-rest'
        | 'ordered'
        | 'exhaustive'
        | 'heuristic'
        | 'knapsack'
        | 'given-order';
      /** Best first. */
      groupings: (Trial & { groups: string[][] })[];
      tried: number;
      /** The values present at the node. */
      values: (Tally & { value: string })[];
    };

/** A leaf's training rows by whether they fit its printed rule, and if not, how they came. Weights. */
export interface Arrivals {
  fitting: number;
  bySurrogate: number;
  byFallback: number;
  /** Through an oblique test, with imputed values. */
  filled: number;
  /** What reaches the leaf of rows that went down every branch, and what they weigh whole. */
  shared: number;
  sharedWhole: number;
}

/** A node's branches against its classes, counting only those that have rows. */
export interface ChiSquareTest {
  /** Branch by branch. `expected`: were the classes spread alike over all branches. */
  cells: { branch: number; label: number; observed: number; expected: number }[];
  branches: number;
  classes: number;
  degrees: number;
  statistic: number;
  pValue: number;
}
