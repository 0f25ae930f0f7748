import './second.css';
import type { HeldOutSet } from '../../../core/table/types.ts';
import { formatWeight } from '../../../core/wording/numbers.ts';
import { useAnswer, useStore } from '../../state/index.ts';

interface Props {
  set: HeldOutSet;
  rows: Uint32Array;
  label: string;
}

const MOST_ROWS = 200;

/** Some rows of a second table, under their numbers in that table. */
export function SecondRows({ set, rows, label }: Props) {
  const { t } = useStore();
  const words = t.value.assess.second;
  const { value } = useAnswer(
    (worker) => worker.accuracy.secondRows(set, rows.slice(0, MOST_ROWS)),
    [rows],
  );
  if (!value) return null;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <div class="second-rows" tabIndex={0}>
        <table class="table" aria-label={label}>
          <thead>
            <tr>
              {[words.row, ...value.names].map((name, at) => (
                <th key={at} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {value.rows.map(({ number, cells }) => (
              <tr key={number}>
                <th scope="row" class="muted">
                  {number}
                </th>
                {cells.map((text, at) => (
                  <td key={at}>{text}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length > MOST_ROWS && (
        <p class="help">{words.firstRows(MOST_ROWS, formatWeight(rows.length))}</p>
      )}
    </>
  );
}

/** Those that reach the selected node. */
export function SecondRowsAtNode({ set }: Pick<Props, 'set'>) {
  const { selected, shownStage, t } = useStore();
  const { grid } = t.value.table;
  const [node, stage] = [selected.value, shownStage.value];
  const { value } = useAnswer(
    (worker) => worker.bench.rowsAt(node, set, stage),
    [node, set, stage],
  );
  return (
    <>
      <p class="help">{value ? grid.reach(value.rows.length) : '\u00a0'}</p>
      {value && <SecondRows set={set} rows={value.rows} label={grid.atNode} />}
    </>
  );
}
