import { isByWeight } from '../../core/wording/labels.ts';
import { formatScore, formatWeight } from '../../core/wording/numbers.ts';
import { baselineText, headline } from '../../core/wording/summaries.ts';
import { rowSets } from '../../core/workbench/types.ts';
import { useStore } from '../state/index.ts';
import { CostTable } from './cost-table.tsx';

export function ScoreTable() {
  const { model, shown, t } = useStore();
  const { schema } = model.value;
  const { scores } = shown.value;
  const { output, page } = t.value;
  const words = output.accuracy;
  const figures = schema.classes
    ? [words.accuracy, page.majorityBaseline]
    : [words.rmse, 'R²', page.meanBaseline];
  return (
    <>
      <table class="table" aria-label={words.scores}>
        <thead>
          <tr>
            <td />
            {[isByWeight(model.value) ? words.weight : words.rows, ...figures].map((name) => (
              <th key={name} scope="col" class="number">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rowSets.map((set) => {
            const score = scores[set];
            return (
              score && (
                <tr key={set}>
                  <th scope="row">{output.rowSets[set]}</th>
                  <td class="number">{formatWeight(score.rows)}</td>
                  <td class="number">
                    <b>{headline(score)}</b>
                  </td>
                  {'r2' in score && (
                    <td class="number">{score.r2 === null ? '–' : formatScore(score.r2)}</td>
                  )}
                  <td class="number">{baselineText(score)}</td>
                </tr>
              )
            );
          })}
        </tbody>
      </table>
      <CostTable />
      {!scores.test && <p class="help">{words.noTestRows}</p>}
    </>
  );
}
