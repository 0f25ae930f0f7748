import { sharedText } from '../../core/document/recognise.ts';
import type { Saved } from '../../core/document/types.ts';
import type { TableSource } from '../../core/table/types.ts';
import { notice } from '../../core/text/notice.ts';
import { failure, model, openOutline, openWork } from '../state/index.ts';

/** Shows the tree that was shared, and says so where its table would now give another. */
export async function openSaved({ work, outline, fingerprint, view }: Saved): Promise<void> {
  if (!work) return openOutline(outline, view);
  const [{ fingerprintOf }] = await Promise.all([
    import('../../core/document/hash.ts'),
    openWork(work, view),
  ]);
  if (fingerprint === undefined || fingerprint === fingerprintOf(model.peek())) return;
  if (outline) await openOutline(outline, { ...view, step: undefined, lesson: undefined });
  failure.value = notice(outline ? 'trainsDifferently' : 'sharedTreeLost');
}

/** Opens a source that is a link or a saved tree. Resolves to false for any other. */
export async function openShared(source: TableSource): Promise<boolean> {
  const text = await sharedText(source);
  if (text === undefined) return false;
  const { readSaved } = await import('../../core/document/read.ts');
  await openSaved(readSaved(text));
  return true;
}
