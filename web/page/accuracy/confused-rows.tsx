import { useEffect, useRef } from 'preact/hooks';
import type { RowSet } from '../../core/workbench/types.ts';
import { RowGrid } from '../data/grid/views.tsx';
import { SecondRows } from '../data/second/second-rows.tsx';
import { useAnswer, useStore } from '../state/index.ts';

export interface Cell {
  actual: number;
  predicted: number;
}

/** The rows that a cell of the confusion matrix counts. Their ways down the tree are lit. */
export function ConfusedRows({ set, cell, label }: { set: RowSet; cell: Cell; label: string }) {
  const { finalTree, lit, trained } = useStore();
  const box = useRef<HTMLDivElement>(null);
  const { value } = useAnswer(
    (worker) => worker.accuracy.confused(set, cell.actual, cell.predicted),
    [set, cell],
  );
  useEffect(() => {
    box.current!.scrollIntoView({ block: 'nearest' });
  }, [cell]);
  useEffect(() => {
    if (!value) return;
    const nodes = new Set<number>();
    for (const leaf of value.leaves) {
      for (let id = leaf; id >= 0 && !nodes.has(id); id = finalTree.value.parent(id)) nodes.add(id);
    }
    lit.value = [...nodes];
    return () => {
      lit.value = undefined;
    };
  }, [value]);
  return (
    <div class="confused-rows" ref={box}>
      <h2>{label}</h2>
      {value &&
        (set !== 'train' && trained.value!.work?.secondTables?.[set] ? (
          <SecondRows {...{ set, label }} rows={value.rows} />
        ) : (
          <RowGrid label={label} rows={value.rows} />
        ))}
    </div>
  );
}
