import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { NodeTable, TableRow } from '../../core/practice/rows.ts';
import type { Sheet, SheetLine } from '../../core/practice/sheet.ts';
import { formatWeight } from '../../core/wording/numbers.ts';
import { ClassMark } from '../ui/index.ts';
import { useWords } from './use-sheet.ts';

interface Props {
  table: NodeTable;
  caption: string;
  /** The feature that is being asked about. */
  column?: string;
}

/** Sorted by the feature in question, so that its branches can be counted off, or by any other. */
function RowsTable({ table: { head, rows }, caption, column }: Props) {
  const words = useWords();
  const [chosen, choose] = useState<{ by: number; column?: string }>();
  const asked = column === undefined ? 0 : head.indexOf(column, 1);
  const by = chosen && chosen.column === column ? chosen.by : asked;
  const sorted = rows.toSorted((a, b) => a.keys[by]! - b.keys[by]!);
  const weighted = rows.some(({ weight }) => weight !== 0 && weight !== 1);
  const grouped = new Set(rows.map(({ keys }) => keys[by])).size <= rows.length / 2;
  const marked = (at: number) =>
    `${at === by && by > 0 ? 'sorted' : ''} ${at === head.length - 1 ? 'target' : ''}`;
  const line = ({ cells, keys, classIndex, weight }: TableRow, at: number) => {
    const parted = grouped && at > 0 && sorted[at - 1]!.keys[by] !== keys[by];
    return (
      <tr key={keys[0]} class={`${weight ? '' : 'elsewhere'} ${parted ? 'parted' : ''}`}>
        <th scope="row">
          {cells[0]}
          {!weight && <span class="visually-hidden"> ({words.elsewhere})</span>}
        </th>
        {cells.slice(1).map((cell, before) => (
          <td key={before} class={marked(before + 1)}>
            {before === cells.length - 2 && classIndex !== undefined && (
              <ClassMark index={classIndex} />
            )}
            {cell}
          </td>
        ))}
        {weighted && <td>{weight ? formatWeight(weight) : ''}</td>}
      </tr>
    );
  };
  return (
    <table class="table">
      <caption class="caption">{caption}</caption>
      <thead>
        <tr>
          {head.map((name, at) => (
            <th key={at} class={marked(at)} aria-sort={at === by ? 'ascending' : undefined}>
              <button type="button" onClick={() => choose({ by: at, column })}>
                {name}
              </button>
            </th>
          ))}
          {weighted && <th>{words.weight}</th>}
        </tr>
      </thead>
      <tbody>{sorted.map(line)}</tbody>
    </table>
  );
}

/** In a small box, what the question is about comes into sight: a column, or the validation rows. */
function useFollowing(open: SheetLine | undefined) {
  const box = useRef<HTMLElement>(null);
  const validating = open?.topic === 'validation';
  useLayoutEffect(() => {
    const rows = box.current!;
    const table = validating ? rows.querySelector<HTMLElement>('table:last-of-type') : undefined;
    const column = rows.querySelector<HTMLElement>('th.sorted');
    if (open?.topic !== 'verdict') rows.scrollTop = table?.offsetTop ?? 0;
    if (column) rows.scrollLeft = column.offsetLeft - rows.clientWidth / 4;
  }, [open?.key]);
  return box;
}

export function NodeRows({ sheet: { place, step, training, validation } }: { sheet: Sheet }) {
  const words = useWords();
  const open = step?.lines.find(({ state }) => state === 'open');
  const count = training.rows.length;
  const here = validation?.rows.filter(({ weight }) => weight > 0).length ?? 0;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="practice-rows" aria-label={words.rows} tabIndex={0} ref={useFollowing(open)}>
      <h2>{place.title}</h2>
      {count > 0 ? (
        <RowsTable table={training} caption={words.training(count)} column={open?.column} />
      ) : (
        <p class="muted">{words.noRows}</p>
      )}
      {validation && (
        <RowsTable table={validation} caption={words.validation(here, validation.rows.length)} />
      )}
    </section>
  );
}
