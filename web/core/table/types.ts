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
  | {
      kind: 'file';
      name: string;
      blob: Blob;
      /** The blob's content, where it is at hand, which spares two copies. */
      bytes?: Uint8Array;
      /** The language that the reader has chosen over the system's. It is a hint to the encoding. */
      locale?: string;
    };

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
  /** The line that holds the names. Lines count from 1, blank ones too. */
  headerLine?: number;
  /** The line on which the data begin. */
  firstLine?: number;
  /** How many rows at the end are not data. The row before them is, whatever it looks like. */
  skipLast?: number;
  /** Of the rules that guess; the latest if absent. Saved work keeps to its own. */
  edition?: 1 | 2;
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
  /** With `dateOrder`: they are times of day or durations, read as 0.hhmmss. */
  time?: true;
  /** Some are bounds, such as `<1`, which count as the numbers that they name. */
  bounds?: true;
  /** The cells would allow the other decimal mark, or order of date, as well. */
  guessed: boolean;
}

export interface NamedCells {
  name: string;
  cells: Cells;
  /** The type that the file itself gives. */
  declared?: ColumnType;
  /** The role that the file itself gives. */
  role?: 'target' | 'weight' | 'left-out';
  /** Only an empty cell is missing, by the file's own account. */
  literal?: boolean;
  /** The name as the header has it, blanks and all, where that differs. */
  heading?: string;
  /** Some of its first cells have blanks around them in the file. */
  padded?: true;
  /** Spellings that the user merged, and what they became. */
  aliases?: [from: string, to: string][];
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
  edition?: ReadOptions['edition'];
  /** Each line was in one cell, and `separator` is the one found inside. */
  splitAgain?: true;
}

/** What a line of the file was taken for. `chosen`: the user had it skipped. */
export type LineRole =
  | 'header'
  | 'data'
  | 'title'
  | 'description'
  | 'comment'
  | 'rule'
  | 'dots'
  | 'repeat'
  | 'total'
  | 'note'
  | 'chosen';

export interface SourceLine {
  line: number;
  role: LineRole;
  fields: string[];
  /** Its row of the table, if it is data. */
  row?: number;
}

export const heldOutSets = ['validation', 'test'] as const;
export type HeldOutSet = (typeof heldOutSets)[number];

/** Never changed in place. */
export interface Table {
  name: string;
  rowCount: number;
  columns: Column[];
  reading: Reading;
  /** Rows with nothing in them that were dropped, not counting empty lines between wider rows. */
  blankRows?: number;
  /** For a preview: the header, lines that were skipped, and the first and last rows. */
  lines?: SourceLine[];
  /** The first edition would find other rows or names. */
  newRules?: boolean;
  /** Other tables, whose rows are held out. */
  secondTables?: Partial<Record<HeldOutSet, Table>>;
  notices: Notice[];
}

export interface CellEdit {
  row: number;
  column: string;
  text: string;
}

/** Rows count from 0, in the table as the edits before have left it. New ones go last. */
export type Edit =
  | CellEdit
  | { addRows: number }
  | { deleteRows: number[] }
  | { column: string; merge: string[]; into: string };

/** A column derived from others. It is saved with the tree and applied again at prediction. */
export type Recipe =
  | { kind: 'bin'; name: string; column: string; cuts: number[]; whole?: true; date?: true }
  | { kind: 'has-value'; name: string; column: string }
  | { kind: 'sum' | 'difference' | 'ratio'; name: string; left: string; right: string };

export interface Feature {
  name: string;
  type: ColumnType;
  /** In order of first appearance among the rows kept, unless an order is given; empty for a number. */
  levels: string[];
  recipe?: Recipe;
  /** The column holds dates, and its numbers are yyyymmdd.hhmmss. */
  date?: true;
  /** With `date`: they are times of day or durations, 0.hhmmss. */
  time?: true;
  /** Spellings that the user merged into its levels. */
  aliases?: [from: string, to: string][];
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
  /** For generated code: each column whose name the file writes otherwise, as with a blank after it. */
  headings?: [column: string, written: string][];
  /** For generated code: the columns whose cells have blanks around them in the file. */
  padded?: string[];
}

/** How a column of the table, or a recipe's, is used. */
export interface ColumnRole {
  name: string;
  type: ColumnType;
  role: 'target' | 'feature' | 'weight' | 'left-out';
  /** Why it was left out, when the user did not ask for that. */
  reason?: Notice;
}

/** Columns keep the table's full length, so a row has one index everywhere. */
export interface Prepared {
  /** The table that was given; with class counts, one that has a row for each row and class. */
  table: Table;
  schema: Schema;
  features: ColumnValues[];
  target: ColumnValues;
  /** How many rows each stands for, which is more than 0 for those kept. Absent where all are 1. */
  weights?: Float64Array;
  /** The rows kept, from 0, ascending. */
  rows: Uint32Array;
  /** A second table's rows follow in the same columns, starting at `from`. They are not in `rows`. */
  second?: Partial<Record<HeldOutSet, { table: Table; from: number; rows: Uint32Array }>>;
  /** The table's columns, then one for each of `recipes`. */
  columns: ColumnRole[];
  recipes: Recipe[];
  notices: Notice[];
}
