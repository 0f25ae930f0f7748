// Opens lessons and turns their pages. The place reached is `view.lesson`.

import { computed, effect, signal } from '@preact/signals';
import type { Work } from '../../core/work.ts';
import { sampleById } from '../../samples/index.ts';
import { lessons } from '../../samples/lessons/index.ts';
import type { Lesson, LessonPage } from '../../samples/lessons/types.ts';
import type { Store } from '../state/index.ts';

export function createCourse(store: Store) {
  const { attempt, language, openTab, openWork, phone, setView, trained, variant, view, work } =
    store;

  const place = computed(() => view.value.lesson);
  const loaded = signal(new Map<Lesson, LessonPage[]>());
  const named = computed(() => lessons.find(({ id }) => id === place.value?.id));

  /** Undefined too where a link names a lesson or a page that this release does not have. */
  const current = computed(() => {
    const [lesson, number] = [named.value, place.value?.page ?? 0];
    const pages = lesson && loaded.value.get(lesson);
    const page = pages?.[number];
    if (!lesson || !page) return undefined;
    const at = lessons.indexOf(lesson);
    return { lesson, pages, page, number, preceding: lessons[at - 1], following: lessons[at + 1] };
  });

  async function load(lesson: Lesson): Promise<LessonPage[]> {
    const { pages } = await lesson.load();
    if (!loaded.peek().has(lesson)) loaded.value = new Map(loaded.peek()).set(lesson, pages);
    return pages;
  }

  function workOf({ sample, settings, choices = [] }: LessonPage): Work {
    const classNames = sampleById(sample).classNames?.[language.peek()] ?? {};
    const source = { kind: 'sample', id: sample } as const;
    return { source, reading: {}, edits: [], recipes: [], settings, classNames, choices };
  }

  /** The last page is -1. */
  async function show(lesson: Lesson, index: number): Promise<void> {
    const pages = await load(lesson);
    const page = pages.at(index)!;
    const [wanted, now] = [workOf(page), work.peek()];
    const blank = { selected: [], focus: undefined, step: undefined, tab: undefined };
    const nextView = {
      ...blank,
      ...page.view,
      lesson: { id: lesson.id, page: pages.indexOf(page) },
    };
    if (JSON.stringify(wanted) === JSON.stringify(now)) setView(nextView);
    else await openWork(wanted, nextView);
  }

  function openLesson(lesson: Lesson): Promise<boolean> {
    if (!phone.peek()) openTab('why');
    return attempt(() => show(lesson, 0));
  }

  /** Turns that are on their way, so that a quick second press counts from the first. */
  let turning = Promise.resolve(true);

  /** Past either end lies the neighbouring lesson. */
  function turnPage(by: number): void {
    turning = turning.then(() =>
      attempt(() => {
        const at = current.peek();
        if (at?.pages[at.number + by]) return show(at.lesson, at.number + by);
        if (at?.following && by > 0) return show(at.following, 0);
        if (at?.preceding && by < 0) return show(at.preceding, -1);
      }),
    );
  }

  effect(() => {
    const lesson = named.value;
    if (lesson) void attempt(() => load(lesson));
  });

  /** The page's slide is the tree alone, for as long as its own node is selected. */
  const figureOnly = computed(() => {
    const page = current.value?.page;
    const [wanted, now] = [page?.view?.selected, view.value.selected];
    return page?.slide?.length === 0 && JSON.stringify(wanted ?? []) === JSON.stringify(now ?? []);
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
