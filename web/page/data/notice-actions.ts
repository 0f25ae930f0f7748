// What one click can do about a notice on the table in use.
import { type Notice, type NoticeCode, notice } from '../../core/text/notice.ts';
import type { Store } from '../state/index.ts';
import { createDraft } from './open/draft.ts';

export interface NoticeAction {
  label: string;
  run(): unknown;
}

const ABOUT_READING: NoticeCode[] = [
  'encodingGuessed',
  'titleSkipped',
  'secondHeaderRow',
  'noHeader',
  'footerSkipped',
  'sumsSkipped',
  'totalKept',
];

function mergeSpellings({ ask, attempt, change, tell, undoing, work }: Store, column: string) {
  return attempt(async () => {
    const merges = await ask((worker) => worker.grid.merges(column));
    const [first] = merges;
    if (first && (await change({ edits: [...work.peek()!.edits, ...merges] }))) {
      tell(
        notice('spellingsMerged', column, first.merge, first.into, merges.length - 1),
        undoing(),
      );
    }
  });
}

export function actionFor(store: Store, { code, args }: Notice): NoticeAction | undefined {
  const { counts, lines, merging } = store.t.value.table;
  const count = async (hint: object) =>
    (await import('./columns/counts.ts')).setCounts(store, hint);
  if (code === 'looksLikeCount') {
    return { label: counts.useWeight, run: () => count({ weight: args[0] }) };
  }
  if (code === 'lookLikeClassCounts') {
    return { label: counts.useClassCounts, run: () => count({ classCounts: args[0] }) };
  }
  if (code === 'nearlySameValues') {
    return { label: merging.mergeThem, run: () => mergeSpellings(store, args[0] as string) };
  }
  if (!ABOUT_READING.includes(code)) return undefined;
  return { label: lines.change, run: store.feature(createDraft).showTableInUse };
}
