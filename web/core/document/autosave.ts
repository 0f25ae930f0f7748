import * as v from 'valibot';
import { checkOutline, conform } from './check.ts';
import * as shapes from './shapes.ts';
import type { Saved } from './types.ts';
import { checkVersion } from './version.ts';

const entry = v.object({ plan: v.optional(v.looseObject({})), view: shapes.view });
const withSecondTables = v.object({
  secondTables: v.record(v.string(), v.object({ source: v.unknown(), reading: v.unknown() })),
});
const work = shapes.work(v.blob());

/** A file may be stored as bytes. */
function sourceOf(bulk: unknown): unknown {
  if (!(bulk instanceof Object && 'bytes' in bulk)) return bulk;
  const { bytes, ...rest } = bulk;
  return { ...rest, blob: bytes instanceof Uint8Array && new Blob([bytes as BlobPart]) };
}

/** They lie beside the fields of the first table's source. */
function secondTablesOf(bulk: unknown) {
  if (!v.is(withSecondTables, bulk)) return {};
  const tables = Object.entries(bulk.secondTables).map(([set, { source, reading }]) => [
    set,
    { source: sourceOf(source), reading },
  ]);
  return { secondTables: Object.fromEntries(tables) };
}

/** Validates an `AutosaveEntry` and its bulk, which another release may have written. */
export function readAutosave(stored: { version: number }, bulk: unknown): Saved {
  checkVersion(stored.version);
  const { plan, view } = conform(entry, stored);
  if (plan)
    return {
      work: conform(work, { ...plan, source: sourceOf(bulk), ...secondTablesOf(bulk) }),
      view,
    };
  return { outline: checkOutline(conform(shapes.outline, bulk)), view };
}
