import type { Settings } from '../settings/definitions.ts';

export const themeNames = ['picnic', 'melon', 'loan', 'exam'] as const;
export type ThemeName = (typeof themeNames)[number];

export const LIMITS = { count: 2000, leastRows: 4, rows: 60, features: 12, pool: 500 };

/** Plain cells, with the target last. */
export interface Cells {
  header: string[];
  rows: string[][];
}

/** All that decides a set of variants. */
export interface Homework {
  /** A theme makes rows up; a lecturer's table gives some of its own. */
  source: { theme: ThemeName; language: 'en' | 'zh' } | (Cells & { numeric: string[] });
  /** The method. The columns' roles follow from the source. */
  settings: Partial<Settings>;
  /** In each variant. */
  rows: number;
  seed: number;
  count: number;
}

export interface Size {
  splits: number;
  leaves: number;
  /** Splits that pruning takes back. */
  cuts: number;
  /** The rows at all the splits, cut ones too: what a student has to count. */
  effort: number;
}

/** What all the variants of a homework are to be like. */
export interface Aim extends Size {
  /** Each takes its rows from two of the table's classes. */
  twoClasses: boolean;
}

/** Where the search found a variant. */
export interface Origin {
  usual: Aim;
  draw: number;
}

export interface Variant extends Cells {
  /** From 1. */
  number: number;
  origin: Origin;
  /** With these, its table gives the tree of its key. */
  settings: Partial<Settings>;
}

/** What a link carries: homework whose variants have been found. */
export interface SetHomework extends Homework {
  origins: Origin[];
}
