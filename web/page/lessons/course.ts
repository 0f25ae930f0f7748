// Opens lessons and turns their pages. The place reached is `view.lesson`.

import { computed, effect, signal } from '@preact/signals';
import type { Language } from '../../core/text/index.ts';
import type { Work } from '../../core/work.ts';
import { isEnglishTwin } from '../../samples/english.ts';
import { sampleById } from '../../samples/index.ts';
import { onEnglishTable } from '../../samples/lessons/english.ts';
import { lessons } from '../../samples/lessons/index.ts';
import type { Lesson, LessonPage } from '../../samples/lessons/types.ts';
import type { Store } from '../state/index.ts';

function workOf({ sample, settings, choices = [] }: LessonPage, language: Language): Work {
  return {
    source: { kind: 'sample', id: sample },
    ...{ reading: {}, edits: [], recipes: [], settings },
    classNames: sampleById(sample).classNames?.[language] ?? {},
    choices: choices.map((choice) => ({ ...choice, origin: 'lesson' })),
  };
}

const inLanguage = (page: LessonPage, language: Language) =>
  language === 'en' ? onEnglishTable(page) : page;

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export function createCourse(store: Store) {
  const { attempt, language, openTab, openWork, phone, setView, trained, variant, view, work } =
    store;

  const place = computed(() => view.value.lesson);
  const loaded = signal(new Map<Lesson, LessonPage[]>());
  const named = computed(() => lessons.find(({ id }) => id === place.value?.id));

  const onTwin = computed(() => {
    const source = trained.value?.work?.source;
    return source?.kind === 'sample' && isEnglishTwin(source.id);
  });

  /** Undefined too where a link names a lesson or a page that this release does not have. */
  const current = computed(() => {
    const [lesson, number] = [named.value, place.value?.page ?? 0];
    const pages = lesson && loaded.value.get(lesson);
    const written = pages?.[number];
    if (!lesson || !written) return undefined;
    const page = onTwin.value ? onEnglishTable(written) : written;
    return { lesson, pages, page, number, following: lessons[lessons.indexOf(lesson) + 1] };
  });

  async function load(lesson: Lesson): Promise<LessonPage[]> {
    const { pages } = await lesson.load();
    if (!loaded.peek().has(lesson)) loaded.value = new Map(loaded.peek()).set(lesson, pages);
    return pages;
  }

  async function show(lesson: Lesson, index: number): Promise<void> {
    const pages = await load(lesson);
    const page = inLanguage(pages[index]!, language.peek());
    const wanted = workOf(page, language.peek());
    const blank = { selected: [], focus: undefined, step: undefined, tab: undefined };
    const nextView = {
      ...blank,
      ...page.view,
      lesson: { id: lesson.id, page: index },
    };
    if (isSame(wanted, work.peek())) setView(nextView);
    else await openWork(wanted, nextView);
  }

  function openLesson(lesson: Lesson): Promise<boolean> {
    if (!phone.peek()) openTab('why');
    return attempt(() => show(lesson, 0));
  }

  /** Turns that are on their way, so that a quick second press counts from the first. */
  let turning = Promise.resolve(true);

  /** Past the last page lies the next lesson. */
  function turnPage(by: number): void {
    turning = turning.then(() =>
      attempt(() => {
        const at = current.peek();
        if (at?.pages[at.number + by]) return show(at.lesson, at.number + by);
        if (at?.following && by > 0) return show(at.following, 0);
      }),
    );
  }

  effect(() => {
    const lesson = named.value;
    if (lesson) void attempt(() => load(lesson));
  });

  // A page that the reader has left as it was, or has just been sent, follows the language, table and all.
  let spoken = language.peek();
  effect(() => {
    const [before, at] = [spoken, current.peek()];
    spoken = language.value;
    if (!at || spoken === before) return;
    const untouched = workOf(inLanguage(at.pages[at.number]!, before), before);
    if (!store.canUndo.peek() || isSame(untouched, work.peek())) turnPage(0);
  });

  /** The page's slide is the tree alone, for as long as its own node is selected. */
  const figureOnly = computed(() => {
    const page = current.value?.page;
    const [wanted, now] = [page?.view?.selected, view.value.selected];
    return page?.slide?.length === 0 && isSame(wanted ?? [], now ?? []);
  });

  effect(() => {
    const [settings, of] = [current.value?.page.beside, trained.value];
    if (!settings || !of?.fit) return;
    void attempt(async () => {
      const { createPin } = await import('../compare/pin.ts');
      store.feature(createPin).pinBeside(await variant(of, { settings, choices: [] }));
    });
  });

  return { current, openLesson, turnPage, figureOnly };
}
