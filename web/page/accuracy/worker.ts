import { wrap } from 'comlink';
import { rowDots } from '../../core/picture/dots.ts';
import { textAt } from '../../core/table/cells.ts';
import { findColumn } from '../../core/table/schema.ts';
import type { HeldOutSet } from '../../core/table/types.ts';
import { Tree } from '../../core/tree/tree.ts';
import type { Plan, RowSet } from '../../core/workbench/types.ts';
import type { Assistant } from '../worker/assistant.ts';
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

/** With the cut-off that it was worked out under, as the page's controls may be ahead. */
export function ranking({ fitted }: Context, set: RowSet, positive: number) {
  return { roc: fitted.roc(set, positive), cutoff: fitted.model.tree.cutoff?.rate };
}

export function counted({ fitted }: Context, set: HeldOutSet) {
  const tree = fitted.countedOn(set);
  return { tree, dots: rowDots(fitted, new Tree(tree)) };
}

const MOST_COLUMNS = 40;

/** Some rows of a second table, target first, under their numbers in that table. */
export function secondRows({ fitted }: Context, set: HeldOutSet, rows: Uint32Array) {
  const { second, schema } = fitted.prepared;
  const { table, from } = second![set]!;
  const target = findColumn(table, schema.target, schema);
  const columns = table.columns
    .toSorted((a, b) => Number(b === target) - Number(a === target))
    .slice(0, MOST_COLUMNS);
  return {
    names: columns.map(({ name }) => name),
    rows: Array.from(rows, (row) => ({
      number: row - from + 1,
      cells: columns.map(({ cells }) => textAt(cells, row - from)),
    })),
  };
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

/** With a helper at each port. `plan` is the tree's own. */
export function crossValidate({ fitted, control }: Context, plan: Plan, ports: MessagePort[]) {
  const helpers = ports.map(async (port) => {
    const assistant = wrap<Assistant>(port);
    await assistant.startFolds(fitted.table, plan);
    return (fold: number) => assistant.fold(fold);
  });
  return fitted.crossValidate({ ...control, helpers });
}
