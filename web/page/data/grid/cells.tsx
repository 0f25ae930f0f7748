import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Summary } from '../../../core/table/summary.ts';
import type { ColumnRole } from '../../../core/table/types.ts';
import { formatWeight } from '../../../core/wording/numbers.ts';
import { useStore } from '../../state/index.ts';
import { ClassMark } from '../../ui/index.ts';
import { Distribution } from '../distribution.tsx';
import type { Cell, CellWindow } from '../worker.ts';

export function ColumnHead({ column, summary }: { column: ColumnRole; summary?: Summary }) {
  const { t } = useStore();
  const { types, grid } = t.value.table;
  const { name, type, role } = column;
  if (!summary)
    return (
      <div class={`column-name ${type} ${role}`} title={name}>
        {name}
      </div>
    );
  return (
    <>
      <div class={`column-name ${role}`} title={name}>
        {name}
      </div>
      <small class="column-facts">
        {types[type]}
        {summary.missing > 0 && <span>{grid.missing(summary.missing)}</span>}
      </small>
      <Distribution summary={summary} note={role === 'feature' ? undefined : grid.roles[role]} />
    </>
  );
}

interface RowHeadProps {
  row: CellWindow['rows'][number];
  /** It is among the selected node's rows. */
  here: boolean;
  onMark?(row: number, validation: boolean): void;
}

export function RowHead({ row: { row, set, weight }, here, onMark }: RowHeadProps) {
  const { t } = useStore();
  const { grid } = t.value.table;
  return (
    <div>
      <span>{row + 1}</span>
      {here && <span class="visually-hidden">{grid.atNode}</span>}
      {onMark ? (
        <label>
          <input
            type="checkbox"
            tabIndex={-1}
            aria-label={grid.mark(row + 1)}
            checked={set === 'validation'}
            disabled={!set}
            onChange={(event) => onMark(row, event.currentTarget.checked)}
          />
          <small>{set ? t.value.output.rowSets[set] : grid.roles['left-out']}</small>
        </label>
      ) : (
        weight !== 1 && <small>× {formatWeight(weight)}</small>
      )}
    </div>
  );
}

export function CellText({ cell, classIndex }: { cell: Cell; classIndex?: number }) {
  const { t } = useStore();
  if (cell.missing) return <i class="muted">{cell.text || t.value.table.missing}</i>;
  return (
    <span title={cell.text}>
      {classIndex !== undefined && <ClassMark index={classIndex} />}
      {cell.text}
    </span>
  );
}

interface EditorProps {
  label: string;
  initial: string;
  /** With no text, the edit was given up. `step`: the columns to move by, if a key ended it. */
  onDone(text: string | undefined, step?: number): void;
}

export function CellEditor({ label, initial, onDone }: EditorProps) {
  const input = useRef<HTMLInputElement>(null);
  const done = useRef(false);
  useLayoutEffect(() => {
    input.current!.value = initial;
    input.current!.focus({ preventScroll: true });
  }, []);
  const finish = (text: string | undefined, step?: number) => {
    // Moving the focus away would finish it a second time.
    if (done.current) return;
    done.current = true;
    onDone(text, step);
  };
  return (
    <input
      ref={input}
      aria-label={label}
      onBlur={(event) => finish(event.currentTarget.value)}
      onKeyDown={(event) => {
        event.stopPropagation();
        if (event.isComposing) return;
        if (event.key === 'Enter') finish(event.currentTarget.value, 0);
        else if (event.key === 'Escape') finish(undefined, 0);
        else if (event.key === 'Tab') {
          event.preventDefault();
          finish(event.currentTarget.value, event.shiftKey ? -1 : 1);
        }
      }}
    />
  );
}
