import { lessons } from '../../samples/lessons/index.ts';
import type { Store } from '../state/index.ts';
import type { MenuGroup } from '../ui/index.ts';
import { createCourse } from './course.ts';

export function lessonMenuGroup(store: Store): MenuGroup {
  const { language, t } = store;
  const { openLesson } = store.feature(createCourse);
  return {
    title: t.value.explain.lessons.title,
    items: lessons.map((lesson) => ({
      label: lesson.title[language.value],
      onSelect: () => void openLesson(lesson),
    })),
  };
}
