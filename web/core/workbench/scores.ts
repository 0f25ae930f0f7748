export const rowSets = ['train', 'validation', 'test'] as const;
export type RowSet = (typeof rowSets)[number];
export type ByRowSet<T> = { train: T; validation?: T; test?: T };

interface Size {
  /** With row weights, their sum. */
  rows: number;
  /** Only with row weights: how many rows of the table these are. */
  tableRows?: number;
}

export interface ClassScore extends Size {
  correct: number;
  accuracy: number;
  /** Accuracy of always answering with the training rows' majority. */
  baseline: number;
  /** Only under class costs: what the errors cost, and what the best constant answer's would. */
  cost?: number;
  baselineCost?: number;
  /** By class: the cost of always answering with it. */
  constantCosts?: number[];
}

export interface NumberScore extends Size {
  rmse: number;
  /** Null where these rows' targets do not vary. */
  r2: number | null;
  /** RMSE of always answering with the training rows' mean. */
  baseline: number;
}

export type Score = ClassScore | NumberScore;
export type TableScore = Score & {
  /** With two classes, where the table has rows of both. */
  auc?: number;
  /** The tree's, and then any that only the table has. */
  classes?: string[];
  /** By actual class, then by predicted class. */
  confusion?: number[][];
};
export type Scores = ByRowSet<Score>;
