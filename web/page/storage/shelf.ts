// What the browser keeps: entries, each a plan and a view, and the bulks that they name, each a
// table's source or a tree's outline. A bulk never changes, and goes with its last entry.
import { group } from 'd3-array';
import type { AutosaveEntry } from '../../core/document/types.ts';

export interface Contents {
  entries: AutosaveEntry[];
  bulkIds: string[];
}

export interface Edit {
  put?: AutosaveEntry;
  /** The bulk of `put`, where the shelf lacks it. */
  bulk?: object;
  dropEntries: string[];
  dropBulks: string[];
}

export interface Shelf {
  entries(): Promise<AutosaveEntry[]>;
  bulk(id: string): Promise<unknown>;
  /** One transaction, so that no other tab comes between the decision and the edit. */
  update(decide: (contents: Contents) => Edit | undefined): Promise<void>;
}

/** Spare entries hold nothing that a user made, and are the only ones ever dropped unasked. */
const SPARES_KEPT = 20;

// The first release wrote none of these three.
export const bulkIdOf = ({ id, bulk }: AutosaveEntry) => bulk ?? id;
export const tableOf = ({ id, table }: Pick<AutosaveEntry, 'id' | 'table'>) => table ?? id;
export const changedAt = ({ time, changed }: AutosaveEntry) => changed ?? time;

const latestFirst = (a: AutosaveEntry, b: AutosaveEntry) =>
  changedAt(b) - changedAt(a) || b.time - a.time;

/** The edit that leaves only `kept`. */
export function leaving({ entries, bulkIds }: Contents, kept: AutosaveEntry[]): Edit {
  const [ids, used] = [new Set(kept.map(({ id }) => id)), new Set(kept.map(bulkIdOf))];
  return {
    dropEntries: entries.map(({ id }) => id).filter((id) => !ids.has(id)),
    dropBulks: bulkIds.filter((id) => !used.has(id)),
  };
}

export function putting(contents: Contents, entry: AutosaveEntry, bulk?: object): Edit {
  const others = contents.entries.filter(({ id }) => id !== entry.id);
  const spares = others.filter(({ spare }) => spare).sort((a, b) => b.time - a.time);
  const kept = [
    entry,
    ...others.filter(({ spare }) => !spare),
    ...spares.slice(0, SPARES_KEPT - 1),
  ];
  return { ...leaving(contents, kept), put: entry, bulk };
}

/** For each table, most recently used first: its latest work, then its other versions. */
export function byTable(entries: AutosaveEntry[]): AutosaveEntry[][] {
  const used = entries.toSorted((a, b) => b.time - a.time);
  return Array.from(group(used, tableOf).values(), (versions) => {
    const [latest, ...rest] = versions.sort(latestFirst);
    const differs = (entry: AutosaveEntry) => changedAt(entry) !== changedAt(latest!);
    return [latest!, ...rest.filter((entry) => !entry.spare && differs(entry))];
  });
}

/** What a new tab opens: the latest work on the table that was last looked at. */
export const latestOf = (entries: AutosaveEntry[]) => byTable(entries)[0]?.[0];
