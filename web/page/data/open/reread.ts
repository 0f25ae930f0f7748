// The table in use, read another way or with its text changed, keeps all that was made of it.
import { notice } from '../../../core/text/notice.ts';
import type { Work } from '../../../core/work.ts';
import type { Store } from '../../state/index.ts';

export async function reread(store: Store, now: Work, next: Pick<Work, 'source' | 'reading'>) {
  const { change, exclusively, openTable, read, tell, undoing } = store;
  const { source: _, ...made } = now;
  const carried = await exclusively(async (steps) => {
    const [from, to] = [await read(steps, now), await read(steps, next)];
    return steps('reading').open.carry(from, to, made);
  });
  if (!carried) {
    await openTable(next.source, { reading: next.reading });
    return tell(notice('startedAfresh'), undoing());
  }
  const { edits, settings, lost } = carried;
  const done = await change({ ...next, edits, settings });
  if (done && lost > 0) tell(notice('editsLost', lost), undoing());
}
