import { rowsGrid } from '../explain/rows.ts';
import type { RowSet, Stage } from '../workbench/types.ts';
import type { StepContext } from './types.ts';

export interface TableRow {
  /** Its number, its features and its target. */
  cells: string[];
  /** To sort by, cell by cell. A missing value is the greatest. */
  keys: number[];
  classIndex?: number;
  /** What it weighs at the node; 0 if it does not come there. */
  weight: number;
}

export interface NodeTable {
  head: string[];
  rows: TableRow[];
}

/** Only a validation set's other rows are listed, since the whole tree is scored on it. */
export function tableAt(
  { fitted }: StepContext,
  node: number,
  set: RowSet,
  stage?: Stage,
): NodeTable {
  const { prepared } = fitted;
  const { features, target, schema } = prepared;
  const here = fitted.rowsAt(node, set, stage);
  const weights = new Map(Array.from(here.rows, (row, at) => [row, here.weights[at]!]));
  const listed = set === 'train' ? here.rows : fitted.rowsAt(0, set, stage).rows;
  const grid = rowsGrid(prepared, listed);
  const width = features.length + 2;
  const keyOf = (row: number, at: number) => {
    const value = features[at]![row]!;
    const missing = schema.features[at]!.type === 'numeric' ? Number.isNaN(value) : value < 0;
    return missing ? Number.MAX_VALUE : value;
  };
  return {
    head: grid.head.slice(0, width),
    rows: Array.from(listed, (row, at) => ({
      cells: grid.rows[at]!.slice(0, width),
      keys: [row, ...features.map((_, feature) => keyOf(row, feature)), target[row]!],
      classIndex: schema.classes ? target[row] : undefined,
      weight: weights.get(row) ?? 0,
    })),
  };
}
