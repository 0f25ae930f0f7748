// An entry is written only by the page that made it, from its load to its close. Work that is
// restored goes on in a new entry, so that no tab can overwrite what another has done.

import { computed, signal } from '@preact/signals';
import type { AutosaveEntry } from '../../core/document/types.ts';
import { memoLatest } from '../../core/table/memo.ts';
import { inItsEdition } from '../../core/table/resolved.ts';
import { UserError } from '../../core/text/notice.ts';
import type { View, Work } from '../../core/work.ts';
import type { Place } from '../state/host.ts';
import type { Input, Project, Step, Store } from '../state/index.ts';
import { workToSave } from '../state/trees.ts';
import { createAccess, faultOf } from './access.ts';
import { stored, summaryOf } from './entry.ts';
import { bulkIdOf, type Contents, changedAt, leaving, putting, tableOf } from './shelf.ts';

/** A project as it was last on screen. */
interface Snapshot {
  input: Input;
  /** Its work, with what was guessed written down. */
  resolved?: Work;
  view: View;
  summary: ReturnType<typeof summaryOf> & Pick<AutosaveEntry, 'rows' | 'ownRows'>;
}

/** A project's entry. */
interface Slot extends Snapshot {
  project: Project;
  id: string;
  table: string;
  /** The entry that it was restored from. */
  earlier?: string;
  changed: number;
  spare: boolean;
  /** The work that the shelf has had. To save only that again would undo a deletion. */
  written?: object;
}

export const hasOwnRows = (work?: Work) =>
  work !== undefined && (work.source.kind !== 'sample' || work.secondTables !== undefined);

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');
const contentOf = ({ work, outline }: Input) => work ?? outline;
/** One object for as long as the tables stay the same. */
const together = memoLatest((secondTables: object, source: object) => ({ source, secondTables }));
const bulkOf = ({ work, outline }: Input): object =>
  work?.secondTables ? together(work.secondTables, work.source) : (work?.source ?? outline!);

