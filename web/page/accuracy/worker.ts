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

export function crossValidate({ bench, control }: Session) {
  return bench.crossValidate(control);
}
