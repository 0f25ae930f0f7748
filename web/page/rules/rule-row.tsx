import { useMemo } from 'preact/hooks';
import type { Tree } from '../../core/tree/tree.ts';
import { pathConditions } from '../../core/wording/conditions.ts';
import { predictionText } from '../../core/wording/labels.ts';
import {
  formatLift,
  formatPercent,
  formatQuantity,
  formatWeight,
} from '../../core/wording/numbers.ts';
import { asTrained } from '../../core/wording/rules.ts';
import { clauseText } from '../../core/wording/summaries.ts';
import { useStore } from '../state/index.ts';
import { ClassMark } from '../ui/index.ts';
import type { Rule } from './order.ts';

/** Until the rule is selected. */
const MOST_VALUES = 8;

interface Props {
  rule: Rule;
  shown: Tree;
  position: number;
  positive?: number;
  /** On the rows that it counts, but that do not fit it. */
  caveat?: string;
}

export function RuleRow({ rule, shown, position, positive, caveat }: Props) {
  const { model, select, selected, t } = useStore();
  const { leaf, number } = rule;
  const { schema, settings } = model.value;
  const { output } = t.value;
  const [node, path, lineage] = useMemo(
    () => [shown.node(leaf), pathConditions(shown, leaf), shown.lineage(leaf)] as const,
    [shown, leaf],
  );
  const value = shown.value(leaf);
  const figure = (text: string) => <td class="number">{node.weight > 0 ? text : '–'}</td>;
  const most = selected.value === leaf ? Infinity : MOST_VALUES;
  const beneath = selected.value !== lineage[0] && lineage.includes(selected.value);
  return (
    <tr
      class={beneath ? 'beneath' : undefined}
      aria-rowindex={position + 2}
      onClick={() => select(leaf)}
    >
      <td class="number muted">{number}</td>
      <th scope="row">
        <button type="button" class="rule-clauses" aria-pressed={selected.value === leaf}>
          {path.length === 0 && output.allRows}
          {path.map((condition, at) => (
            <span key={at}>
              {at > 0 && <span class="muted"> {output.rules.and} </span>}
              <span class="rule-clause">
                {clauseText(asTrained(condition, settings), t.value, most)}
              </span>
            </span>
          ))}
          {caveat && <span class="rule-caveat">{caveat}</span>}
        </button>
      </th>
      <td class="rule-answer">
        {schema.classes && <ClassMark index={value} />} {predictionText(schema, value)}
      </td>
      <td class="number">{formatWeight(node.weight)}</td>
      {figure(formatPercent(node.coverage))}
      {figure(
        schema.classes
          ? formatPercent(node.rates[positive ?? value]!)
          : formatQuantity(node.spread),
      )}
      {positive !== undefined && figure(formatLift(node.lifts[positive]!))}
    </tr>
  );
}
