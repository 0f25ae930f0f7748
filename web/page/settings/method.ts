// What else moves when the method changes, so that the obvious clicks give a sensible tree.

import { provablePatch } from '../../core/optimal/provable.ts';
import { usesValidation } from '../../core/settings/applies.ts';
import type { Settings } from '../../core/settings/definitions.ts';
import { methodPatch } from '../../core/settings/method.ts';
import { resolveSettings } from '../../core/settings/presets.ts';
import type { Work } from '../../core/work.ts';
import { sampleById } from '../../samples/index.ts';
import { readableLeaves } from '../state/defaults.ts';

type Patch = Partial<Settings>;

/** What a sample's book does when it prunes. */
export function bookOf({ source }: Work) {
  return source.kind === 'sample' ? sampleById(source.id).book : undefined;
}

export function usesBookRows(work: Work): boolean {
  const book = bookOf(work);
  return book !== undefined && String(work.settings.validationRows) === String(book.validationRows);
}

const validates = ({ prune }: Settings) => usesValidation(prune);
/** Whether something other than the page's own limit keeps the tree in check. */
const unlimited = ({ prune, like }: Settings) => prune !== 'none' || like !== 'textbook';

/** The depth at which a search for the best tree starts. */
const SEARCH_DEPTH = 3;

function forSearch({ settings }: Work): Patch {
  const maxDepth = Math.min(resolveSettings(settings).maxDepth ?? Infinity, SEARCH_DEPTH);
  return { ...provablePatch(resolveSettings(settings)), growth: 'optimal', maxDepth };
}

/** Completes a change of `algorithm`, `like`, `growth` or `prune` for a table of so many rows. */
export function withConsequences(work: Work, rows: number, asked: Patch): Patch {
  if (asked.growth) return asked.growth === 'optimal' ? forSearch(work) : asked;
  const patch: Patch = methodPatch(work.settings, asked);
  const [before, after] = [work.settings, { ...work.settings, ...patch }].map((given) =>
    resolveSettings(given),
  ) as [Settings, Settings];

  if (after.growth === 'optimal' && after.prune !== 'none') patch.growth = undefined;

  const limit = readableLeaves(rows);
  if (unlimited(after) && !unlimited(before) && before.maxLeaves === limit) {
    patch.maxLeaves = undefined;
  } else if (unlimited(before) && !unlimited(after) && before.maxLeaves === null) {
    patch.maxLeaves = limit;
  }

  const book = bookOf(work);
  const hasOwnRows =
    work.secondTables?.validation || after.validation !== null || after.validationRows !== null;
  if (validates(after) && !hasOwnRows && book) {
    patch.validationRows = book.validationRows;
  } else if (validates(before) && !validates(after) && usesBookRows(work)) {
    patch.validationRows = undefined;
  }
  return patch;
}
