import { formatWeight } from '../../core/wording/numbers.ts';
import { costFigures, headline } from '../../core/wording/summaries.ts';
import { rowSets } from '../../core/workbench/types.ts';
import { type Trained, useStore } from '../state/index.ts';

export interface Entry {
  name: string;
  detail?: string;
  of: Trained;
}

/** A column for each tree: its size, and its score on each set of rows. */
export function Figures({ entries }: { entries: Entry[] }) {
  const { t } = useStore();
  const { page, output } = t.value;
  const models = entries.map(({ of }) => of.model);
  // A pinned tree may predict a class where the current one predicts a number.
  const scoreRows = [true, false].flatMap((classes) =>
    rowSets.map((set) => ({
      name: (classes ? page.accuracyOn : page.rmseOn)(output.rowSets[set]),
      figures: models.map(({ scores: { [set]: score } }) =>
        score && 'accuracy' in score === classes ? headline(score) : undefined,
      ),
    })),
  );
  const costRows = rowSets.map((set) => ({
    name: page.costs.on(output.rowSets[set]),
    figures: models.map(({ scores: { [set]: score }, schema }) =>
      score ? costFigures(score, schema)?.cost : undefined,
    ),
  }));
  const rows = [
    { name: page.leaves, figures: entries.map(({ of }) => formatWeight(of.tree.leaves())) },
    ...[...scoreRows, ...costRows].filter(({ figures }) => figures.some(Boolean)),
  ];
  return (
    <table class="table" aria-label={output.accuracy.scores}>
      <thead>
        <tr>
          <td />
          {entries.map(({ name }) => (
            <th key={name} scope="col" class="number">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, figures }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {figures.map((figure, at) => (
              <td key={at} class="number">
                {figure ?? '–'}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
