import { lessons } from '../../samples/lessons/index.ts';
import type { Store } from '../state/index.ts';
import type { MenuGroup } from '../ui/index.ts';
import { createCourse } from './course.ts';

export function lessonMenuGroups(store: Store): MenuGroup[] {
  const { attempt, hasTable, language, t } = store;
  const { editing, openLesson } = store.feature(createCourse);
  const words = t.value.explain.lessons;
  const edit = (to?: 'add') => () => {
    editing.value = { to };
  };
  return [
    {
      items: [
        { label: words.addSlide, disabled: !hasTable.value, onSelect: edit('add') },
        { label: words.yours, onSelect: edit() },
      ],
    },
    {
      title: words.title,
      items: lessons.map(({ id, title }) => ({
        label: title[language.value],
        onSelect: () => void attempt(() => openLesson(id)),
      })),
    },
  ];
}
