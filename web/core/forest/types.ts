import type * as wasm from '../../../build/wasm/engine.js';
import type { Control } from '../control.ts';
import type { Settings } from '../settings/definitions.ts';
import type { Schema } from '../table/types.ts';
import type { HeldOutScores } from './members.ts';

/** What was known once a member had been added. */
export interface Round {
  /** Members are numbered from 1. */
  member: number;
  leaves: number;
  /** The member's own, out of its own bag. */
  own: HeldOutScores;
  /** Of the members so far. Out of bag, a row counts once some member has not drawn it. */
  forest: HeldOutScores;
}

/** A member on its way from one engine to another. Its buffer can be transferred. */
export type PackedMember = Uint32Array;

/** Grows a member elsewhere: by `FittedForest.pack`, in a forest of the same table and plan. */
export type Helper = (member: number) => Promise<PackedMember>;

export interface GrowControl extends Control {
  onMember?: (round: Round) => void;
  /** Stops at so many members, in place of the setting `trees`. */
  trees?: number;
  /** They change how soon the members come, and nothing else. */
  helpers?: (Helper | Promise<Helper>)[];
  /** In bytes. */
  memoryLimit?: number;
}

/** `values` ascend; `low` and `high` are their 5th and 95th percentiles. */
export type Spread = wasm.Spread;

/** Numbers of members: see engine/forest/recurrence.hpp. */
export interface Recurrence {
  node: number;
  /** Those that ask the same questions on the way here: `recurs`, `stops` and the rivals. */
  reached: number;
  recurs: number;
  stops: number;
  /** Commonest first. The node's own feature means another grouping; null, an oblique test. */
  rivals: { feature: string | null; members: number }[];
  thresholds?: Spread;
}

export interface Stability {
  members: number;
  /** For each inner node of the tree, from the root. */
  questions: Recurrence[];
  /** The share of members in which a question recurs, averaged by the rows that it is asked of. */
  recurring: number;
  /** Members with all the tree's questions, and no others. */
  same: number;
  /** The members' accuracies, or RMSEs: on the test rows if there are any. */
  scores?: Spread & { on: 'test' | 'outOfBag' };
  leaves: Spread;
}

export interface PermutationImportance {
  feature: string;
  /** The members' mean rise in error rate, weighted by any costs, or in mean squared error. */
  rise: number;
  standardError: number;
}

export interface ForestPredictions {
  /** For each row: an index into the classes, or the mean. */
  values: Float64Array;
  /** Rows times classes, when asked for: each class's share of the votes. */
  probabilities?: Float64Array;
}

export interface Votes {
  /** As in `ForestPredictions`. */
  value: number;
  /** By class; empty in regression. */
  counts: number[];
  shares: number[];
  /** Each member's answer, and the node where the row ends in it. */
  members: { value: number; leaf: number }[];
  /** Of those answers, in regression. */
  spread?: Spread;
}

export interface ForestModel {
  schema: Schema;
  /** As resolved, with no `member`. */
  settings: Settings;
}
