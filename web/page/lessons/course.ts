// Plays lessons, ours and the user's alike. The place reached is `view.lesson`.

import { computed, effect, signal } from '@preact/signals';
import type { Lesson } from '../../core/lesson/types.ts';
import { inItsEdition } from '../../core/table/resolved.ts';
import type { Language } from '../../core/text/index.ts';
import { notice } from '../../core/text/notice.ts';
import type { Work } from '../../core/work.ts';
import { isEnglishTwin } from '../../samples/english.ts';
import { lessons } from '../../samples/lessons/index.ts';
import { drawerTabs, inspectorTabs, type Store } from '../state/index.ts';
import type { Library } from './library.ts';

/** One of ours in a language. `english`: on the English twins of its tables. */
type Edition = (language: Language, english?: boolean) => Lesson;

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** A slide need not say what a search will find. */
const shows = (work: Work | undefined, wanted: Work) =>
  isSame(wanted, wanted.searchResult ? work : { ...work, searchResult: undefined });

export function createCourse(store: Store) {
  const { attempt, language, openTab, openWork, phone, shownStep, trained, view, work } = store;

  const place = computed(() => view.value.lesson);
  const named = computed(() => place.value?.id);
  const editions = signal(new Map<string, Edition>());
  const library = signal<Library>();
  /** The editor is open, perhaps for a purpose. */
  const editing = signal<{ to?: 'add' | 'share' }>();

  async function load(id: string): Promise<Lesson | undefined> {
    const ours = lessons.find((lesson) => lesson.id === id);
    if (!ours) {
      library.value = store.feature((await import('./library.ts')).createLibrary);
      return library.peek()!.lessonOf(id);
    }
    const [{ pages }, { slideOf }] = await Promise.all([
      ours.load(),
      import('../../samples/lessons/slides.ts'),
    ]);
    const edition: Edition = (language, english) => ({
      title: ours.title[language],
      slides: pages.map((page) => slideOf(page, language, english)),
    });
    if (!editions.peek().has(id)) editions.value = new Map(editions.peek()).set(id, edition);
    return edition(language.peek());
  }

  const onTwin = computed(() => {
    const source = trained.value?.work?.source;
    return source?.kind === 'sample' && isEnglishTwin(source.id);
  });
  const playing = computed(() => {
    const id = named.value;
    if (id === undefined) return undefined;
    return editions.value.get(id)?.(language.value, onTwin.value) ?? library.value?.lessonOf(id);
  });

  /** Undefined too where a link names a lesson or a slide that this browser does not have. */
  const current = computed(() => {
    const [lesson, { id = '', page: number = 0 } = {}] = [playing.value, place.value];
    const slide = lesson?.slides[number];
    if (!lesson || !slide) return undefined;
    const at = lessons.findIndex((ours) => ours.id === id);
    return {
      id,
      lesson,
      slide,
      number,
      ours: at >= 0,
      following: at < 0 ? undefined : lessons[at + 1]?.id,
    };
  });

  function showPanels(panels: string[]): void {
    store.drawerTab.value = drawerTabs.find((tab) => panels.includes(tab));
    store.inspectorTab.value = inspectorTabs.find((tab) => panels.includes(tab)) ?? 'why';
  }

  const loadPin = async () => store.feature((await import('../compare/pin.ts')).createPin);

  async function show(id: string, number: number): Promise<void> {
    const slide = (await load(id))?.slides[number];
    if (!slide) return;
    const wanted = inItsEdition(slide.work);
    const { presenting, layout, digits } = view.peek();
    // Ours leave the layout and the digits to the reader.
    const ours = editions.peek().has(id);
    const kept = ours ? { layout, digits } : { layout: undefined, digits: undefined };
    const next = { selected: [], ...kept, ...slide.view, presenting, lesson: { id, page: number } };
    const following = ours || shownStep.peek()?.project.slide;
    if (following && shows(work.peek(), wanted)) view.value = next;
    else await openWork(wanted, next, { slide: true, received: library.peek()?.isReceived(id) });
    // Whether Compare shows a pinned tree is no part of the view.
    if (next.tab === 'compare' && !slide.beside)
      (await loadPin()).setMode(next.compare ?? 'algorithms');
    if (slide.panels) showPanels(slide.panels);
    if (slide.fingerprint === undefined) return;
    const grown = store.model.peek();
    const { fingerprintOf } = await import('../../core/document/hash.ts');
    if (fingerprintOf(grown) !== slide.fingerprint) store.tell(notice('slideGrewOtherwise'));
  }

  function openLesson(id: string, number = 0): Promise<void> {
    if (!phone.peek()) openTab('why');
    return show(id, number);
  }

  /** Turns that are on their way, so that a quick second press counts from the first. */
  let turning = Promise.resolve(true);

  /** Past the last page of one of ours lies the next lesson. */
  function turnPage(by: number): Promise<boolean> {
    turning = turning.then(() =>
      attempt(() => {
        const at = current.peek();
        if (at?.lesson.slides[at.number + by]) return show(at.id, at.number + by);
        if (at?.following && by > 0) return show(at.following, 0);
      }),
    );
    return turning;
  }

  effect(() => {
    const id = named.value;
    if (id !== undefined) void attempt(() => load(id));
  });

  // A page that the reader has left as it was, or was just sent, follows the language, table and all.
  let spoken = language.peek();
  effect(() => {
    const [before, at] = [spoken, current.peek()];
    spoken = language.value;
    if (!at?.ours || spoken === before) return;
    const untouched = editions.peek().get(at.id)!(before).slides[at.number]!.work;
    if (!store.canUndo.peek() || shows(work.peek(), untouched)) void turnPage(0);
  });

  /** The slide is the tree alone, for as long as its own node is selected. */
  const figureOnly = computed(() => {
    const slide = current.value?.slide;
    const alone = slide?.parts?.every((part) => part === 'scores') ?? false;
    return alone && isSame(slide!.view.selected ?? [], view.value.selected ?? []);
  });

  // A signal of its own, so that typing a caption grows no tree.
  const beside = computed(() => current.value?.slide.beside);
  effect(() => {
    const [plan, of] = [beside.value, trained.value];
    if (!plan || !of?.fit) return;
    void attempt(async () => {
      const [pin, tree] = [await loadPin(), await store.variant(of, plan)];
      // The slide may have been turned meanwhile.
      if (beside.peek() === plan) pin.pinBeside(tree);
      else store.release(tree);
    });
  });

  return { current, load, openLesson, turnPage, figureOnly, editing };
}
