// Rows of the table, of which only those in sight are fetched and drawn.
import './grid.css';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import type { ColumnRole } from '../../../core/table/types.ts';
import { useAnswer, useStore } from '../../state/index.ts';
import { px } from '../../ui/index.ts';
import type { CellWindow, RowFilter } from '../worker.ts';
import { CellEditor, CellText, ColumnHead, RowHead } from './cells.tsx';
import { type Cursor, moved, rowsSpanned } from './cursor.ts';
import { metricsFor, useViewport } from './use-viewport.ts';

export interface Editing {
  canEdit(column: string): boolean;
  onEdit(row: number, column: string, text: string): void;
  onMark(row: number, validation: boolean): void;
  /** Of the rows that the cursor spans. */
  onDelete(): void;
  /** Of more than one cell. */
  onPaste(text: string): void;
}

interface Props {
  label: string;
  columns: ColumnRole[];
  filter: RowFilter;
  /** Without it the grid is compact and read-only. */
  editing?: Editing;
  /** For an owner that acts on the cursor. */
  cursor?: [Cursor | undefined, (cursor: Cursor) => void];
  /** Told the table's row under the cursor. */
  onRow(row: number): void;
  onCount?(atNode: { rows: number; weight: number }): void;
}

export function Grid({ label, columns, filter, editing, onRow, onCount, ...owned }: Props) {
  const store = useStore();
  const { t } = store;
  const id = useId();
  const table = useRef<HTMLTableElement>(null);
  const [total, setTotal] = useState(0);
  const own = useState<Cursor>();
  const [cursor, setCursor] = owned.cursor ?? own;
  const metrics = metricsFor(store, editing !== undefined);
  const port = useViewport(total, columns.length, metrics);
  const names = columns
    .slice(port.firstColumn, port.firstColumn + port.columnCount)
    .map(({ name }) => name);
  const { latest: shown } = useAnswer<CellWindow>(
    (worker) => worker.data.cells(filter, port.firstRow, port.pageRows + 1, names),
    [
      JSON.stringify([{ ...filter, listed: null }, names]),
      filter.listed,
      port.firstRow,
      port.pageRows,
    ],
  );
  useEffect(() => setTotal(shown?.total ?? 0), [shown?.total]);
  useEffect(
    () => shown && onCount?.({ rows: shown.here, weight: shown.weight }),
    [shown?.here, shown?.weight],
  );

  // What came last may be of other columns, so it is placed by its own names.
  const places = (shown?.names ?? []).map((name) =>
    columns.findIndex((column) => column.name === name),
  );
  const current = cursor && shown?.rows[cursor.at - shown.first];
  const cell = cursor && current?.cells[places.indexOf(cursor.column)];
  useEffect(() => {
    if (current) onRow(current.row);
  }, [current?.row]);

  // Rows come and go under the cursor, and a new one is there only once the worker has answered.
  useEffect(() => {
    if (!cursor || total === 0) return;
    if (!cursor.sought) {
      if (cursor.at >= total) moveTo(cursor);
    } else if (cursor.at >= total) return;
    else if (cell) {
      table.current!.focus({ preventScroll: true });
      moveTo(cursor);
    } else port.reveal(cursor.at, cursor.column);
  }, [cursor, total, cell === undefined]);

  function moveTo({ at, column }: Cursor, anchor?: number): void {
    const next = {
      anchor,
      at: Math.max(0, Math.min(total - 1, at)),
      column: Math.max(-1, Math.min(columns.length - 1, column)),
    };
    setCursor(next);
    port.reveal(next.at, next.column);
  }

  function startTyping(typed = cell?.text): void {
    if (cell && editing?.canEdit(columns[cursor.column]!.name)) setCursor({ ...cursor, typed });
  }

  function stopTyping(text: string | undefined, step?: number): void {
    if (text !== undefined && text !== cell?.text)
      editing!.onEdit(current!.row, columns[cursor!.column]!.name, text);
    // Leaving for another cell ends the edit before the click there moves the cursor.
    const column = Math.max(0, cursor!.column + (step ?? 0));
    if (step === undefined) setCursor({ at: cursor!.at, column });
    else moveTo({ at: cursor!.at, column });
    if (step !== undefined) table.current!.focus({ preventScroll: true });
  }

  const anchorFor = ({ shiftKey }: { shiftKey: boolean }) =>
    editing && shiftKey ? (cursor?.anchor ?? cursor?.at) : undefined;

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    const next = moved(cursor ?? { at: port.firstRow, column: 0 }, event, port.pageRows);
    if (next) moveTo(cursor ? next : { at: port.firstRow, column: 0 }, anchorFor(event));
    else if (!current || !editing || event.ctrlKey || event.metaKey || event.altKey) return;
    else if (key === ' ') editing.onMark(current.row, current.set !== 'validation');
    else if (key === 'Enter' || key === 'F2') startTyping();
    else if (key === 'Backspace' || key === 'Delete') {
      if (cursor.column < 0) editing.onDelete();
      else startTyping('');
    } else if (key.length === 1) startTyping(key);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** One value goes into the cell's editor, and more into the table. None reaches the page. */
  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain');
    if (!editing || !text || !table.current!.contains(document.activeElement)) return;
    const single = !/[\t\n]/.test(text.replace(/\r?\n$/, ''));
    if (single && cursor?.typed !== undefined) return;
    event.preventDefault();
    if (single && cell) startTyping(text.trim());
    else {
      table.current!.focus({ preventScroll: true });
      editing.onPaste(text);
    }
  }
  // Browsers differ in where they send a paste when the focus is not in a text box.
  useEffect(() => {
    addEventListener('paste', onPaste, true);
    return () => removeEventListener('paste', onPaste, true);
  });

  const cellProps = (at: number, column: number) => {
    const active = cursor?.at === at && cursor.column === column;
    return {
      id: active ? id : undefined,
      'aria-colindex': column + 2,
      'aria-selected': active,
      onClick: (event: MouseEvent) =>
        active
          ? (cursor.typed ?? startTyping())
          : setCursor({ at, column, anchor: anchorFor(event) }),
    };
  };
  const span =
    editing && cursor && (cursor.anchor !== undefined || cursor.column < 0) && rowsSpanned(cursor);
  const spanned = (at: number) => span && at >= span.first && at < span.first + span.count;
  const skipped = Math.max(0, places[0] ?? 0) * metrics.column;
  const spacer = <td class="spacer" aria-hidden="true" style={px({ width: skipped })} />;

  return (
    <div ref={port.ref} class="data-grid" style={px({ ...metrics }, '--')} onScroll={port.onScroll}>
      <div style={px(port.extent)}>
        <div class="grid-window" style={px({ height: port.height })}>
          <table
            ref={table}
            // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's pattern for a data grid
            role="grid"
            tabIndex={0}
            aria-label={label}
            aria-rowcount={total + 1}
            aria-colcount={columns.length + 1}
            aria-readonly={!editing}
            aria-activedescendant={cell || (current && cursor.column < 0) ? id : undefined}
            style={px({ width: metrics.gutter + skipped + places.length * metrics.column })}
            onKeyDown={onKeyDown}
          >
            <thead>
              <tr aria-rowindex={1}>
                <th scope="col" class="gutter" aria-colindex={1}>
                  <div>
                    {t.value.table.grid.row}
                    {editing && <small>{t.value.table.grid.markHint}</small>}
                  </div>
                </th>
                {spacer}
                {places.map((place, at) => (
                  <th key={shown!.names[at]} scope="col" aria-colindex={place + 2}>
                    {columns[place] && (
                      <ColumnHead
                        column={columns[place]}
                        summary={editing && shown!.summaries[at]}
                      />
                    )}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {shown?.rows.map((row, offset) => {
                const at = shown.first + offset;
                const here = row.weight > 0 && shown.here < shown.total && filter.node > 0;
                return (
                  <tr
                    key={row.row}
                    aria-rowindex={at + 2}
                    class={spanned(at) ? 'spanned' : here ? 'here' : undefined}
                  >
                    <th scope="row" class="gutter" {...cellProps(at, -1)}>
                      <RowHead row={row} here={here} onMark={editing?.onMark} />
                    </th>
                    {spacer}
                    {places.map((place, index) => (
                      <td
                        key={shown.names[index]}
                        class={`${columns[place]?.type} ${columns[place]?.role}`}
                        {...cellProps(at, place)}
                      >
                        {cursor?.typed !== undefined &&
                        cursor.at === at &&
                        cursor.column === place ? (
                          <CellEditor
                            label={t.value.table.grid.editCell(shown.names[index]!, row.row + 1)}
                            initial={cursor.typed}
                            onDone={stopTyping}
                          />
                        ) : (
                          <CellText
                            cell={row.cells[index]!}
                            classIndex={
                              columns[place]?.role === 'target' ? row.classIndex : undefined
                            }
                          />
                        )}
                      </td>
                    ))}
                  </tr>
                );
              })}
            </tbody>
          </table>
        </div>
      </div>
    </div>
  );
}
