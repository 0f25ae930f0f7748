import './second.css';
import type { HeldOutSet } from '../../../core/table/types.ts';
import { formatWeight } from '../../../core/wording/numbers.ts';
import { useFeature, useStore } from '../../state/index.ts';
import { Button, Icon } from '../../ui/index.ts';
import { createSecondTables } from './state.ts';

/** Stands in for a held-out set's control while its rows come from a second table. */
export function SecondTableInUse({ set }: { set: HeldOutSet }) {
  const { model, t, work } = useStore();
  const { remove } = useFeature(createSecondTables);
  const { assess, output, settings, table } = t.value;
  const source = work.value?.secondTables?.[set]?.source;
  const name = (source?.kind === 'file' && source.name) || table.pasted;
  const rows = model.value.scores[set]?.rows;
  return (
    <div class="field">
      <span class="field-label">{settings[`${set}Rows`].label}</span>
      <div class="second-table">
        <Icon name="table" />
        <span title={name}>{name}</span>
        <Button
          kind="quiet"
          icon="close"
          label={assess.second.remove(name)}
          onClick={() => remove(set)}
        />
      </div>
      {rows !== undefined && (
        <p class="help">{output.rows(Number.isInteger(rows) ? rows : formatWeight(rows))}</p>
      )}
    </div>
  );
}
