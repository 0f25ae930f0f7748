import { Tree } from '../../core/tree/tree.ts';
import type { RowSet } from '../../core/workbench/types.ts';
import type { Context } from '../worker/context.ts';

/** The rows that one cell of the confusion matrix counts, and the leaves at which they end. */
export function confused({ fitted }: Context, set: RowSet, actual: number, predicted: number) {
  const { features, target } = fitted.prepared;
  const { values, leaves } = fitted.predict(features);
  const rows = fitted
    .partition()
    [set]!.filter((row) => target[row] === actual && values[row] === predicted);
  return { rows, leaves: [...new Set(Array.from(rows, (row) => leaves[row]!))] };
}

/** Closer than this, two large sizes would share a pixel of the chart. */
const SIZE_STEP = 1.005;

/** The cost-complexity path, thinned but for its ends and the tree in use. */
export function sizes({ fitted }: Context) {
  const current = new Tree(fitted.model.tree).leaves();
  let kept = Number.POSITIVE_INFINITY;
  return fitted.sizeCurve().filter(({ leaves }) => {
    if (leaves * SIZE_STEP > kept && leaves !== current) return false;
    kept = leaves;
    return true;
  });
}

export function crossValidate({ fitted, control }: Context) {
  return fitted.crossValidate(control);
}
