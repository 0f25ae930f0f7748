import { className } from '../../core/wording/labels.ts';
import { formatWeight } from '../../core/wording/numbers.ts';
import { rowSets } from '../../core/workbench/types.ts';
import { useStore } from '../state/index.ts';

/** Under class costs: what the tree's mistakes cost, beside the cheapest constant answers'. */
export function CostTable() {
  const { model, shown, t } = useStore();
  const { schema } = model.value;
  const { output, page } = t.value;
  const lines = rowSets.flatMap((set) => {
    const score = shown.value.scores[set];
    if (!score || !('accuracy' in score) || !score.constantCosts) return [];
    return { set, cost: score.cost!, constants: score.constantCosts };
  });
  if (!schema.classes || lines.length === 0) return null;
  const { constants } = lines.at(-1)!;
  const answers = [...constants.keys()].sort((a, b) => constants[a]! - constants[b]!).slice(0, 2);
  const always = answers.map((at) => page.costs.always(className(schema, schema.classes![at]!)));
  return (
    <table class="table" aria-label={t.value.settings.classWeight.label}>
      <thead>
        <tr>
          <td />
          {[page.costs.cost, ...always].map((name) => (
            <th key={name} scope="col" class="number">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ set, cost, constants }) => (
          <tr key={set}>
            <th scope="row">{output.rowSets[set]}</th>
            <td class="number">
              <b>{formatWeight(cost)}</b>
            </td>
            {answers.map((at) => (
              <td key={at} class="number">
                {formatWeight(constants[at]!)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
