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
  /** Texts that mean "missing" besides an empty cell, in place of the usual ones. */
  missingMarkers?: string[];
  decimal?: DecimalMark;
  dateOrder?: DateOrder;
}

export type DecimalMark = '.' | ',';
/** How a date that ends in its year begins. */
export type DateOrder = 'day-first' | 'month-first';
export type Conventions = Pick<ReadOptions, 'missingMarkers' | 'decimal' | 'dateOrder'>;

/**
 * A column's cells, from which each one's text can be had again. A code from 0 up is an index into
 * `words`; a negative one says how to print that row of `numbers`, which is NaN for a word.
 */
export interface Cells {
  codes: Int8Array | Int32Array;
  words: string[];
  /** Absent where every cell is a word. */
  numbers?: Float64Array;
  /** The mark in those of `numbers` that have one, taken for now as a decimal mark. */
  mark?: DecimalMark;
}

/** How a column's texts become values. */
export interface CellFormat {
  /** The markers that occur in it. */
  missingMarkers: string[];
  decimal: DecimalMark;
  /** Present for a column of dates, which are read as the numbers yyyymmdd.hhmmss. */
  dateOrder?: DateOrder;
  /** The cells would allow the other decimal mark, or order of date, as well. */
  guessed: boolean;
}

export interface NamedCells {
  name: string;
  cells: Cells;
  /** The type that the file itself gives. */
  declared?: ColumnType;
}

export interface Column extends NamedCells {
  /** As inferred; settings can overrule it. */
  type: ColumnType;
  format: CellFormat;
  /** Worth telling if the column is used. */
  notices: Notice[];
}

/** How a table was in fact read. */
export interface Reading extends Conventions {
  format: 'text' | 'arff' | 'xlsx';
  header: boolean;
  encoding?: string;
  separator?: string;
  sheet?: string;
  sheets?: string[];
}

/** Never changed in place. */
export interface Table {
  name: string;
  rowCount: number;
  columns: Column[];
  reading: Reading;
  /** Rows with nothing in them that were dropped, not counting empty lines between wider rows. */
  blankRows?: number;
  notices: Notice[];
}

export interface CellEdit {
  row: number;
  column: string;
  text: string;
}

/** A column derived from others. It is saved with the tree and applied again at prediction. */
export type Recipe =
  | { kind: 'bin'; name: string; column: string; cuts: number[]; whole?: true }
  | { kind: 'has-value'; name: string; column: string }
  | { kind: 'sum' | 'difference' | 'ratio'; name: string; left: string; right: string };

export interface Feature {
  name: string;
  type: ColumnType;
  /** In order of first appearance among the rows kept; empty for a number. */
  levels: string[];
  recipe?: Recipe;
  /** The column holds dates, and its numbers are yyyymmdd.hhmmss. */
  date?: true;
}

/** All that prediction needs to turn another table into the engine's columns. */
export interface Schema {
  target: string;
  /** In order of first appearance among the rows kept; null for regression. */
  classes: string[] | null;
  /** Display names by class. Predictions always use the original labels. */
  classNames: Record<string, string>;
  features: Feature[];
  /** What the training table's cells needed, where that is not the usual. */
  conventions?: Conventions;
  /** For generated code: samples of each column whose numbers or dates were not written plainly. */
  spellings?: [column: string, samples: string[]][];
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
  /** The table's columns, then one for each of `recipes`. */
  columns: ColumnRole[];
  recipes: Recipe[];
  notices: Notice[];
}
