// The package's library. Whatever is exported here is promised to every later release.
import type { Settings } from '../settings/definitions.ts';
import type { ReadOptions, Recipe } from '../table/types.ts';
import type { Language } from '../text/index.ts';
import type { NoticeCode } from '../text/notice.ts';
import type { Choice, Origin, StopReason, Test } from '../tree/types.ts';
import type { Standing } from '../workbench/reasons.ts';
import type { Scores, TableScore } from '../workbench/scores.ts';

export type { Choice, NoticeCode, ReadOptions, Recipe, Scores, Settings, TableScore, Test };

/** A table's text, or the bytes of its file. */
export type TableInput = string | Uint8Array | ArrayBuffer | Blob;
/** Values by column name; null or absent is missing. */
export type Row = Record<string, string | number | boolean | bigint | Date | null | undefined>;
export type Format =
  | 'text'
  | 'json'
  | 'link'
  | 'solution'
  | 'rules'
  | 'dot'
  | 'svg'
  | 'sql'
  | 'python'
  | 'tikz'
  | 'report';

export interface OpenOptions {
  /** Stops the work, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called now and then with the share done, from 0 to 1: of reading, and then of training. */
  onProgress?: (done: number) => void;
}

export interface TrainOptions extends OpenOptions {
  reading?: ReadOptions;
  recipes?: Recipe[];
  classNames?: Record<string, string>;
  choices?: Choice[];
  /** Held-out rows from other tables, which are read as the first is. */
  validationTable?: TableInput | Row[];
  testTable?: TableInput | Row[];
}

export interface ExportOptions {
  lang?: Language;
  /** The address of the page that a link opens. */
  base?: string;
  /** Puts the table in `json` and `link` too. */
  withData?: boolean;
  /** For `sql`: plain SQL over this database's typed columns. */
  dialect?: 'sqlite' | 'postgres' | 'duckdb' | 'mysql' | 'sqlserver' | 'bigquery' | 'spark';
  /** For `sql`: the table's name, in place of `data`. */
  table?: string;
  /** With `dialect`: columns are named exactly as in the header, case and blanks included. */
  exactNames?: boolean;
  /** For `svg`, `tikz` and `report`: what the picture's cards hold. */
  cards?: 'full' | 'titles' | 'blank';
}

/** A sentence's wording may change between releases; its code does not. */
export interface NoticeDetail {
  code: NoticeCode;
  /** The names and figures that the sentence quotes. */
  args: unknown[];
  /** The second table that it is about. */
  within?: 'validation' | 'test';
  message: string;
}

export interface Notices {
  /** What was guessed, left out or not obvious. */
  readonly notices: string[];
  /** The same, in the same order, with their codes. */
  readonly noticeDetails: NoticeDetail[];
}

export interface Node {
  /** Its index among the nodes, here and in the saved file. */
  id: number;
  /** Null at the root. */
  parent: number | null;
  /** One for each branch of `test`; none at a leaf. */
  children: number[];
  depth: number;
  /** What leads here from the parent, such as `wind ≤ 19.5`. Null at the root. */
  condition: string | null;
  /** Of its training rows. */
  weight: number;
  /** By class; empty in regression. */
  counts: number[];
  impurity: number;
  /** A class, or the mean. */
  prediction: string | number;
  /** Absent at a leaf; null for an oblique test, which names its own features. */
  feature?: string | null;
  test?: Test;
  /** Why growth made it a leaf. */
  stop?: StopReason;
  /** Pruning made it a leaf. */
  pruned: boolean;
  origin: Origin;
}

/** One feature's best split of a node. Where it has none, only the first three fields are there. */
export interface Candidate {
  /** Null for the oblique search. */
  feature: string | null;
  standing: Standing;
  /** Growth split the node on it. */
  taken: boolean;
  test?: Test;
  /** What the criterion ranks by: `gainRatio` or `gain`. */
  score?: number;
  gain?: number;
  gainRatio?: number;
  /** The branches' weighted mean impurity. */
  remaining?: number;
  /** The rows that have the tested value. */
  branches?: { weight: number; counts: number[]; impurity: number }[];
}

/** Members are numbered from 1. */
export interface Forest {
  readonly size: number;
  /** One member as a tree of its own, which answers alone and is disposed of apart. */
  member(member: number): Promise<DecisionTree>;
  /** Each member's answer for one row. */
  votes(row: Row): { values: (string | number)[] } & Notices;
  /** The vote's out-of-bag score after each member. It needs the table. */
  outOfBagCurve(): (Scores['train'] | undefined)[];
  /** The mean rise in a member's out-of-bag loss when a feature is shuffled. It needs the table. */
  importance(
    options?: OpenOptions,
  ): Promise<{ feature: string; rise: number; standardError: number }[]>;
}

/** With the setting `trees`, scores and answers are the vote's, and nodes are the open member's. */
export interface DecisionTree extends Notices {
  readonly forest?: Forest;
  readonly target: string;
  /** Null for regression. */
  readonly classes: string[] | null;
  readonly scores: Scores & { outOfBag?: Scores['train'] };
  /** The pruned tree, level by level from the root. */
  nodes(): Node[];
  /** Best first. A tree opened without its table knows only the split that it took. */
  candidates(node?: number): Candidate[];
  /** Matches columns by name. A value is a class, or a number in regression. */
  predict(
    table: TableInput | Row[],
    reading?: ReadOptions,
  ): Promise<{ values: (string | number)[] } & Notices>;
  /** For each row, the probability of each of `classes`, and the node at which the row ends. */
  probabilities(
    table: TableInput | Row[],
    reading?: ReadOptions,
  ): Promise<{ values: number[][]; leaves: number[] } & Notices>;
  /** How the tree does on a table that holds the answers. */
  score(table: TableInput | Row[], reading?: ReadOptions): Promise<TableScore & Notices>;
  export(format: Format, options?: ExportOptions): Promise<{ content: string } & Notices>;
  /** Frees the tree's memory now, and not when it is collected. Its methods then refuse. */
  dispose(): void;
}

export interface Library {
  /** Trains a tree. Bad input rejects with a `UserError`. */
  train(
    table: TableInput | Row[],
    settings?: Partial<Settings>,
    options?: TrainOptions,
  ): Promise<DecisionTree>;
  /** Opens a link, or a saved file's text or bytes. */
  open(saved: TableInput, options?: OpenOptions): Promise<DecisionTree>;
}
