import { lessons } from '../../samples/lessons/index.ts';
import { language, t } from '../state/index.ts';
import type { MenuGroup } from '../ui/index.ts';
import { openLesson } from './course.ts';

export function lessonMenuGroup(): MenuGroup {
  return {
    title: t.value.explain.lessons.title,
    items: lessons.map((lesson) => ({
      label: lesson.title[language.value],
      onSelect: () => void openLesson(lesson),
    })),
  };
}
