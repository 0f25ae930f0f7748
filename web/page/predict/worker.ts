import {
  type CsvOptions,
  predictionCsv,
  predictTable,
  readToPredict,
} from '../../core/predict/index.ts';
import { scoreIfAnswered } from '../../core/predict/score.ts';
import {
  applySchema,
  cellText,
  type ReadOptions,
  type Table,
  type TableSource,
  tableOf,
} from '../../core/table/index.ts';
import type { Plan } from '../../core/workbench/types.ts';
import { howRead } from '../data/worker.ts';
import type { Context } from '../worker/context.ts';

const PREVIEW_ROWS = 3;

/** The first row of the tree's own table, by column, for the form to start from. */
export function example({ tree: { table } }: Context): Map<string, string> {
  return new Map(table?.columns.map(({ name }, at) => [name, cellText(table, 0, at)]));
}

export function row({ tree }: Context, cells: Map<string, string>) {
  const table = tableOf([...cells.keys()], [[...cells.values()]]);
  const { features, notices } = applySchema(table, tree.model.schema);
  const probabilities = tree.model.schema.classes !== null;
  const predicted = tree.predict(features, { rows: 1, probabilities });
  return {
    value: predicted.values[0]!,
    end: predicted.leaves[0]!,
    probabilities: Array.from(predicted.probabilities ?? []),
    steps: tree.route(features),
    notices,
  };
}

/** The table to predict for, read once for all the trees tried on it. */
let held: { key: string; table: Table } | undefined;

/** The tree, or else the forest that has that plan. */
const voterOf = async (context: Context, forest?: Plan) =>
  forest ? (await import('../forest/worker.ts')).wholeForest(context, forest) : context.tree;

export async function table(
  context: Context,
  key: string,
  source: TableSource,
  reading: ReadOptions,
  forest?: Plan,
) {
  const { control } = context;
  const tree = await voterOf(context, forest);
  if (held?.key !== key) held = { key, table: await readToPredict(source, reading, control) };
  const { table } = held;
  const { predictions, notices } = predictTable(tree, table);
  const counts = tree.model.schema.classes?.map(() => 0) ?? [];
  if (counts.length > 0) for (const value of predictions.values) counts[value]!++;
  const columns = table.columns.map(({ name }) => name);
  const preview = Array.from(predictions.values.subarray(0, PREVIEW_ROWS), (value, at) => ({
    value,
    cells: columns.map((_, column) => cellText(table, at, column)),
  }));
  const { score, notices: aboutAnswers } = scoreIfAnswered(tree, table);
  notices.push(...aboutAnswers);
  return { rows: table.rowCount, columns, counts, preview, score, notices, read: howRead(table) };
}

/** Of the table last given to `table`. */
export async function csv(context: Context, options: CsvOptions, forest?: Plan): Promise<Blob> {
  const tree = await voterOf(context, forest);
  const { predictions } = predictTable(tree, held!.table, options);
  return new Blob([predictionCsv(held!.table, tree.model.schema, predictions, options)]);
}
