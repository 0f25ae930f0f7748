import type { ForestOutline } from '../forest/members.ts';
import type { Search, SearchResult } from '../optimal/types.ts';
import type { Settings } from '../settings/definitions.ts';
import type { ColumnRole, Recipe, Schema } from '../table/types.ts';
import type { Notice } from '../text/notice.ts';
import type { TreeData } from '../tree/tree.ts';
import type { Choice, TreeOutline } from '../tree/types.ts';
import type { ByRowSet, Score, Scores } from './scores.ts';

export * from './scores.ts';

/** All that decides the tree, given a table. Settings left out follow the presets. */
export interface Plan {
  settings: Partial<Settings>;
  recipes?: Recipe[];
  classNames?: Record<string, string>;
  choices?: Choice[];
  searchResult?: SearchResult;
}

/** A trained tree with what it takes to show it and predict with it. Plain data. */
export interface Model {
  schema: Schema;
  tree: TreeData;
  /** As resolved: every preset and default filled in. */
  settings: Settings;
  scores: Scores;
  /** Of the search for the best tree, where that made it. */
  search?: Search;
  /** Where it was opened from a forest's file: all the members, of which it is one. */
  forest?: ForestOutline;
}

export interface ModelOutline extends Omit<Model, 'tree'> {
  tree: TreeOutline;
}

/** Breiman's rule, worked. Losses are cross-validated, and are means over the rows. */
export interface OneStandardError {
  rows: number;
  /** Of the tree with the least loss: its leaves, that loss, and the mean of the squared losses. */
  bestLeaves: number;
  least: number;
  meanSquare: number;
  standardError: number;
  limit: number;
  /** Of the smallest tree within the limit. */
  leaves: number;
  loss: number;
}

/** A model fresh from its table. */
export interface Fit extends Model {
  /** The alpha that cost-complexity pruning used, given or chosen. */
  alpha?: number;
  oneStandardError?: OneStandardError;
  columns: ColumnRole[];
  /** What the plan needs to give this tree again without its search. */
  searchResult?: SearchResult;
  /** Indexes of the plan's choices that did not apply. */
  unusedChoices: number[];
  notices: Notice[];
}

/** The size and scores of a tree as it was grown. */
export interface Unpruned {
  leaves: number;
  scores: Scores;
}

/** A moment in the making of the tree. Nodes keep their ids through all of them. */
export type Stage = { splits: number } | { decisions: number };

export interface Predictions {
  /** For each row: an index into the classes, or a number. */
  values: Float64Array;
  /** Where each row ends; for a blended row, along its heaviest branches. */
  leaves: Int32Array;
  /** Rows times classes, when asked for. */
  probabilities?: Float64Array;
}

/** How a row leaves one node on its way to a prediction. */
export interface RouteStep {
  node: number;
  branch: number;
  by: 'test' | 'fill' | 'surrogate' | 'fallback' | 'blend';
  /** Index into the split's surrogates. */
  surrogate?: number;
}

export interface NodeRows {
  rows: Uint32Array;
  weights: Float64Array;
}

/** A member's rows. A drawn row's weight is the times that it was drawn × any weight of its own. */
export interface Bag {
  drawn: NodeRows;
  outOfBag: NodeRows;
  /** On those; absent if there are none. */
  score?: Score;
}

export interface Confusion {
  /** By actual class, then by predicted class. */
  matrix: number[][];
  /** By class; null where nothing was predicted as it, or no row is of it. */
  precision: (number | null)[];
  recall: (number | null)[];
}

/** One tree along the cost-complexity path. Errors are rates, or RMSE in regression. */
export interface SizePoint {
  /** The least alpha that gives this tree. */
  alpha: number;
  /** Alpha as a share of the root's cost. */
  cp: number;
  leaves: number;
  /** Total cost of the leaves. */
  cost: number;
  errors: ByRowSet<number>;
  /** Present where alpha was chosen by cross-validation. */
  crossValidated?: number;
}

export interface CrossValidation {
  folds: { score: Score; leaves: number }[];
  /** All held-out predictions taken together. */
  pooled: Score;
  /** Mean and sample standard deviation of the folds' accuracy, or RMSE. */
  mean: number;
  spread: number;
}
