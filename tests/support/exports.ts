import { expect } from 'vitest';
import { openText, write } from '../../web/core/document/opened.ts';
import { exportTree, type FormatName } from '../../web/core/export/index.ts';
import { predictTable } from '../../web/core/predict/index.ts';
import { cellText, type Table } from '../../web/core/table/index.ts';
import { languages } from '../../web/core/text/index.ts';
import type { AnyTree } from '../../web/core/workbench/workbench.ts';
import { drawDot, everyWay, runPrograms, svgTexts } from './programs.ts';
import { sharedWorkbench } from './train.ts';

export const exported = async (bench: AnyTree, format: FormatName, options = {}) =>
  (await exportTree(bench, format, languages.en, options)).content;

/** The tree as a saved file holds it: without its table. */
export async function reopened(bench: AnyTree) {
  const { content } = await write({ tree: bench, notices: [] }, 'json', { texts: languages.en });
  return (await openText(await sharedWorkbench(), content)).tree;
}

/** The engine's predictions: labels, or numbers. */
export function predicted(bench: AnyTree, table: Table) {
  const { classes } = bench.model.schema;
  return Array.from(predictTable(bench, table).predictions.values, (v) => classes?.[v] ?? v);
}

export async function runCode(bench: AnyTree, table: Table) {
  const columns = table.columns.map(({ name }) => name);
  const text = Array.from({ length: table.rowCount }, (_, row) =>
    columns.map((_, column) => cellText(table, row, column)),
  );
  const [sql, python] = [await exported(bench, 'sql'), await exported(bench, 'python')];
  return runPrograms({ sql, python, columns, text });
}

/** Resolves to the predictions on which the engine, the SQL and the Python all agree. */
export async function expectCodeAgrees(bench: AnyTree, table = bench.table as Table) {
  const engine = predicted(bench, table);
  expect(await runCode(bench, table)).toEqual(everyWay(engine));
  return engine;
}

/** Every line of text in Graphviz's drawing of the tree. */
export const dotTexts = async (bench: AnyTree) => svgTexts(drawDot(await exported(bench, 'dot')));

export const csv = (...rows: unknown[][]) =>
  rows
    .map((row) => row.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join(','))
    .join('\n');