export function createAutosave(store: Store) {
  const { host, shownStep } = store;
  const { shelf, kept, fault, report, inTurn } = store.feature(createAccess);

  const slots = new Map<Project, Slot>();
  const restored = new WeakMap<Project, AutosaveEntry & { content: object }>();
  const bulkIds = new WeakMap<object, string>();
  const tableIds = new WeakMap<object, string>();
  /** A slot stays here until it is written, so one that failed is tried again. */
  const unsaved = new Set<Slot>();
  /** The slot on screen, once the shelf has had its turn. */
  const settled = signal<Slot>();
  let flushWaiting = false;

  const mayKeepRows = () => host.recall('keepRows') !== 'no';
  const keepRows = signal(mayKeepRows());
  host.onRemember(() => {
    keepRows.value = mayKeepRows();
    void refresh();
  });

  function tableIdOf({ work, outline }: Input): string {
    if (work?.source.kind === 'sample') return work.source.id;
    const origin = work ? store.originOf(work.source) : outline;
    if (!tableIds.has(origin)) tableIds.set(origin, newId());
    return tableIds.get(origin)!;
  }

  function slotFor({ project }: Step, now: Snapshot): Slot {
    const from = restored.get(project);
    return {
      ...{ ...now, project, id: newId(), table: tableIdOf(now.input) },
      earlier: from?.id,
      changed: from ? changedAt(from) : Date.now(),
      spare: from !== undefined || project.slide || (!!now.input.work && !now.summary.ownRows),
      written: from?.content,
    };
  }

  async function write(slot: Slot): Promise<void> {
    const { id, table, input, view, summary, changed, spare, project } = slot;
    if (summary.ownRows && !keepRows.peek()) return;
    const source = bulkOf(input);
    // An example is named in a few bytes, so each of its entries has a bulk of its own.
    if (!bulkIds.has(source))
      bulkIds.set(source, slot.written || input.work?.secondTables ? newId() : id);
    const bulkId = input.work && !summary.ownRows ? id : bulkIds.get(source)!;
    const { fields, bulk } = stored({ ...input, work: slot.resolved }, view, bulkId !== id);
    const entry: AutosaveEntry = {
      ...{ ...fields, ...summary, id, table, changed, spare },
      time: Date.now(),
      bulk: bulkId,
      received: project.received,
    };
    const deleted = ({ entries }: Contents) =>
      slot.written === contentOf(input) &&
      !(spare && !summary.ownRows && input.work) &&
      !entries.some((other) => tableOf(other) === table);
    let lacking = false;
    await shelf.update((contents) => {
      if (deleted(contents)) return undefined;
      lacking = !contents.bulkIds.includes(bulkId);
      return lacking ? undefined : putting(contents, entry);
    });
    if (lacking) {
      const made = await bulk();
      const allowed = () => keepRows.peek() || !summary.ownRows;
      const put = (contents: Contents) => (allowed() ? putting(contents, entry, made) : undefined);
      await shelf.update(put, summary.ownRows ? 'bulk' : 'entries');
    }
    slot.written = contentOf(input);
  }

  /** One slot that cannot be written does not hold up the others. */
  async function flush(): Promise<void> {
    flushWaiting = false;
    const failures: unknown[] = [];
    for (const slot of [...unsaved].reverse()) {
      unsaved.delete(slot);
      await write(slot).catch((error) => {
        unsaved.add(slot);
        failures.push(error);
      });
    }
    if (failures.length > 0) throw failures[0];
  }

  /** Changes that come faster than the shelf can write are saved as one. */
  function schedule(slot: Slot): void {
    unsaved.add(slot);
    if (flushWaiting) return;
    flushWaiting = true;
    void inTurn(flush).then(() => {
      if (!flushWaiting) settled.value = slots.get(shownStep.peek()!.project);
    });
  }

  /** Keeps what is on screen, and gives the place under which it can be found again. */
  function save(): Place {
    const step = shownStep.peek()!;
    const tree = store.trained.peek()!;
    const summary = {
      ...summaryOf(tree),
      rows: store.rowCount.peek(),
      ownRows: hasOwnRows(tree.work),
    };
    const now = { input: step, resolved: workToSave(tree), view: store.view.peek(), summary };
    const slot = slots.get(step.project) ?? slotFor(step, now);
    const isNew = !slots.has(step.project);
    if (isNew ? step.changed : contentOf(slot.input) !== contentOf(step)) {
      Object.assign(slot, { changed: Date.now(), spare: false });
    }
    slots.set(step.project, Object.assign(slot, now));
    schedule(slot);
    return { autosave: slot.id, earlier: slot.earlier };
  }

  const refresh = () => inTurn(flush);

  /** Reads an entry, and gives a way to open it. */
  async function load(entry: AutosaveEntry): Promise<() => Promise<void>> {
    const own = recall(entry.id);
    if (own) return own;
    const [{ readAutosave }, bulk] = await Promise.all([
      import('../../core/document/autosave.ts'),
      shelf.bulk(bulkIdOf(entry)).catch((error) => Promise.reject(new UserError(faultOf(error)))),
    ]);
    const { work, outline, view } = readAutosave(entry, bulk);
    const input = work ? { work: inItsEdition(work) } : { outline };
    const project = { received: entry.received };
    restored.set(project, { ...entry, content: contentOf(input) });
    bulkIds.set(bulkOf(input), bulkIdOf(entry));
    tableIds.set(work?.source ?? outline!, tableOf(entry));
    return () => open(input, view, project);
  }

  const open = ({ work, outline }: Input, view: View, project: Project) =>
    work ? store.openWork(work, view, project) : store.openOutline(outline, view, project);

  /** A way to open what this page had on screen under an id, whether or not the shelf took it. */
  function recall(id: string | undefined): (() => Promise<void>) | undefined {
    const slot = [...slots.values()].find((slot) => slot.id === id);
    return slot && (() => open(slot.input, slot.view, slot.project));
  }

  async function forget(
    doomed: (entry: Pick<AutosaveEntry, 'ownRows' | 'id' | 'table'>) => boolean,
  ) {
    // What is waiting to be written goes too.
    for (const slot of slots.values()) {
      if (!doomed({ ...slot, ...slot.summary })) continue;
      unsaved.delete(slot);
      slot.written = contentOf(slot.input);
    }
    const spared = (entries: AutosaveEntry[]) => entries.filter((entry) => !doomed(entry));
    await inTurn(() => shelf.update((contents) => leaving(contents, spared(contents.entries))));
    host.remember('deleted', newId());
  }

  /** Saves what is on screen although it was deleted. */
  function keepAgain(): void {
    const slot = slots.get(shownStep.peek()!.project);
    if (slot) schedule(Object.assign(slot, { written: undefined, spare: false }));
  }

  function setKeepRows(keep: boolean): void {
    keepRows.value = keep;
    host.remember('keepRows', keep ? 'yes' : 'no');
    if (keep) keepAgain();
    else void forget(({ ownRows }) => ownRows);
  }

  /** The slot of the work on screen. A link or the first example has none until it is changed. */
  const current = computed(() =>
    settled.value?.project === shownStep.value?.project ? settled.value : undefined,
  );

  const status = computed(() => {
    if (fault.value) return 'failing';
    if (hasOwnRows(shownStep.value?.work) && !keepRows.value) return 'rowsNotKept';
    const [slot, entries] = [current.value, kept.value];
    if (slot && !entries.some((entry) => tableOf(entry) === slot.table)) return 'deleted';
    return entries.some(({ ownRows }) => ownRows) ? 'rowsKept' : 'workKept';
  });

  return {
    ...{ kept, fault, report, status, keepRows, setKeepRows, keepAgain },
    ...{ save, refresh, load, recall, forget },
    isOnScreen: (entry: AutosaveEntry) =>
      tableOf(entry) === current.value?.table && changedAt(entry) === current.value.changed,
  };
}
