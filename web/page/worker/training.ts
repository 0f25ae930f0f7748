import { rowDots } from '../../core/picture/dots.ts';
import type { TableFacts } from '../../core/settings/applies.ts';
import type { Settings } from '../../core/settings/definitions.ts';
import { applyEdits, prepare, readTable } from '../../core/table/index.ts';
import {
  type CellEdit,
  MISSING_CODE,
  type ReadOptions,
  type Table,
  type TableSource,
} from '../../core/table/types.ts';
import { Tree, type TreeData } from '../../core/tree/tree.ts';
import type { ModelOutline, Plan, Stage } from '../../core/workbench/types.ts';
import type { Session } from './session.ts';

interface ReadTable {
  table: Table;
  /** The engine's caches go by a table's identity, so the same edits must give the same one. */
  edited?: { edits: string; table: Table };
}

/** By the page's keys: the current tree's table, and one that may be about to replace it. */
const held = new Map<string, ReadTable>();
let currentKey: string | undefined;

function dropOthers(): void {
  for (const key of held.keys()) if (key !== currentKey) held.delete(key);
}

/** A large tree is tens of megabytes, which are better copied here than on the page's thread. */
function sent(tree: TreeData, handOver: ArrayBuffer[]): TreeData {
  const copy = structuredClone(tree);
  const arrays = [copy.nodes, copy.counts, copy.decisions].flatMap(Object.values);
  handOver.push(...new Set([...arrays, copy.splits].map(({ buffer }) => buffer)));
  return copy;
}

export function holds(_: Session, key: string): boolean {
  return held.has(key);
}

export async function read(
  { control }: Session,
  key: string,
  source: TableSource,
  reading: ReadOptions,
): Promise<void> {
  dropOthers();
  held.set(key, { table: await readTable(source, reading, control) });
}

/** What the page's defaults go by. */
export function shapeOf(_: Session, key: string, settings: Partial<Settings>) {
  const { rows, schema } = prepare(held.get(key)!.table, settings);
  return { rows: rows.length, regression: schema.classes === null };
}

export async function train(
  { bench, control, handOver }: Session,
  key: string,
  edits: CellEdit[],
  plan: Plan,
) {
  const entry = held.get(key)!;
  const editsKey = JSON.stringify(edits);
  if (entry.edited?.edits !== editsKey) {
    entry.edited = { edits: editsKey, table: applyEdits(entry.table, edits) };
  }
  bench.table = entry.edited.table;
  const fit = await bench.train(plan, control);
  currentKey = key;
  dropOthers();
  return {
    fit: {
      ...fit,
      tree: sent(fit.tree, handOver),
      unpruned: fit.settings.prune === 'none' ? undefined : bench.unpruned(),
    },
    dots: rowDots(bench, new Tree(fit.tree)),
  };
}

/** The tree at a moment of its making. */
export function stage({ bench, handOver }: Session, at: Stage) {
  const staged = bench.stage(at);
  return {
    ...staged,
    tree: sent(staged.tree, handOver),
    dots: rowDots(bench, new Tree(staged.tree), at),
  };
}

export function open({ bench }: Session, outline: ModelOutline) {
  const model = bench.open(outline);
  bench.table = undefined;
  return model;
}

/** What decides which settings apply. */
export function facts({ bench }: Session): TableFacts {
  const { schema, features } = bench.prepared!;
  return {
    numbers: schema.features.some(({ type }) => type === 'numeric'),
    categories: schema.features.some(({ type }) => type === 'categorical'),
    missingValues: features.some((values) =>
      values.includes(values instanceof Int32Array ? MISSING_CODE : Number.NaN),
    ),
  };
}
