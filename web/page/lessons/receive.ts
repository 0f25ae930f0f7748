import { readLesson } from '../../core/lesson/document.ts';
import { refuse } from '../../core/text/notice.ts';
import type { Store } from '../state/index.ts';
import { createCourse } from './course.ts';
import { createLibrary } from './library.ts';

/** Takes in a lesson's link, or the text of its file. */
export function receiveLesson(store: Store, text: string) {
  const lesson = readLesson(text);
  if (lesson.slides.length === 0) refuse('badLesson', 'slides');
  const id = store.feature(createLibrary).receive(lesson);
  return { id, open: (slide = 0) => store.feature(createCourse).openLesson(id, slide) };
}
