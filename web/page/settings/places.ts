// Where each setting's control stands. `test` and `validation` stand for their lists of rows too.

import { applies, type TableFacts, usesValidation } from '../../core/settings/applies.ts';
import {
  definitions,
  type SettingGroup,
  type SettingName,
  type Settings,
  settingNames,
} from '../../core/settings/definitions.ts';
import { differingSettings } from '../../core/settings/describe.ts';
import { resolveSettings } from '../../core/settings/presets.ts';
import type { Work } from '../../core/work.ts';
import { readableLeaves, type TableShape } from '../state/defaults.ts';

const GROUPS_UNDER_MORE: SettingGroup[] = ['limits', 'rows', 'splits', 'pruning', 'conventions'];

export function placeControls(
  given: Partial<Settings>,
  table: TableFacts & TableShape,
  secondTables: Work['secondTables'] = {},
) {
  const settings = resolveSettings(given, table.regression);
  // It also decides what a prediction does with a gap, in a table that has none.
  const facts = { ...table, ...(given.missing && { missingValues: true }) };
  const usable = (name: SettingName) =>
    name === 'test' ||
    name === 'validation' ||
    (definitions[name].kind !== 'rows' &&
      applies(name, settings, facts) &&
      !(name === 'growth' && settings.trees));
  const where = (wanted: Partial<Record<SettingName, unknown>>) =>
    (Object.keys(wanted) as SettingName[]).filter((name) => wanted[name] && usable(name));
  const holdsOut = (set: 'test' | 'validation') =>
    secondTables[set] || settings[set] || settings[`${set}Rows`]?.length;

  const byCp = settings.cp !== null || (settings.like === 'rpart' && settings.alpha === null);
  const algorithm = where({ branching: settings.algorithm === 'cart' });
  const pruning = where({
    // Rows that are held out stay in sight, whatever the pruning.
    validation: usesValidation(settings.prune) || holdsOut('validation'),
    confidence: true,
    alpha: !byCp,
    cp: byCp,
    oneSe: true,
    significance: true,
    penalty: true,
  });
  // So do the defaults that a large table starts with.
  const large = readableLeaves(table.rows);
  const size = where({ maxLeaves: large, test: large || holdsOut('test') });

  const upFront = [...algorithm, ...pruning, ...size];
  const more = GROUPS_UNDER_MORE.map((group) => ({
    group,
    names: settingNames.filter(
      (name) => definitions[name].group === group && usable(name) && !upFront.includes(name),
    ),
  })).filter(({ names }) => names.length > 0);

  const { like, prune } = settings;
  const preset = resolveSettings({ like, prune, algorithm: settings.algorithm }, table.regression);
  const hidden = more.flatMap(({ names }) => names);
  /** What is in force under More, and not as the controls in sight would have it. */
  const changed: SettingName[] = [
    ...(like === 'textbook' ? [] : (['like'] as const)),
    ...differingSettings(settings, preset).filter((name) => hidden.includes(name)),
  ];
  return { algorithm, pruning, size, more, changed };
}
