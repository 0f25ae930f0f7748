import { Button } from '../ui/index.ts';
import { createCourse } from './course.ts';
import './lesson-bar.css';
import { type Store, useFeature, useStore } from '../state/index.ts';

const leave = ({ setView }: Store) => setView({ lesson: undefined });

export function LessonSteps() {
  const store = useStore();
  const { t } = store;
  const { current, turnPage } = useFeature(createCourse);
  if (!current.value) return null;
  const { pages, number, following } = current.value;
  const { lessons } = t.value.explain;
  const last = number === pages.length - 1;
  const onward = last ? (following ? lessons.nextLesson : lessons.finish) : lessons.next;
  return (
    <div class="lesson-steps">
      <Button kind="quiet" disabled={number === 0} onClick={() => turnPage(-1)}>
        {lessons.back}
      </Button>
      <Button kind="primary" onClick={() => (last && !following ? leave(store) : turnPage(1))}>
        {onward}
      </Button>
    </div>
  );
}

export function LessonBar() {
  const store = useStore();
  const { language, phone, presenting, t } = store;
  const { current } = useFeature(createCourse);
  if (!current.value) return null;
  const { lesson, pages, page, number } = current.value;
  const { lessons } = t.value.explain;
  return (
    <section class={presenting.value ? 'lesson on-slide' : 'lesson'} aria-label={lessons.lesson}>
      <header>
        <h2>
          {lesson.title[language.value]}{' '}
          <span class="muted">
            {number + 1}/{pages.length}
          </span>
        </h2>
        {/* On a phone they are under the thumb, in the timeline's place. */}
        {!phone.value && <LessonSteps />}
        {!presenting.value && (
          <Button kind="quiet" icon="close" label={lessons.close} onClick={() => leave(store)} />
        )}
      </header>
      <p aria-live="polite">{page[language.value]}</p>
    </section>
  );
}
