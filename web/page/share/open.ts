import { sharedText } from '../../core/document/recognise.ts';
import { reopen } from '../../core/document/reopen.ts';
import type { Saved } from '../../core/document/types.ts';
import { isLesson } from '../../core/lesson/recognise.ts';
import { isHomeworkLink } from '../../core/link/address.ts';
import type { TableSource } from '../../core/table/types.ts';
import { notice } from '../../core/text/notice.ts';
import type { View, Work } from '../../core/work.ts';
import { receiveHomework } from '../homework/invitation.tsx';
import type { Project, Store } from '../state/index.ts';

async function attributed(work: Work, view: View | undefined): Promise<Work> {
  if (!view?.lesson || work.choices.length === 0) return work;
  const { withLessonOrigins } = await import('../../samples/lessons/origins.ts');
  return withLessonOrigins(work, view.lesson);
}

/** Shows the tree that was shared, and says so where its table would now give another. */
export async function openSaved(
  store: Store,
  saved: Saved,
  project: Project = { received: true },
): Promise<void> {
  const { failure, model, openOutline, openWork, tell } = store;
  const { view } = saved;
  const shown = () => model.peek();
  const [cause, outcome] = await reopen(saved, {
    train: async (work) => openWork(await attributed(work, view), view, project).then(shown),
    show: (tree) =>
      openOutline(tree, { ...view, step: undefined, lesson: undefined }, project).then(shown),
  });
  // Here the other tree is an Undo away, which is worth saying.
  failure.value = cause?.code === 'sharedTreeKept' ? notice('trainsDifferently') : cause;
  if (outcome) tell(outcome);
}

/** Opens a source that is a link or a saved tree. Resolves to false for any other. */
export async function openShared(store: Store, source: TableSource): Promise<boolean> {
  const text = await sharedText(source);
  if (text === undefined) return false;
  if (isHomeworkLink(text)) return receiveHomework(store, text).then(() => true);
  if (isLesson(text)) {
    const { receiveLesson } = await import('../lessons/receive.ts');
    await receiveLesson(store, text).open();
    return true;
  }
  const { readSaved } = await import('../../core/document/read.ts');
  await openSaved(store, readSaved(text));
  return true;
}
