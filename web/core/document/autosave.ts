import * as v from 'valibot';
import { checkOutline, conform } from './check.ts';
import * as shapes from './shapes.ts';
import type { Saved } from './types.ts';
import { checkVersion } from './version.ts';

const entry = v.object({ plan: v.optional(v.looseObject({})), view: shapes.view });
const work = shapes.work(v.blob());

/** A file may be stored as bytes. */
function sourceOf(bulk: unknown): unknown {
  if (!(bulk instanceof Object && 'bytes' in bulk)) return bulk;
  const { bytes, ...rest } = bulk;
  return { ...rest, blob: bytes instanceof Uint8Array && new Blob([bytes as BlobPart]) };
}

/** Validates an `AutosaveEntry` and its bulk, which another release may have written. */
export function readAutosave(stored: { version: number }, bulk: unknown): Saved {
  checkVersion(stored.version);
  const { plan, view } = conform(entry, stored);
  if (plan) return { work: conform(work, { ...plan, source: sourceOf(bulk) }), view };
  return { outline: checkOutline(conform(shapes.outline, bulk)), view };
}
