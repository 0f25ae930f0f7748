// Each entry of the tab's history names what it shows: by a link until that is changed, and then by
// its place in the autosave. A reload, Back and Forward all open what the entry names.
import { effect, untracked } from '@preact/signals';
import { isLesson } from '../../core/lesson/recognise.ts';
import { isHomeworkLink } from '../../core/link/address.ts';
import { notice } from '../../core/text/notice.ts';
import type { Practice } from '../../core/work.ts';
import { sampleById } from '../../samples/index.ts';
import { receiveHomework } from '../homework/invitation.tsx';
import { openSaved } from '../share/open.ts';
import type { Project, Store } from '../state/index.ts';
import { createAutosave } from '../storage/autosave.ts';
import { latestOf } from '../storage/shelf.ts';

/** In milliseconds, how long the page waits for the autosave before it shows an example meanwhile. */
const PATIENCE = { list: 2500, work: 10_000 };

function comesWithin(milliseconds: number, answer: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds, false);
    const came = () => {
      clearTimeout(timer);
      resolve(true);
    };
    answer.then(came, came);
  });
}

export function createNavigation(store: Store) {
  const { attempt, embedded, failure, shownStep, view } = store;
  const { address } = store.host;
  const autosave = store.feature(createAutosave);

  /** What the address brings back by itself for as long as it is unchanged. */
  let addressed: Project | undefined;
  /** The exercise that it opens on. Starting, changing or leaving one is a change too. */
  let addressedPractice: Practice | undefined;
  /** The lesson that the address holds, which brings back any of its slides. */
  let linked: string | undefined;
  /** Set while the history's entry is ahead of the screen. */
  let move: object | undefined;

  function openExample(): Promise<void> {
    const id = store.language.peek() === 'zh' ? 'watermelon-2.0' : 'play-tennis';
    [addressed, addressedPractice] = [{}, undefined];
    if (!embedded) address.settle({ ...address.place(), example: true });
    const options = { settings: sampleById(id).settings, project: addressed };
    return store.openTable({ kind: 'sample', id }, options);
  }

  async function openLink(link: string, wanted: () => boolean): Promise<void> {
    const { readLink } = await import('../../core/link/link.ts');
    if (!wanted()) return;
    const saved = readLink(link);
    [addressed, addressedPractice] = [{ received: true }, saved.view?.practice];
    await openSaved(store, saved, addressed);
    if (embedded) return;
    void autosave.refresh().then(() => {
      const safe = autosave.status.peek() === 'rowsKept' && !store.news.peek();
      if (safe) store.tell(notice('earlierWorkKept'));
    });
  }

  /** The variant is the student's own work from then on, so a reload does not ask again. */
  async function openHomework(link: string, wanted: () => boolean): Promise<void> {
    addressed = undefined;
    await receiveHomework(store, link);
    if (wanted() && !store.ready.peek()) await (embedded ? openExample() : openPlace(wanted));
  }

  async function openLesson(link: string, wanted: () => boolean): Promise<void> {
    const { receiveLesson } = await import('../lessons/receive.ts');
    if (!wanted()) return;
    const { slide, presenting } = address.place().played ?? {};
    const { id, open } = receiveLesson(store, link);
    [addressed, linked] = [undefined, id];
    await open(slide);
    if (presenting) store.setView({ presenting });
  }

  /** Opens the place that the history names; a new tab gets the latest work. */
  async function openPlace(wanted: () => boolean): Promise<void> {
    const { autosave: id, earlier } = address.place();
    const remembered = autosave.recall(id);
    if (remembered) return remembered();
    if (!id && store.ready.peek()) return openExample();

    const listing = autosave.refresh();
    const loading = listing.then(() => {
      const entries = autosave.kept.peek();
      const named = (name?: string) => entries.find((entry) => entry.id === name);
      const entry = named(id) ?? named(earlier) ?? latestOf(entries);
      return entry && autosave.load(entry);
    });
    const [listed, loaded] = [
      comesWithin(PATIENCE.list, listing),
      comesWithin(PATIENCE.work, loading),
    ];
    const inTime = (await listed) && (await loaded);
    if (!wanted()) return;
    if (inTime) return ((await loading) ?? openExample)();

    autosave.report(notice('storageSilent'));
    await openExample();
    const example = shownStep.peek();
    void attempt(async () => {
      const open = await loading;
      if (!open || shownStep.peek() !== example || store.busy.peek()) return;
      store.news.value = undefined;
      await open();
    });
  }

  function follow(): void {
    const step = shownStep.peek();
    const { lesson, practice, presenting } = view.peek();
    if (!step || embedded) return;
    if (step.project === addressed && !step.changed && practice === addressedPractice) return;
    if (lesson && lesson.id === linked && step.project.slide && !step.changed) {
      if (!move) address.note({ played: { slide: lesson.page, presenting } });
      return;
    }
    const place = autosave.save();
    if (move && step.project !== addressed) return;
    [addressed, linked] = [undefined, undefined];
    if (address.link() || address.place().autosave !== place.autosave) address.settle(place);
  }

  /** Opens what the history's entry names. An earlier refusal is the one that stays in the alert. */
  async function arrive(): Promise<void> {
    const own = {};
    [move, linked] = [own, undefined];
    const wanted = () => move === own;
    const link = address.link();
    const fallBackOn = async (open: () => Promise<void>) => {
      if (store.ready.peek() || !wanted()) return;
      const refusal = failure.peek();
      await attempt(open);
      if (refusal) failure.value = refusal;
    };

    const opened = await attempt(() => {
      if (link && isLesson(link)) return openLesson(link, wanted);
      if (link) return (isHomeworkLink(link) ? openHomework : openLink)(link, wanted);
      const { autosave: id, example } = address.place();
      // An entry that names nothing, such as a bare "#", takes the work on screen.
      if (store.ready.peek() && !id && !example) addressed = undefined;
      else return embedded ? openExample() : openPlace(wanted);
    });
    if (!wanted()) return;
    // An embed whose link is refused shows only why.
    if (!opened && !embedded) {
      addressed = undefined;
      if (link) address.settle({});
      if (link) await fallBackOn(() => openPlace(wanted));
      await fallBackOn(openExample);
    }
    if (!wanted()) return;
    move = undefined;
    follow();
  }

  /** Resolves once the first tree is on screen. */
  function start(): Promise<void> {
    address.onMove(arrive);
    effect(() => {
      void [shownStep.value, view.value];
      untracked(follow);
    });
    return arrive();
  }

  return { start };
}
