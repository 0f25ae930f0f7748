import { sum } from 'd3-array';
import type { ComponentChildren } from 'preact';
import { formatPercent, formatWeight } from '../../core/wording/numbers.ts';
import type { Confusion } from '../../core/workbench/types.ts';
import { useStore } from '../state/index.ts';
import { ClassMark } from '../ui/index.ts';
import type { Cell } from './confused-rows.tsx';

interface Props extends Confusion {
  names: string[];
  /** Draws a cell's count, as a button if it has rows. */
  count(cell: Cell): ComponentChildren;
}

const MOST_MISTAKES = 20;

const percentOr = (share: number | null) => (share === null ? '–' : formatPercent(share));

function ClassName({ names, index }: { names: string[]; index: number }) {
  return (
    <span class="confusion-class" title={names[index]}>
      <ClassMark index={index} /> {names[index]}
    </span>
  );
}

export function Matrix({ matrix, precision, recall, names, count }: Props) {
  const { t } = useStore();
  const words = t.value.output.accuracy;
  const classHeader = (index: number, scope: 'row' | 'col') => (
    <th key={index} scope={scope}>
      <ClassName {...{ names, index }} />
    </th>
  );
  return (
    <table aria-label={words.confusion}>
      <thead>
        <tr>
          <td />
          <th scope="colgroup" colSpan={names.length} class="caption">
            {words.predicted}
          </th>
          <td />
        </tr>
        <tr>
          <th scope="col" class="caption">
            {words.actual}
          </th>
          {names.map((_, index) => classHeader(index, 'col'))}
          <th scope="col" class="caption">
            {words.recall}
          </th>
        </tr>
      </thead>
      <tbody>
        {matrix.map((counts, actual) => (
          <tr key={actual}>
            {classHeader(actual, 'row')}
            {counts.map((_, predicted) => (
              <td key={predicted} class={actual === predicted ? 'count right' : 'count'}>
                {count({ actual, predicted })}
              </td>
            ))}
            <td>{percentOr(recall[actual]!)}</td>
          </tr>
        ))}
        <tr>
          <th scope="row" class="caption">
            {words.precision}
          </th>
          {precision.map((share, index) => (
            <td key={index}>{percentOr(share)}</td>
          ))}
          <td />
        </tr>
      </tbody>
    </table>
  );
}

function List({
  label,
  heads,
  rows,
}: {
  label: string;
  heads: string[];
  rows: ComponentChildren[][];
}) {
  return (
    <table>
      <caption>{label}</caption>
      <thead>
        <tr>
          {heads.map((head) => (
            <th key={head} scope="col" class="caption">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([head, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{head}</th>
            {cells.map((cell, at) => (
              <td key={at}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** In place of a matrix too large to read: its diagonal, and its largest other cells. */
export function Digest({ matrix, precision, recall, names, count }: Props) {
  const { t } = useStore();
  const words = t.value.output.accuracy;
  const name = (index: number) => <ClassName {...{ names, index }} />;
  const mistakes = matrix
    .flatMap((counts, actual) =>
      counts.flatMap((rows, predicted) =>
        rows > 0 && predicted !== actual ? { rows, actual, predicted } : [],
      ),
    )
    .sort((a, b) => b.rows - a.rows)
    .slice(0, MOST_MISTAKES);
  return (
    <>
      <List
        label={words.byClass}
        heads={[words.actual, words.rows, words.precision, words.recall]}
        rows={matrix.map((counts, at) => [
          name(at),
          formatWeight(sum(counts)),
          percentOr(precision[at]!),
          percentOr(recall[at]!),
        ])}
      />
      {mistakes.length > 0 && (
        <List
          label={words.mistakes}
          heads={[words.actual, words.predicted, words.rows]}
          rows={mistakes.map((cell) => [name(cell.actual), name(cell.predicted), count(cell)])}
        />
      )}
    </>
  );
}
