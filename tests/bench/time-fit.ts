// Our side of a race, in a process of its own, like time_fit.py.
// TRAINING SCORING REPEATS BUDGET_MS SETTINGS: prints a `Turn` as JSON.
import { mean as average } from 'd3-array';
import { sourceOf } from '../../web/cli/files.ts';
import { newWorkbench } from '../../web/core/engine/node.ts';
import { FittedForest } from '../../web/core/forest/fitted-forest.ts';
import { applySchema, cellText, prepare, readTable } from '../../web/core/table/index.ts';
import { Tree } from '../../web/core/tree/tree.ts';
import type { FittedTree } from '../../web/core/workbench/workbench.ts';
import { timed } from './timing.ts';

const [training, scoring, repeats, budgetMs, given] = process.argv.slice(2);
const load = async (path: string) => readTable(await sourceOf(path));

/** Accuracy, or R², on another table. */
async function qualityOn(path: string, fitted: FittedTree | FittedForest) {
  const table = await load(path);
  const { schema } = fitted.model;
  const { values } = fitted.predict(applySchema(table, schema).features);
  const truth = Array.from(values, (_, row) => cellText(table, row, 'y'));
  const mean = (item) =>
    truth.reduce((sum, y, row) => sum + item(y, values[row]), 0) / truth.length;
  if (schema.classes) return mean((y, predicted) => y === schema.classes[predicted]);
  const centre = mean(Number);
  return 1 - mean((y, predicted) => (y - predicted) ** 2) / mean((y) => (y - centre) ** 2);
}

const workbench = await newWorkbench();

const reading = await timed(async () => {
  const table = await load(training);
  // Named, or a category with thousands of values would be left out as an identifier.
  const features = table.columns.slice(0, -1).map(({ name }) => name);
  const settings = { target: 'y', features, ...JSON.parse(given) };
  // Typing the columns is part of reading, as in the command's --timing.
  prepare(table, settings);
  return { table, settings };
});
const { table, settings } = reading.value;

// All of `train` counts: copying the columns in, sorting, growing, pruning, scoring and handing the
// tree back. Disposing of a tree drops its columns from the engine, with all that was sorted.
const fits = [];
let fitted: FittedTree | FittedForest;
let spent = 0;
while (fits.length < Number(repeats) && spent < Number(budgetMs)) {
  fitted?.dispose();
  const { value, ...took } = await timed(() =>
    settings.trees
      ? new FittedForest(workbench, table, { settings }).grow()
      : workbench.train(table, { settings }),
  );
  fitted = value;
  fits.push(took);
  spent += took.cpuMs;
}

const tree = new Tree((fitted instanceof FittedForest ? fitted.tree(1) : fitted).model.tree);
console.log(
  JSON.stringify({
    readMs: reading.ms,
    firstMs: fits[0].ms,
    firstCpuMs: fits[0].cpuMs,
    repeatedMs: Math.min(...fits.map(({ cpuMs }) => cpuMs)),
    leaves:
      fitted instanceof FittedForest
        ? average(fitted.rounds, ({ leaves }) => leaves)
        : tree.leaves(),
    bytes: workbench.memoryBytes,
    rows: table.rowCount,
    columns: table.columns.length,
    depth: tree.data.nodes.depth.reduce((deepest, depth) => Math.max(deepest, depth)),
    quality: scoring ? await qualityOn(scoring, fitted) : undefined,
  }),
);
