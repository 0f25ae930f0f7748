// A forest as plain data.
import type { TreeData } from '../tree/data.ts';
import type { TreeOutline } from '../tree/types.ts';
import type { Score, Scores } from '../workbench/scores.ts';

/** Without a key where there are no such rows. */
export interface HeldOutScores {
  outOfBag?: Score;
  validation?: Score;
  test?: Score;
}

export type ForestScores = Scores & HeldOutScores;

interface Members<AnyTree> {
  /** Of the vote. */
  scores: ForestScores;
  /** The training rows as one leaf, which gives a score its baseline. */
  stump: AnyTree;
  members: { tree: AnyTree; scores: ForestScores }[];
}

export type ForestData = Members<TreeData>;
export type ForestOutline = Members<TreeOutline>;
