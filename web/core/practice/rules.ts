// What can be practised, and what a student must be told of the settings to get the same tree.

import { range } from 'd3-array';
import type { Formatter } from '../explain/formatter.ts';
import { weightingNote } from '../explain/weighting.ts';
import { usesValidation } from '../settings/applies.ts';
import type { Texts } from '../text/index.ts';
import { ROOT } from '../tree/tree.ts';
import { formatSignificant } from '../wording/numbers.ts';
import { missingRule } from '../wording/summaries.ts';
import type { Practice } from '../work.ts';
import { LIMITS } from './limits.ts';
import type { StepContext } from './types.ts';

/** Why an exercise cannot be done by hand, if it cannot. */
export function refusalOf(context: StepContext, { part, node }: Practice): string | undefined {
  const { fitted, formatter, grown, stage, words } = context;
  const { settings, schema, tree } = formatter;
  const { refusals } = words;
  if (settings.trees) return refusals.forest;
  if (settings.growth === 'optimal') return refusals.optimal;
  if (settings.oblique !== 'off') return refusals.oblique;
  const id = node ? grown.find(node) : ROOT;
  if (id === undefined) return refusals.noSuchNode;
  const { validation } = fitted.partition();
  const rows = fitted.rowsAt(id, 'train', stage).rows.length + (validation?.length ?? 0);
  if (rows > LIMITS.rows) return refusals.rows(rows, LIMITS.rows);
  const features = schema.features.length;
  if (features > LIMITS.features) return refusals.features(features, LIMITS.features);
  if (grown.size > LIMITS.nodes) return refusals.nodes(LIMITS.nodes);
  if (part === 'pruning' && tree.decisionCount === 0) return refusals.nothingToPrune;
  return undefined;
}

function limitsOf({ settings }: Formatter, { rules }: StepContext['words']): string[] {
  return (['maxDepth', 'maxLeaves', 'minSplit', 'minLeaf', 'minGain'] as const).flatMap((name) => {
    const limit = settings[name];
    return limit === null ? [] : rules[name](limit);
  });
}

export function rulesOf({ fitted, formatter, grown, words }: StepContext, texts: Texts): string[] {
  const { settings, schema } = formatter;
  const { rules } = words;
  const { solution, missing } = formatter.words;
  const rows = formatter.weight(grown.weight(ROOT));
  const { features, table } = fitted.prepared;
  // A never-seen value is routed as a missing one is.
  const hasGap = (row: number) =>
    features.some((values) =>
      values instanceof Int32Array ? values[row]! < 0 : Number.isNaN(values[row]),
    );
  // A second table's rows, which follow these, have no part in growth.
  const gaps = range(table.rowCount).some(hasGap);
  const routed = usesValidation(settings.prune) && fitted.partition().validation?.some(hasGap);
  const fills = gaps ? grown.data.fills : [];
  return [
    solution.task(schema.target, rows, formatter.scoreName, formatter.byWeight),
    ...weightingNote(formatter).flatMap((block) => ('text' in block ? block.text : [])),
    ...limitsOf(formatter, words),
    settings.zeroGain === 'stop' ? rules.zeroGainStops : rules.zeroGainSplits,
    ...(gaps ? [rules.missing[settings.missing]] : []),
    ...fills.map(([name, fill]) =>
      missing.filled(name, typeof fill === 'string' ? fill : formatSignificant(fill)),
    ),
    ...(routed ? [missingRule(fitted.model, texts)] : []),
    rules.figures,
  ];
}
