import type { Control } from '../control.ts';
import {
  applySchema,
  type ReadOptions,
  readTable,
  type Table,
  type TableSource,
} from '../table/index.ts';
import type { Notice } from '../text/notice.ts';
import type { Predictions } from '../workbench/types.ts';
import type { AnyTree } from '../workbench/workbench.ts';

export { type CsvOptions, guards, predictionCsv } from './csv.ts';

export interface PredictedTable {
  predictions: Predictions;
  /** Never-seen values, absent columns, and whatever was not obvious in reading the table. */
  notices: Notice[];
}

export const readToPredict = (source: TableSource, options?: ReadOptions, control?: Control) =>
  readTable(source, options, control, { everyRow: true });

/** Predicts every row, matching columns by name. */
export function predictTable(
  bench: AnyTree,
  table: Table,
  { probabilities = false } = {},
): PredictedTable {
  const { features, rowCount: rows, notices } = applySchema(table, bench.model.schema);
  return { predictions: bench.predict(features, { rows, probabilities }), notices };
}
