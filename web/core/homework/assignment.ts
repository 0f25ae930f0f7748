// From what a lecturer has, a table or a theme and some settings, to a Homework.
import { usesValidation } from '../settings/applies.ts';
import { type SettingName, type Settings, settingNames } from '../settings/definitions.ts';
import { resolveSettings } from '../settings/presets.ts';
import type { ColumnValues, Prepared } from '../table/types.ts';
import { isMissing } from '../table/values/convert.ts';
import { refuse } from '../text/notice.ts';
import { formatThreshold } from '../wording/numbers.ts';
import { distinct, randomFrom } from './random.ts';
import { type Homework, LIMITS } from './types.ts';

const USUAL_ROWS = 14;
const VALIDATION_ROWS = 6;
/** Of a small table, so that its variants have room to differ. */
const USUAL_SHARE = 0.75;

/** What says how a tree is grown and pruned, and can be followed on paper. */
const METHOD = new Set<string>(
  `algorithm like prune criterion branching emptyBranches gainFilter missing maxDepth minSplit minLeaf
  minGain onEqual confidence raising alpha cp cost significance penalty validation zeroGain
  thresholdAt onThreshold thresholdCharge`.split(/\s+/),
);
/** These are spent on reading the table, or on drawing its rows. */
const SPENT = new Set<string>(['target', 'features', 'ignore', 'categorical', 'numeric', 'seed']);

/** The given settings that an exercise keeps, and the names of those that it cannot. */
export function methodOf(given: Partial<Settings>) {
  const names = settingNames.filter((name) => given[name] !== undefined && !SPENT.has(name));
  const kept = names.filter((name) => METHOD.has(name));
  return {
    settings: Object.fromEntries(kept.map((name) => [name, given[name]])) as Partial<Settings>,
    dropped: names.filter((name): name is SettingName => !METHOD.has(name) && given[name] !== null),
  };
}

/** Rows with gaps stay only if the method says what to do with them. */
export function tableSource(
  prepared: Prepared,
  keepGaps: boolean,
  seed: number,
): Homework['source'] {
  const { schema, features, target } = prepared;
  if (prepared.weights) refuse('homeworkUnweighted');
  const classes = {
    type: schema.classes ? 'categorical' : 'numeric',
    levels: schema.classes ?? [],
  };
  const columns = [...schema.features, { name: schema.target, ...classes }];
  const values = [...features, target];
  const cell = (column: ColumnValues, row: number, at: number) => {
    const [value, described] = [column[row]!, columns[at]!];
    if (isMissing(value, column)) return '';
    if (described.type !== 'numeric') return described.levels[value]!;
    return 'date' in described ? formatThreshold({ ...described, threshold: value }) : `${value}`;
  };
  const usable = Array.from(prepared.rows).filter(
    (row) => keepGaps || values.every((column) => !isMissing(column[row]!, column)),
  );
  const pool =
    usable.length > LIMITS.pool
      ? distinct(randomFrom(seed), LIMITS.pool, usable.length).map((at) => usable[at]!)
      : usable;
  return {
    header: columns.map(({ name }) => name),
    numeric: columns.filter(({ type }) => type === 'numeric').map(({ name }) => name),
    rows: pool.map((row) => values.map((column, at) => cell(column, row, at))),
  };
}

export function usualRows(source: Homework['source'], settings: Partial<Settings>): number {
  const wanted = USUAL_ROWS + (usesValidation(settings.prune ?? '') ? VALIDATION_ROWS : 0);
  if ('theme' in source) return wanted;
  return Math.max(LIMITS.leastRows, Math.min(wanted, Math.floor(USUAL_SHARE * source.rows.length)));
}

export function checkHomework({ source, settings, rows }: Homework): void {
  if ('header' in source && source.header.length - 1 > LIMITS.features) {
    refuse('homeworkTooWide', source.header.length - 1, LIMITS.features);
  }
  if ('rows' in source && source.rows.length < rows) {
    refuse('homeworkTooFewRows', source.rows.length, rows);
  }
  const { prune, alpha, cp } = resolveSettings(settings);
  if (prune === 'cost-complexity' && (alpha ?? cp) === null) refuse('homeworkNeedsAlpha');
}
