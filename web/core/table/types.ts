import type { Notice } from '../text/notice.ts';

export type ColumnType = 'numeric' | 'categorical';

/** One value for each row of the table: numbers (NaN is missing), or indexes into `levels`. */
export type ColumnValues = Float64Array | Int32Array;
export const MISSING_CODE = -1;
/** A category that the tree's schema does not list. */
export const UNSEEN_CODE = -2;

export type TableSource =
  | { kind: 'sample'; id: string }
  | { kind: 'text'; name: string; text: string }
  | { kind: 'file'; name: string; blob: Blob };

/** What the user has overridden about reading; whatever is absent is detected. */
export interface ReadOptions {
  encoding?: string;
  separator?: string;
  header?: boolean;
  sheet?: string;
  missingMarkers?: string[];
}

export interface CellEdit {
  row: number;
  column: string;
  text: string;
}

/** A column derived from others. It is saved with the tree and applied again at prediction. */
export type Recipe =
  | { kind: 'bin'; name: string; column: string; cuts: number[] }
  | { kind: 'has-value'; name: string; column: string }
  | { kind: 'sum' | 'difference' | 'ratio'; name: string; left: string; right: string };

export interface Feature {
  name: string;
  type: ColumnType;
  /** In order of first appearance among the rows kept; empty for a number. */
  levels: string[];
  recipe?: Recipe;
}

/** All that prediction needs to turn another table into the engine's columns. */
export interface Schema {
  target: string;
  /** In order of first appearance among the rows kept; null for regression. */
  classes: string[] | null;
  /** Display names by class. Predictions always use the original labels. */
  classNames: Record<string, string>;
  features: Feature[];
}

/** How a column of the table, or a recipe's, is used. */
export interface ColumnRole {
  name: string;
  type: ColumnType;
  role: 'target' | 'feature' | 'left-out';
  /** Why it was left out, when the user did not ask for that. */
  reason?: Notice;
}

/** Columns keep the table's full length, so a row has one index everywhere. */
export interface Prepared {
  schema: Schema;
  features: ColumnValues[];
  target: ColumnValues;
  /** The rows kept, from 0, ascending. */
  rows: Uint32Array;
  columns: ColumnRole[];
  notices: Notice[];
}
