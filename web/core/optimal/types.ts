import type { Choice, Question } from '../tree/types.ts';

/** Where a search for the best tree stands. Errors are the training weight, or cost, got wrong. */
export interface Search {
  /** The errors meet their lower bound. */
  proved: boolean;
  /** No tree within the limits makes fewer errors. */
  lowerBound: number;
  errors: number;
  /** Of the greedy tree within the same limits, from which the search started. */
  greedyErrors: number;
  /** No tree that makes so few errors has fewer leaves. */
  smallest: boolean;
}

/** The trees that a proof covers. */
export interface Coverage {
  depth: number;
  leaves: number | null;
  numbers: boolean;
  /** Undefined where no feature is a category. */
  branching: 'subset' | 'multiway' | 'one-vs-rest' | undefined;
  missing: boolean;
}

/** What a search found. It is saved with the work, which then opens the same on any machine. */
export interface SearchResult {
  /** Stands for the rows and limits that were searched. With any others it is passed over. */
  digest: number;
  choices: Choice[];
  search: Search;
}

/** A subtree beside what greedy growth makes of its rows, with as many leaves and levels. */
export interface LookAhead {
  greedy?: Question;
  greedyErrors: number;
  errors: number;
  leaves: number;
}
