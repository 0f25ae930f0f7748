// The lesson that is being written, with its own undo: the page's undo is for trees.
import { computed, signal } from '@preact/signals';
import { MOST_SLIDES } from '../../core/lesson/document.ts';
import type { Lesson, Slide } from '../../core/lesson/types.ts';
import { refuse } from '../../core/text/notice.ts';
import { type History, pushed, redone, undone } from '../state/history.ts';
import type { Store } from '../state/index.ts';
import { capture } from './capture.ts';
import { createCourse } from './course.ts';
import { createLibrary, isReceived, newLessonId } from './library.ts';

const BLANK: Lesson = { title: '', slides: [] };
const isBlank = ({ title, slides }: Lesson) => title === '' && slides.length === 0;

export function createDraft(store: Store) {
  const library = store.feature(createLibrary);
  const course = store.feature(createCourse);
  const own = computed(() => library.all.value.filter(({ id }) => !isReceived(id)));
  const id = signal(own.peek()[0]?.id ?? newLessonId());
  /** Someone else's lesson, which becomes the user's own at its first edit. */
  const model = signal<{ id: string; lesson: Lesson }>();
  const lesson = computed(() => library.lessonOf(id.value) ?? model.value?.lesson ?? BLANK);

  const steps = signal<History<Lesson>>({ past: [], future: [] });
  /** An edit in another tab is not this one's to undo. */
  const history = computed(
    (): History<Lesson> =>
      steps.value.present === lesson.value
        ? steps.value
        : { past: [], present: lesson.value, future: [] },
  );

  /** The slide that is being played, if it is of this lesson. */
  function played(): number | undefined {
    const place = store.view.peek().lesson;
    return place && [id.peek(), model.peek()?.id].includes(place.id) ? place.page : undefined;
  }

  function go(next: History<Lesson> | undefined): void {
    if (!next) return;
    const [before, after] = [lesson.peek(), isBlank(next.present!) ? BLANK : next.present!];
    const shown = played();
    model.value = undefined;
    if (after === BLANK) library.remove(id.peek());
    else library.put(id.peek(), after);
    steps.value = { ...next, present: after };
    if (shown === undefined) return;
    // The slide on screen keeps its caption, wherever it has moved.
    const moved = after.slides.findIndex(({ view }) => view === before.slides[shown]?.view);
    const page = moved < 0 && after.slides.length === before.slides.length ? shown : moved;
    store.setView({ lesson: page < 0 ? undefined : { id: id.peek(), page } });
  }

  const edit = (patch: Partial<Lesson>, merge?: unknown) =>
    go(pushed(history.peek(), { ...lesson.peek(), ...patch }, merge));
  const slides = () => lesson.peek().slides;

  /** Takes up one of the user's lessons, a copy of anyone else's, or else a new one. */
  async function pick(wanted?: string): Promise<void> {
    if (wanted !== undefined && (wanted === id.peek() || wanted === model.peek()?.id)) return;
    const isOwn = own.peek().some((one) => one.id === wanted);
    const other = wanted === undefined || isOwn ? undefined : await course.load(wanted);
    model.value = other && { id: wanted!, lesson: other };
    id.value = isOwn ? wanted! : newLessonId();
  }

  /** After the slide that is being played, or else at the end. Gives its place. */
  async function add(): Promise<number> {
    const slide = { caption: '', ...(await capture(store, lesson.peek())) };
    if (slides().length >= MOST_SLIDES) refuse('tooManySlides', MOST_SLIDES);
    const shown = played();
    const at = shown === undefined ? slides().length : shown + 1;
    edit({ slides: slides().toSpliced(at, 0, slide) });
    if (shown !== undefined) store.setView({ lesson: { id: id.peek(), page: at } });
    return at;
  }

  const change = (at: number, patch: Partial<Slide>, merge?: unknown) =>
    edit({ slides: slides().with(at, { ...slides()[at]!, ...patch }) }, merge);

  return {
    ...{ own, id, model, lesson, pick, add, change },
    canUndo: computed(() => history.value.past.length > 0),
    canRedo: computed(() => history.value.future.length > 0),
    undo: () => go(undone(history.peek())),
    redo: () => go(redone(history.peek())),
    rename: (title: string) => edit({ title }, 'title'),
    move: (at: number, to: number) =>
      edit({ slides: slides().toSpliced(at, 1).toSpliced(to, 0, slides()[at]!) }),
    remove: (at: number) => edit({ slides: slides().toSpliced(at, 1) }),
    retake: async (at: number) => change(at, await capture(store, lesson.peek())),
    discard: () => edit(BLANK),
    play: (at: number) => course.openLesson(model.peek()?.id ?? id.peek(), at),
  };
}
