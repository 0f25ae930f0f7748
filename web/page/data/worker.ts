import { textAt } from '../../core/table/cells.ts';
import { prepare, readTable } from '../../core/table/index.ts';
import { valuesOf } from '../../core/table/kept.ts';
import { memoLatest } from '../../core/table/memo.ts';
import { columnsWith } from '../../core/table/prepare.ts';
import { targetType, whyLeftOut } from '../../core/table/roles.ts';
import { findColumn, inputsOf } from '../../core/table/schema.ts';
import { summarise } from '../../core/table/summary.ts';
import { columnNamed } from '../../core/table/table.ts';
import { likelyTargets } from '../../core/table/targets.ts';
import type {
  Column,
  ColumnType,
  ReadOptions,
  Table,
  TableSource,
} from '../../core/table/types.ts';
import { isMissing } from '../../core/table/values/convert.ts';
import { type Notice, notice, UserError } from '../../core/text/notice.ts';
import { type RowSet, rowSets, type Stage } from '../../core/workbench/types.ts';
import type { FittedTree } from '../../core/workbench/workbench.ts';
import type { Context } from '../worker/context.ts';

const PREVIEW = { rowsRead: 5000, rowsShown: 6, columnsShown: 40 };

/** What training on the defaults would make of a table, or why it would refuse. */
function outlook(
  table: Table,
  target: string,
): {
  notices: Notice[];
  columns: { name: string; type: ColumnType }[];
} {
  try {
    return prepare(table, { target });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { notices: [error.notice, ...table.notices], columns: table.columns };
  }
}

export function howRead({ reading, columns }: Table) {
  const markers = new Set(columns.flatMap(({ format }) => format.missingMarkers));
  return {
    reading,
    markers: [...markers],
    hasDates: columns.some(({ format }) => format.dateOrder),
  };
}
export type HowRead = ReturnType<typeof howRead>;

/** How a source would be read, judged by its first rows. */
export async function preview(
  { control }: Context,
  source: TableSource,
  options: ReadOptions,
  chosen?: string,
) {
  const table = await readTable(source, options, control, { enoughRows: PREVIEW.rowsRead });
  const likely = likelyTargets(table);
  const target = likely.find((name) => name === chosen) ?? likely[0]!;
  const { notices, columns: roles } = outlook(table, target);
  const regression = roles.some(({ name, type }) => name === target && type === 'numeric');
  const shown = table.columns.slice(0, PREVIEW.columnsShown);
  return {
    ...howRead(table),
    rowCount: Math.min(table.rowCount, PREVIEW.rowsRead),
    partial: table.rowCount >= PREVIEW.rowsRead,
    columnCount: table.columns.length,
    columns: shown.map(({ name }, at) => ({ name, type: roles[at]!.type })),
    rows: Array.from({ length: Math.min(table.rowCount, PREVIEW.rowsShown) }, (_, row) =>
      shown.map((column) => cellAt(column, column.type, row)),
    ),
    likely,
    target,
    notices: [notice('targetChosen', target, regression), ...notices],
  };
}
export type Preview = Awaited<ReturnType<typeof preview>>;

const LEAST_SHARED = 0.75;

/** Whether a source has most of the tree's features, but not the answers: a test.csv. */
export async function isForPrediction({ tree, control }: Context, source: TableSource) {
  const { schema } = tree.model;
  const table = await readTable(source, {}, control, { enoughRows: 1 });
  const inputs = schema.features.flatMap(inputsOf);
  const answers = findColumn(table, schema.target, schema);
  const answered = answers && whyLeftOut(answers)?.code !== 'emptyColumn';
  const shared = inputs.filter((name) => findColumn(table, name, schema));
  return !answered && shared.length > LEAST_SHARED * inputs.length;
}

export interface Cell {
  text: string;
  missing: boolean;
}

function cellAt(column: Column, type: ColumnType, row: number): Cell {
  const values = valuesOf(column, type);
  return { text: textAt(column.cells, row), missing: isMissing(values[row]!, values) };
}

function allColumns({ fitted }: Context): Column[] {
  return columnsWith(fitted.table, fitted.prepared.recipes);
}

export function giveaways({ fitted, control }: Context) {
  return fitted.leakingFeatures(control);
}

export function rowCount({ fitted }: Context): number {
  return fitted.table.rowCount;
}

export function typeAsTarget(context: Context, name: string) {
  return targetType(columnNamed(allColumns(context), name));
}

export function summary(context: Context, name: string) {
  const column = columnNamed(allColumns(context), name);
  return { ...summarise(column, 'numeric'), format: column.format };
}

/** The nodes that a row of the table passes through. */
export function pathOf({ fitted }: Context, row: number): number[] {
  const features = fitted.prepared.features.map((values) => values.subarray(row, row + 1));
  const { leaves } = fitted.predict(features);
  return [...fitted.route(features).map(({ node }) => node), leaves[0]!];
}

/** Which rows a grid lists: the whole table, or those at a node, of one set or all. */
export interface RowFilter {
  node: number;
  stage?: Stage;
  only: boolean;
  set?: RowSet;
  /** Lists these rows of the table instead. */
  listed?: Uint32Array;
}

const NO_SET = -1;

/** For each row of the table, its index in `rowSets`. */
const setsOf = memoLatest((fitted: FittedTree, rows: number) => {
  const sets = new Int8Array(rows).fill(NO_SET);
  const partition = fitted.partition();
  rowSets.forEach((set, at) => {
    for (const row of partition[set] ?? []) sets[row] = at;
  });
  return sets;
});

/** For each row of the table, its weight at the node; and the rows that have any. */
const weightsAt = memoLatest((fitted: FittedTree, rows: number, filter: string) => {
  const { node, set, stage }: RowFilter = JSON.parse(filter);
  const weights = new Float64Array(rows);
  for (const each of set ? [set] : rowSets.filter((name) => fitted.model.scores[name])) {
    const found = fitted.rowsAt(node, each, stage);
    found.rows.forEach((row, at) => {
      weights[row] = found.weights[at]!;
    });
  }
  const present = new Uint32Array(rows);
  let count = 0;
  for (let row = 0; row < rows; row++) if (weights[row]! > 0) present[count++] = row;
  return { weights, present: present.subarray(0, count) };
});

/** The cells of a few rows and columns, for a grid that shows no more. */
export function cells(
  context: Context,
  filter: RowFilter,
  start: number,
  count: number,
  names: string[],
) {
  const { fitted } = context;
  const { target, columns: roles, schema } = fitted.prepared;
  const size = rowCount(context);
  const sets = setsOf(fitted, size);
  const { node, set, stage, only, listed } = filter;
  const { weights, present } = weightsAt(fitted, size, JSON.stringify({ node, set, stage }));
  const chosen = listed ?? (only ? present : undefined);
  const total = chosen?.length ?? size;
  const all = allColumns(context);
  const columns = names.map((name) => {
    const at = all.findIndex((column) => column.name === name);
    return { column: all[at]!, type: roles[at]!.type };
  });
  const first = Math.max(0, Math.min(start, total - 1));
  return {
    total,
    here: present.length,
    first,
    names,
    summaries: columns.map(({ column, type }) => summarise(column, type)),
    rows: Array.from({ length: Math.min(count, total - first) }, (_, at) => {
      const row = chosen?.[first + at] ?? first + at;
      return {
        row,
        set: rowSets[sets[row]!],
        weight: weights[row]!,
        classIndex: schema.classes && target[row]! >= 0 ? target[row] : undefined,
        cells: columns.map(({ column, type }) => cellAt(column, type, row)),
      };
    }),
  };
}
export type CellWindow = ReturnType<typeof cells>;
