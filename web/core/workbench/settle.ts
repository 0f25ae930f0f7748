import { usesValidation } from '../settings/applies.ts';
import type { Settings } from '../settings/definitions.ts';
import { resolveSettings } from '../settings/presets.ts';
import { heldOutSets, type Prepared } from '../table/types.ts';
import { type Notice, notice, refuse } from '../text/notice.ts';
import { settleCutoff } from './ranking.ts';

const VALIDATION_SHARE = 0.3;
const EMPTY_BRANCHES_UP_TO = 100;

export interface Settled {
  settings: Settings;
  /** Absent where every feature gets its empty branches. */
  emptyBranchesUpTo?: number;
  notices: Notice[];
}

function checkNamedRows({ validationRows, testRows }: Settings, tableRows: number): void {
  const beyond = [validationRows ?? [], testRows ?? []].flat().find((row) => row > tableRows);
  if (beyond) refuse('noSuchRow', beyond, tableRows);
  const tested = new Set(testRows);
  const twice = validationRows?.find((row) => tested.has(row));
  if (twice) refuse('rowHeldOutTwice', twice);
}

/** `kept`: the rows that have a target, and were not dropped for a missing value. */
function namedButLeftOut({ validationRows, testRows }: Settings, kept: Prepared['rows']): Notice[] {
  const named = new Set([validationRows ?? [], testRows ?? []].flat());
  if (named.size > 0) for (const row of kept) named.delete(row + 1);
  const [first] = named;
  return first ? [notice('heldOutRowsUnusable', first, named.size - 1)] : [];
}

/** Resolves the settings for one table: refuses those that cannot apply, and reports defaults. */
export function settle(given: Partial<Settings>, prepared: Prepared): Settled {
  const { schema, table, columns, rows, second } = prepared;
  const regression = schema.classes === null;
  const settings = resolveSettings(given, regression);
  const notices: Notice[] = [];
  if (regression && settings.algorithm !== 'cart') {
    refuse('algorithmNeedsClasses', settings.algorithm === 'id3' ? 'ID3' : 'C4.5', schema.target);
  }
  for (const set of heldOutSets.filter((each) => second?.[each])) {
    if (settings[set] || settings[`${set}Rows`]?.length)
      notices.push(notice('tableTakesPlace', set));
    settings[set] = null;
    settings[`${set}Rows`] = null;
  }
  checkNamedRows(settings, table.rowCount);
  notices.push(...settleCutoff(settings, prepared));
  if (settings.growth === 'optimal' && settings.cutoff !== null)
    notices.push(notice('cutoffAfterSearch'));
  notices.push(...namedButLeftOut(settings, rows));
  const stranger = settings.prefer?.find((name) => !columns.some((column) => column.name === name));
  if (stranger !== undefined) refuse('cannotPrefer', stranger);

  if (
    usesValidation(settings.prune) &&
    !second?.validation &&
    settings.validation === null &&
    !settings.validationRows?.length
  ) {
    settings.validation = VALIDATION_SHARE;
    notices.push(notice('validationTaken', VALIDATION_SHARE * 100, settings.seed));
  }

  if (given.emptyBranches === 'keep' || settings.valuesFrom === 'table')
    return { settings, notices };
  if (settings.branching === 'multiway' && settings.emptyBranches === 'keep') {
    for (const { name, levels } of schema.features) {
      if (levels.length <= EMPTY_BRANCHES_UP_TO) continue;
      notices.push(notice('emptyBranchesOmitted', name, EMPTY_BRANCHES_UP_TO));
    }
  }
  return { settings, emptyBranchesUpTo: EMPTY_BRANCHES_UP_TO, notices };
}
