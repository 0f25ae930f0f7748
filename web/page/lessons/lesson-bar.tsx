import { language, phone, presenting, setView } from '../state/index.ts';
import { Button } from '../ui/index.ts';
import { words } from '../why/state.ts';
import { current, turnPage } from './course.ts';
import './lesson-bar.css';

const leave = () => setView({ lesson: undefined });

export function LessonSteps() {
  if (!current.value) return null;
  const { pages, number, following } = current.value;
  const { lessons } = words.value;
  const last = number === pages.length - 1;
  const onward = last ? (following ? lessons.nextLesson : lessons.finish) : lessons.next;
  return (
    <div class="lesson-steps">
      <Button kind="quiet" disabled={number === 0} onClick={() => turnPage(-1)}>
        {lessons.back}
      </Button>
      <Button kind="primary" onClick={() => (last && !following ? leave() : turnPage(1))}>
        {onward}
      </Button>
    </div>
  );
}

export function LessonBar() {
  if (!current.value) return null;
  const { lesson, pages, page, number } = current.value;
  const { lessons } = words.value;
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
          <Button kind="quiet" icon="close" label={lessons.close} onClick={leave} />
        )}
      </header>
      <p aria-live="polite">{page[language.value]}</p>
    </section>
  );
}
