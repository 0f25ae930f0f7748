import type { Choice } from '../../core/tree/types.ts';
import type { View, Work } from '../../core/work.ts';
import { onEnglishTable } from './english.ts';
import { lessons } from './index.ts';

const FIELDS = 'path branch split feature test op terms coefficient features threshold'.split(' ');

/** The same for equal splits at equal places, in whatever order their fields come. */
const keyOf = (choice: Choice) => JSON.stringify(choice, FIELDS);

/** A link does not say who made a choice. Those that its lesson's page makes are the lesson's. */
export async function withLessonOrigins(work: Work, place: NonNullable<View['lesson']>) {
  const lesson = await lessons.find(({ id }) => id === place.id)?.load();
  const page = lesson?.pages[place.page];
  if (!page) return work;
  const own = new Set(
    [page, onEnglishTable(page)].flatMap(({ choices = [] }) => choices.map(keyOf)),
  );
  const choices = work.choices.map(
    (choice): Choice => (own.has(keyOf(choice)) ? { ...choice, origin: 'lesson' } : choice),
  );
  return { ...work, choices };
}
