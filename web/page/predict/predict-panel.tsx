import './predict.css';
import { t } from '../state/index.ts';
import { optionsOf, Segmented } from '../ui/index.ts';
import { OneRow } from './one-row.tsx';
import { mode, source } from './source.ts';
import { dropTarget, TableChooser } from './table-chooser.tsx';
import { WholeTable } from './whole-table.tsx';

export function PredictPanel() {
  const words = t.value.output.predict;
  return (
    <div class="stack predict" {...dropTarget}>
      <Segmented
        hideLabel
        label={words.mode}
        value={mode.value}
        options={optionsOf(words.modes)}
        onChange={(value) => {
          mode.value = value;
        }}
      />
      {mode.value === 'row' ? (
        <OneRow />
      ) : source.value ? (
        <WholeTable {...source.value} />
      ) : (
        <TableChooser />
      )}
    </div>
  );
}
