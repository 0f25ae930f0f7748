import { createStore, get, promisifyRequest } from 'idb-keyval';
import type { AutosaveEntry } from '../../core/document/types.ts';
import { bulkIdOf, type Shelf } from '../storage/shelf.ts';

const [ENTRY, BULK] = ['entry:', 'bulk:'];
const under = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

export function indexedShelf(): Shelf {
  const store = createStore('melontree', 'autosave');
  const entriesIn = (shelf: IDBObjectStore) =>
    promisifyRequest<AutosaveEntry[]>(shelf.getAll(under(ENTRY)));
  return {
    entries: async () => store('readonly', entriesIn),
    bulk: async (id) => get(BULK + id, store),
    update: async (decide) =>
      store('readwrite', async (shelf) => {
        const [entries, keys] = await Promise.all([
          entriesIn(shelf),
          promisifyRequest(shelf.getAllKeys(under(BULK))),
        ]);
        const edit = decide({ entries, bulkIds: keys.map((key) => `${key}`.slice(BULK.length)) });
        if (!edit) return;
        // The bulk goes first: if it is refused, no entry is left without one.
        if (edit.put && edit.bulk) shelf.put(edit.bulk, BULK + bulkIdOf(edit.put));
        if (edit.put) shelf.put(edit.put, ENTRY + edit.put.id);
        for (const id of edit.dropEntries) shelf.delete(ENTRY + id);
        for (const id of edit.dropBulks) shelf.delete(BULK + id);
        await promisifyRequest(shelf.transaction);
      }),
  };
}
