import { sampleById } from '../../samples/index.ts';
import { startup } from '../share/startup.ts';
import { attempt, failure, language, openTable, ready } from '../state/index.ts';

/** Opens on a link or the autosave, else on the finished tree of the reader's own textbook. */
export async function start(): Promise<void> {
  await attempt(startup);
  if (ready.peek()) return;
  const refusal = failure.peek();
  const id = language.peek() === 'zh' ? 'watermelon-2.0' : 'play-tennis';
  await attempt(() => openTable({ kind: 'sample', id }, { settings: sampleById(id).settings }));
  failure.value ??= refusal;
}
