import type { Settings } from '../settings/definitions.ts';

export const themeNames = ['picnic', 'melon', 'loan', 'exam'] as const;
export type ThemeName = (typeof themeNames)[number];

export const LIMITS = { count: 2000, leastRows: 4, rows: 60, features: 12, pool: 500 };

/** Plain cells, with the target last. */
export interface Cells {
  header: string[];
  rows: string[][];
}

/** All that decides a set of variants. A link carries it. */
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

export interface Variant extends Cells {
  /** From 1. */
  number: number;
  /** With these, its table gives the tree of its key. */
  settings: Partial<Settings>;
}
