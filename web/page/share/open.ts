import { matches } from '../../core/document/hash.ts';
import { sharedText } from '../../core/document/recognise.ts';
import type { Saved } from '../../core/document/types.ts';
import type { TableSource } from '../../core/table/types.ts';
import { notice, UserError } from '../../core/text/notice.ts';
import { failure, model, openOutline, openWork, tell } from '../state/index.ts';

/** Shows the tree that was shared, and says so where its table would now give another. */
export async function openSaved(saved: Saved): Promise<void> {
  const { work, outline, view } = saved;
  const openTree = () => openOutline(outline!, { ...view, step: undefined, lesson: undefined });
  try {
    await (work ? openWork(work, view) : openTree());
  } catch (error) {
    if (!work || !outline || !(error instanceof UserError)) throw error;
    await openTree();
    failure.value = error.notice;
    return tell(notice('sharedTableRefused'));
  }
  if (matches(saved, model.peek())) return;
  if (work && outline) await openTree();
  failure.value = notice(!work ? 'savedEdited' : outline ? 'trainsDifferently' : 'sharedTreeLost');
}

/** Opens a source that is a link or a saved tree. Resolves to false for any other. */
export async function openShared(source: TableSource): Promise<boolean> {
  const text = await sharedText(source);
  if (text === undefined) return false;
  const { readSaved } = await import('../../core/document/read.ts');
  await openSaved(readSaved(text));
  return true;
}
