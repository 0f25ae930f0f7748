import type { Slide } from '../../core/lesson/types.ts';
import type { Language } from '../../core/text/index.ts';
import { sampleById } from '../index.ts';
import { onEnglishTable } from './english.ts';
import type { LessonPage } from './types.ts';

/** A page of ours in one language, as any lecturer could have made it. */
export function slideOf(
  written: LessonPage,
  language: Language,
  english = language === 'en',
): Slide {
  const page = english ? onEnglishTable(written) : written;
  const { sample, settings, choices = [], view, beside, open, slide: parts } = page;
  return {
    caption: page[language],
    work: {
      source: { kind: 'sample', id: sample },
      ...{ reading: {}, edits: [], recipes: [], settings },
      classNames: sampleById(sample).classNames?.[language] ?? {},
      choices: choices.map((choice) => ({ ...choice, origin: 'lesson' })),
    },
    view: { ...view },
    beside: beside && { settings: beside, choices: [], recipes: [] },
    open,
    parts,
  };
}
