import type { Settings } from '../../core/settings/definitions.ts';
import type { Language } from '../../core/text/index.ts';
import type { Choice } from '../../core/tree/types.ts';
import type { View } from '../../core/work.ts';

/** One state of the page, and what to say about it. Links store its place in its lesson. */
export interface LessonPage extends Record<Language, string> {
  sample: string;
  settings: Partial<Settings>;
  choices?: Choice[];
  view?: Pick<View, 'selected' | 'step' | 'tab' | 'mapAxes'>;
  /** The feature whose arithmetic is open, where it is not the one that the node takes. */
  open?: string;
}

export interface Lesson {
  id: string;
  title: Record<Language, string>;
  load(): Promise<{ pages: LessonPage[] }>;
}
