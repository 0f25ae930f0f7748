import { sampleById } from '../../samples/index.ts';
import { attempt, failure, language, openTable, ready } from '../state/index.ts';
import { restore } from './slots.ts';

/** Opens on a link or the autosave, else on the finished tree of the reader's own textbook. */
export async function start(): Promise<void> {
  await attempt(async () => (await restore.load?.())?.());
  if (ready.peek()) return;
  const refusal = failure.peek();
  const id = language.peek() === 'zh' ? 'watermelon-2.0' : 'play-tennis';
  await attempt(() => openTable({ kind: 'sample', id }, { settings: sampleById(id).settings }));
  failure.value ??= refusal;
}
