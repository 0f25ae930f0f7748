import { Button, lazy } from '../ui/index.ts';
import { Caption } from './caption.tsx';
import { createCourse } from './course.ts';
import './lesson-bar.css';
import { type Store, useFeature, useStore } from '../state/index.ts';

const Editor = lazy(async () => (await import('./editor.tsx')).LessonEditor);

const leave = ({ setView }: Store) => setView({ lesson: undefined });

export function LessonSteps() {
  const store = useStore();
  const { t } = store;
  const { current, turnPage } = useFeature(createCourse);
  if (!current.value) return null;
  const { lesson, number, following } = current.value;
  const { lessons } = t.value.explain;
  const last = number === lesson.slides.length - 1;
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

function Playing() {
  const store = useStore();
  const { embedded, phone, presenting, t } = store;
  const { current, editing } = useFeature(createCourse);
  if (!current.value) return null;
  const { lesson, slide, number } = current.value;
  const edit = () => {
    editing.value = {};
  };
  const { lessons } = t.value.explain;
  return (
    <section
      class={presenting.value ? 'lesson on-slide' : 'lesson'}
      aria-label={lessons.lesson}
      data-scores={slide.parts?.includes('scores')}
    >
      <header>
        <h2>
          {lesson.title || lessons.lesson}{' '}
          <span class="muted">
            {number + 1}/{lesson.slides.length}
          </span>
        </h2>
        {/* On a phone they are under the thumb, in the timeline's place. */}
        {!phone.value && <LessonSteps />}
        {!presenting.value && !embedded && (
          <Button kind="quiet" icon="edit" label={lessons.edit} onClick={edit} />
        )}
        {!presenting.value && (
          <Button kind="quiet" icon="close" label={lessons.close} onClick={() => leave(store)} />
        )}
      </header>
      <p class="caption-text" aria-live="polite">
        <Caption text={slide.caption} />
      </p>
    </section>
  );
}

export function LessonBar() {
  const editing = useFeature(createCourse).editing.value;
  return (
    <>
      <Playing />
      {editing && <Editor {...editing} />}
    </>
  );
}
