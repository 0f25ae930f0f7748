import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { className } from '../../core/wording/labels.ts';
import { formatPercent, formatWeight } from '../../core/wording/numbers.ts';
import { type RowSet, rowSets } from '../../core/workbench/types.ts';
import { model, t, useAnswer } from '../state/index.ts';
import { ClassMark, Segmented } from '../ui/index.ts';
import { type Cell, ConfusedRows } from './confused-rows.tsx';
import { Section } from './section.tsx';

const pickedSet = signal<RowSet>();
/** The darkest that a cell is shaded, in percent of ink: its figure must stay legible. */
const DARKEST = 26;

const percentOr = (share: number | null) => (share === null ? '–' : formatPercent(share));

export function Confusion() {
  const { schema, scores } = model.value;
  const { output } = t.value;
  const words = output.accuracy;
  const sets = rowSets.filter((set) => scores[set]);
  const set = sets.find((each) => each === pickedSet.value) ?? sets.at(-1)!;
  const names = schema.classes!.map((label) => className(schema, label));
  const { latest } = useAnswer((worker) => worker.bench.confusion(set), [set]);
  const [picked, setPicked] = useState<Cell>();
  if (latest?.matrix.length !== names.length) return <Section title={words.confusion} />;
  const { matrix, precision, recall } = latest;
  const open = picked && matrix[picked.actual]?.[picked.predicted] ? picked : undefined;

  const describe = ({ actual, predicted }: Cell) =>
    words.cell(matrix[actual]![predicted]!, names[actual]!, names[predicted]!);

  const classHeader = (index: number, scope: 'row' | 'col') => (
    <th key={index} scope={scope}>
      <ClassMark index={index} /> {names[index]}
    </th>
  );

  function cell(count: number, actual: number, predicted: number, rowTotal: number) {
    if (count === 0) return <span class="muted">0</span>;
    const pressed = open?.actual === actual && open.predicted === predicted;
    return (
      <button
        type="button"
        style={{ '--shade': `${(DARKEST * count) / rowTotal}%` }}
        aria-label={describe({ actual, predicted })}
        aria-pressed={pressed}
        onClick={() => setPicked(pressed ? undefined : { actual, predicted })}
      >
        {formatWeight(count)}
      </button>
    );
  }

  return (
    <>
      <Section title={words.confusion}>
        {' '}
        {sets.length > 1 && (
          <Segmented
            hideLabel
            label={words.rowsJudged}
            value={set}
            options={sets.map((value) => ({ value, label: output.rowSets[value] }))}
            onChange={(value) => {
              pickedSet.value = value;
            }}
          />
        )}
        <div class="confusion">
          <table aria-label={words.confusion}>
            <thead>
              <tr>
                <td />
                <th scope="colgroup" colSpan={names.length} class="caption">
                  {words.predicted}
                </th>
                <td />
              </tr>
              <tr>
                <th scope="col" class="caption">
                  {words.actual}
                </th>
                {names.map((_, index) => classHeader(index, 'col'))}
                <th scope="col" class="caption">
                  {words.recall}
                </th>
              </tr>
            </thead>
            <tbody>
              {matrix.map((counts, actual) => {
                const total = counts.reduce((sum, count) => sum + count, 0);
                return (
                  <tr key={actual}>
                    {classHeader(actual, 'row')}
                    {counts.map((count, predicted) => (
                      <td key={predicted} class={actual === predicted ? 'count right' : 'count'}>
                        {cell(count, actual, predicted, total)}
                      </td>
                    ))}
                    <td>{percentOr(recall[actual]!)}</td>
                  </tr>
                );
              })}
              <tr>
                <th scope="row" class="caption">
                  {words.precision}
                </th>
                {precision.map((share, index) => (
                  <td key={index}>{percentOr(share)}</td>
                ))}
                <td />
              </tr>
            </tbody>
          </table>
        </div>
        <p class="help">{words.confusionHelp}</p>
      </Section>
      {open && <ConfusedRows set={set} cell={open} label={describe(open)} />}
    </>
  );
}
