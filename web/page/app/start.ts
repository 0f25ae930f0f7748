import { sampleById } from '../../samples/index.ts';
import { createAddressBar } from '../share/address-bar.ts';
import type { Store } from '../state/index.ts';
import { createAutosave } from '../storage/autosave.ts';

function openFirstExample({ language, openTable }: Store): Promise<void> {
  const id = language.peek() === 'zh' ? 'watermelon-2.0' : 'play-tennis';
  return openTable({ kind: 'sample', id }, { settings: sampleById(id).settings });
}

/** Unless a tree is open already. An earlier refusal is the one that stays in the alert. */
async function fallBackOn(
  { attempt, failure, ready }: Store,
  open: () => Promise<void>,
): Promise<void> {
  if (ready.peek()) return;
  const refusal = failure.peek();
  await attempt(open);
  if (refusal) failure.value = refusal;
}

/** Opens on a link or the autosave, else on the finished tree of the reader's own textbook. */
export async function start(store: Store): Promise<void> {
  const { attempt, embedded, ready } = store;
  const { followChanges, openAddress } = store.feature(createAddressBar);
  const { restoreLatest } = store.feature(createAutosave);
  await attempt(openAddress);
  if (!embedded) await fallBackOn(store, restoreLatest);
  const onExample = !ready.peek();
  await fallBackOn(store, () => openFirstExample(store));
  followChanges({ onExample });
}
