import { signal } from '@preact/signals';
import { copyOf } from '../../core/blob.ts';
import { AUTOSAVE_VERSION, type AutosaveEntry } from '../../core/document/types.ts';
import { inItsEdition } from '../../core/table/resolved.ts';
import type { TableSource } from '../../core/table/types.ts';
import { type Notice, notice, UserError } from '../../core/text/notice.ts';
import type { Work } from '../../core/work.ts';
import type { Store } from '../state/index.ts';
import { workToSave } from '../state/trees.ts';
import * as shelf from './shelf.ts';

export const hasOwnRows = (work?: Work) => work !== undefined && work.source.kind !== 'sample';

/** A stored `File` may be a mere pointer to the disk, where it can be moved or changed. */
async function detached(source: TableSource): Promise<TableSource> {
  if (source.kind !== 'file') return source;
  return { ...source, blob: await copyOf(source.blob) };
}

export function createAutosave(store: Store) {
  const { host, openOutline, openWork, originOf, rowCount, tell, trained, view } = store;

  const mayKeepRows = () => host.recall('keepRows') !== 'no';
  const keepRows = signal(mayKeepRows());
  // Turning it off in one tab must stop the others too.
  addEventListener('storage', () => {
    keepRows.value = mayKeepRows();
  });

  /** What the browser holds, newest first. */
  const kept = signal<AutosaveEntry[]>([]);
  const storageFault = signal<Notice>();

  /** An entry belongs to one bulk, so two tabs can never pair one's table with the other's plan. */
  const ids = new WeakMap<object, string>();
  /** The entry last written for each table, which the next form of a drawing replaces. */
  const latestIds = new WeakMap<TableSource, string>();
  let queue: Promise<unknown> = Promise.resolve();
  let saveWaiting = false;

  /** Uses the store, after every use before it, and reports a full or forbidden one. */
  function withShelf(use?: () => Promise<unknown>): Promise<unknown> {
    queue = queue.then(async () => {
      try {
        await use?.();
        kept.value = await shelf.entries();
        storageFault.value = undefined;
      } catch (error) {
        const full = error instanceof DOMException && error.name === 'QuotaExceededError';
        const fault =
          error instanceof UserError
            ? error.notice
            : notice(full ? 'storageFull' : 'storageForbidden');
        if (storageFault.peek()?.code !== fault.code) tell(fault);
        storageFault.value = fault;
      }
    });
    return queue;
  }

  /** The entry of the work on screen, if it has been saved. */
  function currentId(): string | undefined {
    const { work, outline } = trained.value!;
    return ids.get(work?.source ?? outline!);
  }

  async function write(): Promise<void> {
    saveWaiting = false;
    const subject = trained.peek()!;
    const ownRows = hasOwnRows(subject.work);
    if (ownRows && !keepRows.peek()) return;
    const source = subject.work?.source;
    const { source: _, ...plan } = workToSave(subject) ?? {};
    const bulk = source ?? subject.outline!;
    const id = currentId() ?? crypto.getRandomValues(new Uint32Array(2)).join('-');
    ids.set(bulk, id);
    const replaced = source && latestIds.get(originOf(source));
    if (source) latestIds.set(originOf(source), id);
    // A reload then returns to this tab's own work, whatever other tabs have saved since.
    if (history.state?.autosave !== id) history.replaceState({ autosave: id }, '');
    await shelf.put(
      {
        version: AUTOSAVE_VERSION,
        id,
        time: Date.now(),
        target: subject.model.schema.target,
        rows: rowCount.peek(),
        ownRows,
        plan: source && (plan as AutosaveEntry['plan']),
        view: { ...view.peek(), presenting: undefined },
      },
      async () => (source ? detached(source) : bulk),
      replaced,
    );
  }

  /** Changes that come faster than the store can write are saved as one. */
  function save(): void {
    if (saveWaiting) return;
    saveWaiting = true;
    void withShelf(write);
  }

  const refresh = () => withShelf();

  async function restore(entry: AutosaveEntry): Promise<void> {
    const [{ readAutosave }, bulk] = await Promise.all([
      import('../../core/document/autosave.ts'),
      shelf.bulkOf(entry.id),
    ]);
    const { work, outline, view } = readAutosave(entry, bulk);
    ids.set(work?.source ?? outline!, entry.id);
    if (work) latestIds.set(work.source, entry.id);
    await (work ? openWork(inItsEdition(work), view) : openOutline(outline, view));
  }

  async function restoreLatest(): Promise<void> {
    await refresh();
    const entry = kept.peek().find(({ id }) => id === history.state?.autosave) ?? kept.peek()[0];
    if (entry) await restore(entry);
  }

  function setKeepRows(keep: boolean): void {
    keepRows.value = keep;
    host.remember('keepRows', keep ? 'yes' : 'no');
    if (keep) save();
    else
      void withShelf(async () =>
        shelf.remove((await shelf.entries()).filter((entry) => entry.ownRows)),
      );
  }

  const forgetAll = () => withShelf(shelf.removeAll);

  return {
    keepRows,
    kept,
    storageFault,
    currentId,
    save,
    refresh,
    restore,
    restoreLatest,
    setKeepRows,
    forgetAll,
  };
}
