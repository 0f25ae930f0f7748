// The whole table, to be read and edited.
import { useState } from 'preact/hooks';
import { notice } from '../../../core/text/notice.ts';
import { sampleById } from '../../../samples/index.ts';
import { useStore } from '../../state/index.ts';
import { Button, Checkbox, Message } from '../../ui/index.ts';
import { type Cursor, rowsSpanned } from './cursor.ts';
import {
  addRow,
  canEdit,
  deleteRows,
  editCell,
  markRow,
  pasteBlock,
  revertEdits,
} from './editing.ts';
import { type Editing, Grid } from './grid.tsx';
import { MergeDialog } from './merge-dialog.tsx';
import { usePathLight } from './use-path-light.ts';

export function DataTab() {
  const store = useStore();
  const { ask, attempt, fit, selected, shownStage, t, tell, work } = store;
  const [only, setOnly] = useState(false);
  const [cursor, setCursor] = useState<Cursor>();
  const [merging, setMerging] = useState(false);
  const onRow = usePathLight();
  const { grid, merging: mergeWords } = t.value.table;
  if (!fit.value || !work.value) return <Message notice={notice('needsRows')} />;
  const { source, edits } = work.value;
  const { columns } = fit.value;
  const sample = source.kind === 'sample' ? sampleById(source.id) : undefined;
  const filter = { node: selected.value, stage: shownStage.value, only };
  const rowsFrom = (first: number, count: number) =>
    ask((worker) => worker.data.rowsListed(filter, first, count));

  const span = cursor && rowsSpanned(cursor);
  const remove = () =>
    attempt(async () => {
      if (!span) return;
      const rows = await rowsFrom(span.first, span.count);
      if (await deleteRows(store, rows)) setCursor({ at: span.first, column: cursor.column });
    });
  const add = () =>
    attempt(async () => {
      setOnly(false);
      const at = await addRow(store);
      if (at !== undefined) setCursor({ at, column: 0, sought: true });
    });
  const editing: Editing = {
    canEdit: (column) => canEdit(store, column),
    onEdit: (row, column, text) => editCell(store, row, column, text),
    onMark: (row, validation) => attempt(() => markRow(store, row, validation)),
    onDelete: remove,
    onPaste(text) {
      if (!span) return tell(notice('chooseCellToPaste'));
      const rows = (count: number) => rowsFrom(span.first, count);
      void attempt(() => pasteBlock(store, text, Math.max(0, cursor.column), rows));
    },
  };
  const mergeable = columns.flatMap(({ name, type }) =>
    type === 'categorical' && editing.canEdit(name) ? name : [],
  );
  const pointed = cursor && columns[cursor.column]?.name;

  return (
    <div class="grid-view">
      <div class="row grid-tools">
        <Checkbox label={grid.onlySelected} value={only} onChange={setOnly} />
        <div class="row grid-actions">
          <Button kind="quiet" icon="add" onClick={add}>
            {grid.addRow}
          </Button>
          <Button kind="quiet" icon="trash" disabled={!span} onClick={remove}>
            {grid.deleteRows(span?.count ?? 1)}
          </Button>
          {mergeable.length > 0 && (
            <Button kind="quiet" icon="edit" onClick={() => setMerging(true)}>
              {mergeWords.title}
            </Button>
          )}
          {edits.length > 0 && (
            <Button kind="quiet" icon="undo" onClick={() => attempt(() => revertEdits(store))}>
              {grid.revert(edits.length)}
            </Button>
          )}
        </div>
        <p class={sample ? 'help credit' : 'help'}>
          {sample ? grid.credit(sample.credit, sample.licence) : grid.editHint}
        </p>
      </div>
      <Grid
        label={grid.title}
        {...{ columns, filter, editing, onRow }}
        cursor={[cursor, setCursor]}
      />
      {merging && (
        <MergeDialog
          columns={mergeable}
          initial={mergeable.find((name) => name === pointed) ?? mergeable[0]!}
          onClose={() => setMerging(false)}
        />
      )}
    </div>
  );
}
