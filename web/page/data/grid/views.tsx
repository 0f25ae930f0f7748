// The views that list rows of the table.

import { useState } from 'preact/hooks';
import type { ColumnRole } from '../../../core/table/types.ts';
import { notice } from '../../../core/text/notice.ts';
import { ROOT } from '../../../core/tree/tree.ts';
import { formatWeight } from '../../../core/wording/numbers.ts';
import type { RowSet } from '../../../core/workbench/types.ts';
import { useStore } from '../../state/index.ts';
import { Message, optionsOf, Segmented } from '../../ui/index.ts';
import { SecondRowsAtNode } from '../second/second-rows.tsx';
import { Grid } from './grid.tsx';
import { OutOfBag } from './out-of-bag.tsx';
import { usePathLight } from './use-path-light.ts';

export { DataTab } from './data-tab.tsx';

/** There is room for few columns: first the target, then any that is asked about. */
function targetFirst(columns: ColumnRole[], asked?: string | null): ColumnRole[] {
  const rank = ({ name, role }: ColumnRole) =>
    [role === 'target', name === asked, role === 'feature', true].indexOf(true);
  return columns.toSorted((a, b) => rank(a) - rank(b));
}

/** Some rows of the table, filling a flex column. */
export function RowGrid({ label, rows }: { label: string; rows: Uint32Array }) {
  const { fit } = useStore();
  const filter = { node: ROOT, only: true, listed: rows };
  return (
    <Grid
      label={label}
      columns={targetFirst(fit.value!.columns)}
      filter={filter}
      onRow={usePathLight()}
    />
  );
}

type Listed = RowSet | 'outOfBag';

export function RowsTab() {
  const { fit, selected, shownStage, t, trained, tree } = useStore();
  const [wanted, setWanted] = useState<Listed>('train');
  const [count, setCount] = useState<{ rows: number; weight: number }>();
  const onRow = usePathLight();
  const { grid } = t.value.table;
  if (!fit.value) return <Message notice={notice('needsRows')} />;
  const { columns, scores, settings } = fit.value;
  const { ensemble, output } = t.value;
  const bagged = settings.trees !== null && settings.bootstrap === 'on';
  const names = {
    ...output.rowSets,
    ...(bagged && { train: ensemble.inBag }),
    outOfBag: ensemble.outOfBag,
  };
  const sets = (['train', 'outOfBag', 'validation', 'test'] as const).filter((name) =>
    name === 'outOfBag' ? bagged : scores[name],
  );
  const listed = sets.includes(wanted) ? wanted : 'train';
  const set = listed === 'outOfBag' ? 'train' : listed;
  const filter = { node: selected.value, stage: shownStage.value, only: true, set };
  const weighted = (bagged && set === 'train') || columns.some(({ role }) => role === 'weight');
  const reach = ({ rows, weight }: { rows: number; weight: number }) =>
    weighted ? grid.reachCounted(rows, formatWeight(weight)) : grid.reach(rows);
  const asked = tree.value.split(filter.node)?.feature;
  return (
    <div class="grid-view">
      {sets.length > 1 && (
        <Segmented<Listed>
          hideLabel
          label={grid.set}
          value={listed}
          options={optionsOf(names, sets)}
          onChange={setWanted}
        />
      )}
      {listed === 'outOfBag' ? (
        <OutOfBag columns={targetFirst(columns, asked)} onRow={onRow} />
      ) : set !== 'train' && trained.value!.work?.secondTables?.[set] ? (
        <SecondRowsAtNode set={set} />
      ) : (
        <>
          <p class="help">{count === undefined ? '\u00a0' : reach(count)}</p>
          <Grid
            key={`${filter.node} ${set}`}
            label={grid.atNode}
            columns={targetFirst(columns, asked)}
            onCount={setCount}
            {...{ filter, onRow }}
          />
        </>
      )}
    </div>
  );
}
