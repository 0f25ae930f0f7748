import { openAsBlob, readFileSync } from 'node:fs';
import { applySchema, cellText, readTable } from '../../web/core/table/index.ts';
import { Tree } from '../../web/core/tree/tree.ts';
import { type FittedTree, Workbench } from '../../web/core/workbench/workbench.ts';
import { cpuMs, least } from './timing.ts';

const shipped = await WebAssembly.compile(readFileSync('dist/node/engine.wasm'));

export const load = async (path: string) =>
  readTable({ kind: 'file', name: path, blob: await openAsBlob(path) });

/** One engine for fit after fit, as the page keeps one, and as each peer keeps its process. */
export async function trainOn(table) {
  const workbench = await Workbench.create(shipped);
  // Named, or a category with thousands of values would be left out as an identifier.
  const features = table.columns.slice(0, -1).map(({ name }) => name);
  let last: FittedTree | undefined;
  return {
    workbench,
    async train(settings, on = table) {
      const plan = { settings: { target: 'y', features, ...settings } };
      const tree = await workbench.train(on, plan, { reuse: last });
      last?.dispose();
      last = tree;
      return tree;
    },
    /** Drops the table's columns from the engine, with all that was sorted and grown. */
    forget: () => last?.dispose(),
  };
}

/** Accuracy, or R², on another table. */
async function qualityOn(path: string, fitted) {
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

/**
 * Times all of `train`: copying the columns in, sorting, growing, pruning, scoring and handing the
 * tree back. With `reading`, the file is read within that time too.
 */
export async function timeFit(path: string, settings = {}, { scoring = '', reading = false } = {}) {
  const table = await load(path);
  const { workbench, train, forget } = await trainOn(table);
  let fitted: FittedTree;
  const fit = async () => {
    forget();
    return cpuMs(async () => {
      fitted = await train(settings, reading ? await load(path) : table);
    });
  };
  const firstMs = await fit();
  const ms = await least(fit);
  const bytes = workbench.memoryBytes;
  const tree = new Tree(fitted.model.tree);
  return {
    ms,
    firstMs,
    bytes,
    rows: table.rowCount,
    columns: table.columns.length,
    leaves: tree.leaves(),
    depth: tree.data.nodes.depth.reduce((deepest, depth) => Math.max(deepest, depth)),
    quality: scoring ? await qualityOn(scoring, fitted) : undefined,
  };
}
