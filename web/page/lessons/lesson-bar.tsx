import { language, presenting, setView } from '../state/index.ts';
import { Button } from '../ui/index.ts';
import { words } from '../why/state.ts';
import { current, turnPage } from './course.ts';
import './lesson-bar.css';

export function LessonBar() {
  if (!current.value) return null;
  const { lesson, pages, page, number, following } = current.value;
  const { lessons } = words.value;
  const last = number === pages.length - 1;
  const leave = () => setView({ lesson: undefined });
  const onward = last ? (following ? lessons.nextLesson : lessons.finish) : lessons.next;
  return (
    <section class={presenting.value ? 'lesson on-slide' : 'lesson'} aria-label={lessons.lesson}>
      <h2>
        {lesson.title[language.value]}{' '}
        <span class="muted">
          {number + 1}/{pages.length}
        </span>
      </h2>
      <div class="lesson-controls">
        <Button kind="quiet" disabled={number === 0} onClick={() => turnPage(-1)}>
          {lessons.back}
        </Button>
        <Button kind="primary" onClick={() => (last && !following ? leave() : turnPage(1))}>
          {onward}
        </Button>
        <Button kind="quiet" icon="close" label={lessons.close} onClick={leave} />
      </div>
      <p aria-live="polite">{page[language.value]}</p>
    </section>
  );
}
