import { englishId, translated } from '../english.ts';
import { sampleById } from '../index.ts';
import type { LessonPage } from './types.ts';

/** The same page, on the English twin of its table if that has one. */
export function onEnglishTable(page: LessonPage): LessonPage {
  if (!sampleById(page.sample).hasEnglishTwin) return page;
  return { ...translated(page), sample: englishId(page.sample), zh: page.zh };
}
