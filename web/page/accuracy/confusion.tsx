import { signal } from '@preact/signals';
import { sum } from 'd3-array';
import { useState } from 'preact/hooks';
import { className } from '../../core/wording/labels.ts';
import { formatWeight } from '../../core/wording/numbers.ts';
import { type RowSet, rowSets } from '../../core/workbench/types.ts';
import { useAnswer, useFeature, useStore } from '../state/index.ts';
import { optionsOf, Segmented } from '../ui/index.ts';
import { type Cell, ConfusedRows } from './confused-rows.tsx';
import { Digest, Matrix } from './confusion-tables.tsx';
import { Section } from './section.tsx';

function createConfusionChoices() {
  const pickedSet = signal<RowSet>();

  return { pickedSet };
}
/** The darkest that a cell is shaded, in percent of ink: its figure must stay legible. */
const DARKEST = 26;

/** The most classes whose matrix fits in a column of the drawer, and the most that it is drawn for. */
const [NARROW, DRAWN] = [4, 30];

export function Confusion() {
  const { model, t } = useStore();
  const { pickedSet } = useFeature(createConfusionChoices);
  const { schema, scores } = model.value;
  const { output } = t.value;
  const words = output.accuracy;
  const sets = rowSets.filter((set) => scores[set]);
  const set = sets.find((each) => each === pickedSet.value) ?? sets.at(-1)!;
  const names = schema.classes!.map((label) => className(schema, label));
  const { latest } = useAnswer((worker) => worker.bench.confusion(set), [set]);
  const [picked, setPicked] = useState<Cell>();
  if (latest?.matrix.length !== names.length) return <Section title={words.confusion} />;
  const { matrix } = latest;
  const wide = names.length > NARROW;
  const Table = names.length > DRAWN ? Digest : Matrix;
  const open = picked && matrix[picked.actual]?.[picked.predicted] ? picked : undefined;

  const describe = ({ actual, predicted }: Cell) =>
    words.cell(matrix[actual]![predicted]!, names[actual]!, names[predicted]!);

  function count({ actual, predicted }: Cell) {
    const rows = matrix[actual]![predicted]!;
    if (rows === 0) return <span class="muted">0</span>;
    const pressed = open?.actual === actual && open.predicted === predicted;
    return (
      <button
        type="button"
        style={{ '--shade': `${(DARKEST * rows) / sum(matrix[actual]!)}%` }}
        aria-label={describe({ actual, predicted })}
        aria-pressed={pressed}
        onClick={() => setPicked(pressed ? undefined : { actual, predicted })}
      >
        {formatWeight(rows)}
      </button>
    );
  }

  return (
    <>
      <Section title={words.confusion} wide={wide}>
        {sets.length > 1 && (
          <Segmented
            hideLabel
            label={words.rowsJudged}
            value={set}
            options={optionsOf(output.rowSets, sets)}
            onChange={(value) => {
              pickedSet.value = value;
            }}
          />
        )}
        <div class="confusion" tabIndex={wide ? 0 : undefined}>
          <Table {...latest} {...{ names, count }} />
        </div>
        <p class="help">{words.confusionHelp}</p>
      </Section>
      {open && <ConfusedRows set={set} cell={open} label={describe(open)} />}
    </>
  );
}
