import { Tree } from '../../core/tree/tree.ts';
import type { RowSet } from '../../core/workbench/types.ts';
import type { Session } from '../worker/session.ts';

/** The rows that one cell of the confusion matrix counts, and the leaves at which they end. */
export function confused({ bench }: Session, set: RowSet, actual: number, predicted: number) {
  const { features, target } = bench.prepared!;
  const { values, leaves } = bench.predict(features);
  const rows = bench
    .partition()
    [set]!.filter((row) => target[row] === actual && values[row] === predicted);
  return { rows, leaves: [...new Set(Array.from(rows, (row) => leaves[row]!))] };
}

/** Closer than this, two large sizes would share a pixel of the chart. */
const SIZE_STEP = 1.005;

/** The cost-complexity path, thinned but for its ends and the tree in use. */
export function sizes({ bench }: Session) {
  const current = new Tree(bench.model.tree).leaves();
  let kept = Number.POSITIVE_INFINITY;
  return bench.sizeCurve().filter(({ leaves }) => {
    if (leaves * SIZE_STEP > kept && leaves !== current) return false;
    kept = leaves;
    return true;
  });
}

export function crossValidate({ bench, control }: Session) {
  return bench.crossValidate(control);
}
