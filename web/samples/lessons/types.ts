import type { Slide, SlidePart } from '../../core/lesson/types.ts';
import type { Settings } from '../../core/settings/definitions.ts';
import type { Language } from '../../core/text/index.ts';
import type { Choice } from '../../core/tree/types.ts';

/** A slide in both languages, written shortly. Links store its place in its lesson. */
export interface LessonPage extends Record<Language, string> {
  sample: string;
  settings: Partial<Settings>;
  choices?: Choice[];
  view?: Slide['view'];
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
