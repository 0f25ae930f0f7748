import { textAt } from '../../core/table/cells.ts';
import type { CountHint } from '../../core/table/count-hints.ts';
import { prepare } from '../../core/table/index.ts';
import { valuesOf } from '../../core/table/kept.ts';
import { memoLatest } from '../../core/table/memo.ts';
import { columnsWith } from '../../core/table/prepare.ts';
import { targetType } from '../../core/table/roles.ts';
import { summarise } from '../../core/table/summary.ts';
import { columnNamed } from '../../core/table/table.ts';
import { likelyTargets } from '../../core/table/targets.ts';
import type { Column, ColumnType, Table } from '../../core/table/types.ts';
import { isMissing } from '../../core/table/values/convert.ts';
import { memorisingColumns } from '../../core/workbench/memorising.ts';
import { type RowSet, rowSets, type Stage } from '../../core/workbench/types.ts';
import type { FittedTree } from '../../core/workbench/workbench.ts';
import type { Context } from '../worker/context.ts';

export function howRead({ reading, columns }: Table) {
  const markers = new Set(columns.flatMap(({ format }) => format.missingMarkers));
  return {
    reading,
    markers: [...markers],
    hasDates: columns.some(({ format }) => format.dateOrder),
  };
}
export type HowRead = ReturnType<typeof howRead>;

export interface Cell {
  text: string;
  missing: boolean;
}

export function cellAt(column: Column, type: ColumnType, row: number): Cell {
  const values = valuesOf(column, type);
  return { text: textAt(column.cells, row), missing: isMissing(values[row]!, values) };
}

function allColumns({ fitted }: Context): Column[] {
  return columnsWith(fitted.prepared.table, fitted.prepared.recipes);
}

export function leakingFeatures({ fitted, control }: Context) {
  return fitted.leakingFeatures(control);
}

export function memorising({ workbench, fitted }: Context) {
  return memorisingColumns(workbench, fitted.prepared);
}

export function rowCount({ fitted }: Context): number {
  return fitted.table.rowCount;
}

export function typeAsTarget(context: Context, name: string) {
  const { table } = context.fitted;
  return targetType(columnNamed([...allColumns(context), ...table.columns], name));
}

/** The target and its type, were the rows counted so. */
export function targetWith({ fitted }: Context, counts: CountHint, chosen?: string) {
  const { table } = fitted;
  const others = { ...table, columns: table.columns.filter(({ name }) => name !== counts.weight) };
  const named = others.columns.find(({ name }) => name === chosen)?.name;
  const target = counts.classCounts ? undefined : (named ?? likelyTargets(others)[0]);
  const { schema } = prepare(table, { ...counts, target });
  return {
    target: schema.target,
    type: (schema.classes ? 'categorical' : 'numeric') as ColumnType,
  };
}

export function numericColumns({ fitted }: Context): string[] {
  return fitted.table.columns.flatMap(({ name, type }) => (type === 'numeric' ? name : []));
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
  const weight = weights.reduce((sum, each) => sum + each, 0);
  return { weights, weight, present: present.subarray(0, count) };
});

function listing({ fitted }: Context, { node, set, stage, only, listed }: RowFilter) {
  const size = fitted.prepared.table.rowCount;
  const atNode = weightsAt(fitted, size, JSON.stringify({ node, set, stage }));
  const chosen = listed ?? (only ? atNode.present : undefined);
  return { ...atNode, chosen, total: chosen?.length ?? size };
}

/** The table's rows at some places in a grid; fewer, where it ends. */
export function rowsListed(context: Context, filter: RowFilter, first: number, count: number) {
  const { chosen, total } = listing(context, filter);
  return Array.from(
    { length: Math.min(count, total - first) },
    (_, at) => chosen?.[first + at] ?? first + at,
  );
}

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
  const sets = setsOf(fitted, target.length);
  const { weights, weight, present, chosen, total } = listing(context, filter);
  const all = allColumns(context);
  const columns = names.map((name) => {
    const at = all.findIndex((column) => column.name === name);
    return { column: all[at]!, type: roles[at]!.type };
  });
  const first = Math.max(0, Math.min(start, total - 1));
  return {
    total,
    here: present.length,
    weight,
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
