import type { Control } from '../control.ts';
import {
  applySchema,
  type ReadOptions,
  readTable,
  type Table,
  type TableSource,
} from '../table/index.ts';
import type { ColumnValues, Schema } from '../table/types.ts';
import type { Notice } from '../text/notice.ts';
import type { PredictOptions } from '../workbench/tree-handle.ts';
import type { Predictions } from '../workbench/types.ts';

export { type CsvOptions, guards, predictionCsv } from './csv.ts';

export interface PredictedTable<Answers = Predictions> {
  predictions: Answers;
  /** Never-seen values, absent columns, and whatever was not obvious in reading the table. */
  notices: Notice[];
}

export const readToPredict = (source: TableSource, options?: ReadOptions, control?: Control) =>
  readTable(source, options, control, { everyRow: true });

/** A tree or a forest predicts every row, matching columns by name. */
export function predictTable<Answers = Predictions>(
  bench: {
    model: { schema: Schema };
    predict(features: ColumnValues[], options: PredictOptions): Answers;
  },
  table: Table,
  { probabilities = false } = {},
): PredictedTable<Answers> {
  const { features, rowCount: rows, notices } = applySchema(table, bench.model.schema);
  return { predictions: bench.predict(features, { rows, probabilities }), notices };
}
