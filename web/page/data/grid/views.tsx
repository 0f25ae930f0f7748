// The views that list rows of the table.
import { useEffect, useState } from 'preact/hooks';
import type { ColumnRole } from '../../../core/table/types.ts';
import { notice } from '../../../core/text/notice.ts';
import { ROOT } from '../../../core/tree/tree.ts';
import { type RowSet, rowSets } from '../../../core/workbench/types.ts';
import { sampleById } from '../../../samples/index.ts';
import { type Store, useStore } from '../../state/index.ts';
import { Button, Checkbox, Message, optionsOf, Segmented } from '../../ui/index.ts';
import { type Editing, Grid } from './grid.tsx';

const editingOf = (store: Store): Editing => {
  const { ask, attempt, change, setSettings, work } = store;
  return {
    canEdit: (column) => !work.peek()!.recipes.some(({ name }) => name === column),

    onEdit(row, column, text) {
      void change({ edits: [...work.peek()!.edits, { row, column, text }] });
    },

    /** Rows that were drawn at random become named rows, so that one click changes one row. */
    onMark: (row, validation) =>
      attempt(async () => {
        const drawn = work.peek()!.settings.validationRows
          ? []
          : (await ask((worker) => worker.bench.partition())).validation;
        const { validationRows, testRows } = work.peek()!.settings;
        const marked = new Set(validationRows ?? Array.from(drawn ?? [], (each) => each + 1));
        marked[validation ? 'add' : 'delete'](row + 1);
        const tested = testRows?.filter((each) => !marked.has(each));
        await setSettings({
          validation: undefined,
          validationRows: marked.size > 0 ? [...marked].sort((a, b) => a - b) : undefined,
          testRows: tested?.length ? tested : undefined,
        });
      }),
  };
};

/** Lights a row's way down the tree, for as long as the view is open. */
function usePathLight(): (row: number) => void {
  const { ask, attempt, lit } = useStore();
  const [used, setUsed] = useState(false);
  useEffect(() => {
    if (!used) return;
    return () => {
      lit.value = undefined;
    };
  }, [used]);
  return (row) =>
    attempt(async () => {
      setUsed(true);
      lit.value = await ask((worker) => worker.data.pathOf(row));
    });
}

export function DataTab() {
  const store = useStore();
  const { change, fit, selected, shownStage, t, work } = store;
  const editing = editingOf(store);
  const [only, setOnly] = useState(false);
  const onRow = usePathLight();
  const { grid } = t.value.table;
  if (!fit.value || !work.value) return <Message notice={notice('needsRows')} />;
  const { source, edits } = work.value;
  const sample = source.kind === 'sample' ? sampleById(source.id) : undefined;
  const filter = { node: selected.value, stage: shownStage.value, only };
  return (
    <div class="grid-view">
      <div class="row grid-tools">
        <Checkbox label={grid.onlySelected} value={only} onChange={setOnly} />
        <p class="help">{grid.editHint}</p>
        {edits.length > 0 && (
          <Button kind="quiet" icon="undo" onClick={() => change({ edits: [] })}>
            {grid.revert(edits.length)}
          </Button>
        )}
        {sample && <p class="help credit">{grid.credit(sample.credit, sample.licence)}</p>}
      </div>
      <Grid label={grid.title} columns={fit.value.columns} {...{ filter, editing, onRow }} />
    </div>
  );
}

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

export function RowsTab() {
  const { fit, selected, shownStage, t, tree } = useStore();
  const [wanted, setWanted] = useState<RowSet>('train');
  const [count, setCount] = useState<number>();
  const onRow = usePathLight();
  const { grid } = t.value.table;
  if (!fit.value) return <Message notice={notice('needsRows')} />;
  const { columns, scores } = fit.value;
  const sets = rowSets.filter((name) => scores[name]);
  const set = sets.includes(wanted) ? wanted : 'train';
  const filter = { node: selected.value, stage: shownStage.value, only: true, set };
  const asked = tree.value.split(filter.node)?.feature;
  return (
    <div class="grid-view">
      {sets.length > 1 && (
        <Segmented<RowSet>
          hideLabel
          label={grid.set}
          value={set}
          options={optionsOf(t.value.output.rowSets, sets)}
          onChange={setWanted}
        />
      )}
      <p class="help">{count === undefined ? '\u00a0' : grid.reach(count)}</p>
      <Grid
        key={`${filter.node} ${set}`}
        label={grid.atNode}
        columns={targetFirst(columns, asked)}
        onCount={setCount}
        {...{ filter, onRow }}
      />
    </div>
  );
}
