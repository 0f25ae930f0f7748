import './predict.css';
import { createRecipe } from '../forest/recipe.ts';
import { useFeature, useStore } from '../state/index.ts';
import { lazy, optionsOf, Segmented } from '../ui/index.ts';
import { OneRow } from './one-row.tsx';
import { createPredictSource } from './source.ts';
import { claimFile, TableChooser } from './table-chooser.tsx';
import { WholeTable } from './whole-table.tsx';

const VoterSwitch = lazy(() => import('../forest/votes.tsx').then((m) => m.VoterSwitch));

export function PredictPanel() {
  const store = useStore();
  const { hasTable, t } = store;
  const { member } = useFeature(createRecipe);
  const { mode, source } = useFeature(createPredictSource);
  const words = t.value.output.predict;
  const claim = (event: DragEvent) => claimFile(store, event);
  return (
    <div class="stack predict" {...{ onDragOver: claim, onDrop: claim }}>
      <Segmented
        hideLabel
        label={words.mode}
        value={mode.value}
        options={optionsOf(words.modes)}
        onChange={(value) => {
          mode.value = value;
        }}
      />
      {member.value && hasTable.value && <VoterSwitch />}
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
