export const rowSets = ['train', 'validation', 'test'] as const;
export type RowSet = (typeof rowSets)[number];
export type ByRowSet<T> = { train: T; validation?: T; test?: T };

export interface ClassScore {
  rows: number;
  correct: number;
  accuracy: number;
  /** Accuracy of always answering with the training rows' majority. */
  baseline: number;
}

export interface NumberScore {
  rows: number;
  rmse: number;
  /** Null where these rows' targets do not vary. */
  r2: number | null;
  /** RMSE of always answering with the training rows' mean. */
  baseline: number;
}

export type Score = ClassScore | NumberScore;
export type Scores = ByRowSet<Score>;
