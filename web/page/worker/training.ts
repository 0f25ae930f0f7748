import { rowDots } from '../../core/picture/dots.ts';
import type { TableFacts } from '../../core/settings/applies.ts';
import type { Settings } from '../../core/settings/definitions.ts';
import { prepare, readTable } from '../../core/table/index.ts';
import { foundReading } from '../../core/table/resolved.ts';
import { likelyTargets } from '../../core/table/targets.ts';
import {
  type Edit,
  MISSING_CODE,
  type ReadOptions,
  type TableSource,
} from '../../core/table/types.ts';
import { Tree, type TreeData } from '../../core/tree/tree.ts';
import { memorisingFeatures } from '../../core/workbench/memorising.ts';
import type { ModelOutline, Plan, Stage } from '../../core/workbench/types.ts';
import type { FittedTree } from '../../core/workbench/workbench.ts';
import type { Context } from './context.ts';
import type { TreeId } from './holdings.ts';
import type { KeyedTable } from './second-tables.ts';

/** A large tree is tens of megabytes, which are better copied here than on the page's thread. */
function sent(tree: TreeData, handOver: ArrayBuffer[]): TreeData {
  const copy = structuredClone(tree);
  const columns = Object.values(copy).flatMap((table) =>
    ArrayBuffer.isView(table) ? [table] : Object.values(table ?? {}),
  );
  handOver.push(...columns.filter(ArrayBuffer.isView).map(({ buffer }) => buffer as ArrayBuffer));
  return copy;
}

export function holds({ holdings }: Context, key: string): boolean {
  return holdings.claimTable(key);
}

export async function read(
  { holdings, control }: Context,
  key: string,
  source: TableSource,
  reading: ReadOptions,
): Promise<void> {
  holdings.keepTable(key, await readTable(source, reading, control));
}

/** What the page's defaults go by. `columns`: what it chooses of them, for the user's own table. */
export function shapeOf(
  { holdings, workbench }: Context,
  key: string,
  given: Partial<Settings>,
  own: boolean,
) {
  const table = holdings.table(key);
  const columns: Partial<Settings> = own ? { target: given.target ?? likelyTargets(table)[0] } : {};
  const prepared = prepare(table, { ...columns, ...given });
  const { rows, schema } = prepared;
  const useless = own ? memorisingFeatures(workbench, prepared) : [];
  if (useless.length > 0 && useless.length < schema.features.length) columns.ignore = useless;
  return { rows: rows.length, regression: schema.classes === null, columns };
}

function described(fitted: FittedTree, handOver: ArrayBuffer[]) {
  const fit = fitted.model;
  return {
    fit: {
      ...fit,
      tree: sent(fit.tree, handOver),
      found: foundReading(fitted.table),
      unpruned: fit.settings.prune === 'none' ? undefined : fitted.unpruned(),
    },
    dots: rowDots(fitted, new Tree(fit.tree)),
  };
}

/** The tree that the call names, if any, lends its growth where that would be the same. */
export async function train(
  context: Context,
  id: TreeId,
  key: string,
  edits: Edit[],
  plan: Plan,
  others: KeyedTable[],
) {
  const { workbench, holdings, control, handOver, treeId } = context;
  const own = holdings.table(key, edits);
  if (others.length === 0) holdings.secondTables.clear();
  const table =
    others.length > 0
      ? await (await import('./second-tables.ts')).beside(context, own, others)
      : own;
  const reuse = holdings.tree(treeId);
  const fitted = await workbench.train(table, plan, { ...control, reuse });
  holdings.keepTree(id, fitted, key);
  return described(fitted, handOver);
}

/** Another tree on the table of the one that the call names. */
export async function variant(context: Context, id: TreeId, plan: Plan) {
  const { workbench, holdings, control, handOver, fitted: reuse } = context;
  const fitted = await workbench.train(reuse.table, plan, { ...control, reuse });
  holdings.keepTree(id, fitted);
  return described(fitted, handOver);
}

export function open({ workbench, holdings }: Context, id: TreeId, outline: ModelOutline) {
  const tree = workbench.open(outline);
  holdings.keepTree(id, tree);
  return tree.model;
}

export function release({ holdings }: Context, ...ids: TreeId[]): void {
  for (const id of ids) holdings.release(id);
}

/** The tree at a moment of its making. */
export function stage({ fitted, handOver }: Context, at: Stage) {
  const staged = fitted.stage(at);
  return {
    ...staged,
    tree: sent(staged.tree, handOver),
    dots: rowDots(fitted, new Tree(staged.tree), at),
  };
}

/** What decides which settings apply. */
export function facts({ fitted }: Context): TableFacts {
  const { schema, features } = fitted.prepared;
  return {
    numbers: schema.features.some(({ type }) => type === 'numeric'),
    categories: schema.features.some(({ type }) => type === 'categorical'),
    missingValues: features.some((values) =>
      values.includes(values instanceof Int32Array ? MISSING_CODE : Number.NaN),
    ),
  };
}
