import { sharedText } from '../../core/document/recognise.ts';
import { reopen } from '../../core/document/reopen.ts';
import type { Saved } from '../../core/document/types.ts';
import { memberPlan } from '../../core/forest/member.ts';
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

/** The open member is on show meanwhile, since the rest may take long to grow. */
async function checkForest({ ask, tell, trained }: Store, expected: number): Promise<void> {
  const about = trained.peek()!;
  if (!about.work && !about.model.forest) return;
  const plan = memberPlan(about.work ?? about.model, 1);
  // Whatever stops the forest is told where its vote is asked for.
  const found = await ask((worker) => worker.forest.fingerprint(plan), { about }).catch(
    () => expected,
  );
  if (found !== expected) tell(notice(about.work ? 'forestDiffers' : 'savedEdited'));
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
  if (!cause && saved.forestFingerprint !== undefined)
    void checkForest(store, saved.forestFingerprint);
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
