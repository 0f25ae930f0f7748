// A finished picture as plain shapes, which a file format only has to spell out.
import type { Mark } from './marks.ts';

/** With all their figures; with their titles only; or empty, for a quiz. */
export const cardKinds = ['full', 'titles', 'blank'] as const;
export type CardKind = (typeof cardKinds)[number];

export interface Group {
  x: number;
  y: number;
  /** What it shows, in words. */
  title?: string;
  items: Item[];
}

export type Item = Mark | Group;

export interface Drawing {
  title: string;
  languageTag: string;
  width: number;
  height: number;
  /** From the back to the front, on white paper. */
  items: Item[];
  /** Not every node fitted. */
  folded?: boolean;
  cardCount?: number;
}

export const group = (x: number, y: number, items: Item[], title?: string): Group => ({
  x,
  y,
  items,
  title,
});
