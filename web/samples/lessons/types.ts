import type { Line } from '../../core/explain/arithmetic.ts';
import type { Settings } from '../../core/settings/definitions.ts';
import type { Language } from '../../core/text/index.ts';
import type { Choice } from '../../core/tree/types.ts';
import type { View } from '../../core/work.ts';

/** What a slide can show beside the tree. */
export type SlidePart =
  Line | 'rows' | 'ranking' | 'impurity' | 'search' | 'weights' | 'filter' | 'pruning' | 'sizes';

/** One state of the page, and what to say about it. Links store its place in its lesson. */
export interface LessonPage extends Record<Language, string> {
  sample: string;
  settings: Partial<Settings>;
  choices?: Choice[];
  view?: Pick<View, 'selected' | 'step' | 'tab' | 'mapAxes'>;
  /** Settings for a tree to pin beside this one, under Compare. */
  beside?: Partial<Settings>;
  /** The feature whose arithmetic is open, where it is not the one that the node takes. */
  open?: string;
  /** In place of a slide's usual parts. With none, the tree is a figure and takes the whole slide. */
  slide?: SlidePart[];
}

export interface Lesson {
  id: string;
  title: Record<Language, string>;
  load(): Promise<{ pages: LessonPage[] }>;
}
