import { sampleById } from '../../samples/index.ts';
import { followChanges, openAddress } from '../share/address-bar.ts';
import { attempt, embedded, failure, language, openTable, ready } from '../state/index.ts';
import { restoreLatest } from '../storage/autosave.ts';

function openFirstExample(): Promise<void> {
  const id = language.peek() === 'zh' ? 'watermelon-2.0' : 'play-tennis';
  return openTable({ kind: 'sample', id }, { settings: sampleById(id).settings });
}

/** Unless a tree is open already. An earlier refusal is the one that stays in the alert. */
async function fallBackOn(open: () => Promise<void>): Promise<void> {
  if (ready.peek()) return;
  const refusal = failure.peek();
  await attempt(open);
  if (refusal) failure.value = refusal;
}

function workOffline(): void {
  if (import.meta.env.MODE !== 'production') return;
  // Refused on plain HTTP and in some private windows, where the page simply needs its host.
  navigator.serviceWorker?.register('./service-worker.js').catch(() => {});
}

/** Opens on a link or the autosave, else on the finished tree of the reader's own textbook. */
export async function start(): Promise<void> {
  await attempt(openAddress);
  if (!embedded) await fallBackOn(restoreLatest);
  const onExample = !ready.peek();
  await fallBackOn(openFirstExample);
  followChanges({ onExample });
  if (!embedded) workOffline();
}
