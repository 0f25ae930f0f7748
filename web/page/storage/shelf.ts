// The browser's store of recent work: one entry for each table, or tree opened alone.
import { clear, createStore, delMany, get, promisifyRequest, setMany } from 'idb-keyval';
import type { AutosaveEntry } from '../../core/document/types.ts';

/** For each kind, so that browsing the examples never pushes out the user's own tables. */
const ENTRIES_KEPT = 3;

const store = createStore('melontree', 'autosave');
const entryKey = (id: string) => `entry:${id}`;
const bulkKey = (id: string) => `bulk:${id}`;

/** Newest first. */
export async function entries(): Promise<AutosaveEntry[]> {
  const range = IDBKeyRange.bound(entryKey(''), entryKey('\uffff'));
  const found = await store('readonly', (shelf) => promisifyRequest(shelf.getAll(range)));
  return (found as AutosaveEntry[]).sort((a, b) => b.time - a.time);
}

export const bulkOf = (id: string) => get<unknown>(bulkKey(id), store);

export const remove = (doomed: AutosaveEntry[]) =>
  delMany(
    doomed.flatMap(({ id }) => [entryKey(id), bulkKey(id)]),
    store,
  );

export const removeAll = () => clear(store);

/** The bulk is asked for only if the store lacks it. `replaced`: an earlier form of the same table. */
export async function put(
  entry: AutosaveEntry,
  bulk: () => Promise<object>,
  replaced?: string,
): Promise<void> {
  const held = await store('readonly', (shelf) => promisifyRequest(shelf.count(bulkKey(entry.id))));
  const pairs: [string, object][] = [[entryKey(entry.id), entry]];
  if (!held) pairs.push([bulkKey(entry.id), await bulk()]);
  await setMany(pairs, store);
  const others = (await entries()).filter(({ id }) => id !== entry.id);
  const alike = others.filter(({ id, ownRows }) => id !== replaced && ownRows === entry.ownRows);
  const doomed = [...others.filter(({ id }) => id === replaced), ...alike.slice(ENTRIES_KEPT - 1)];
  if (doomed.length > 0) await remove(doomed);
}
