import type { Line } from '../explain/arithmetic.ts';
import type { View, Work } from '../work.ts';

export const ownParts = [
  'rows',
  'ranking',
  'impurity',
  'search',
  'weights',
  'filter',
  'pruning',
  'sizes',
  'accuracy',
  'scores',
] as const;

/** What a slide can show beside the tree. `scores` is Compare's, and takes the place of its trees. */
export type SlidePart = Line | (typeof ownParts)[number];

/** One state of the page, and what to say about it. */
export interface Slide {
  /** Text, with formulas between dollar signs. */
  caption: string;
  work: Work;
  /** It also tells a slide from others through every edit, so no two slides share one object. */
  view: Omit<View, 'lesson' | 'presenting'>;
  /** Of the tree that its maker saw. Ours have none: tests hold their trees. */
  fingerprint?: number;
  /** The tabs that are open beside and under the tree. Without this, they stay as they are. */
  panels?: string[];
  /** A tree of the same table to pin beside this one, under Compare. */
  beside?: Pick<Work, 'settings' | 'choices' | 'recipes' | 'searchResult'>;
  /** The feature whose arithmetic is open, where it is not the one that the node takes. */
  open?: string;
  /** In place of the usual parts. With none, the tree is a figure and takes the whole slide. */
  parts?: SlidePart[];
}

/** Ours and a lecturer's alike. It never changes in place. */
export interface Lesson {
  title: string;
  slides: Slide[];
}
