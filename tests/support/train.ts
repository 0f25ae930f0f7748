import { openAsBlob } from 'node:fs';
import { basename } from 'node:path';
import { newWorkbench } from '../../web/core/engine/node.ts';
import type { Settings } from '../../web/core/settings/definitions.ts';
import { readTable, type Table, type TableSource } from '../../web/core/table/index.ts';
import { Tree } from '../../web/core/tree/tree.ts';
import type { Plan } from '../../web/core/workbench/types.ts';
import type { Workbench } from '../../web/core/workbench/workbench.ts';
import { sharedPath } from './shared.ts';

/** A table's text, or where to find it. */
export type Source = string | TableSource | Promise<TableSource>;

export const sample = (id: string): TableSource => ({ kind: 'sample', id });

export async function sharedTable(path: string): Promise<TableSource> {
  return { kind: 'file', name: basename(path), blob: await openAsBlob(sharedPath(path)) };
}

export async function tableFrom(source: Source) {
  return readTable(
    typeof source === 'string' ? { kind: 'text', name: 'table', text: source } : await source,
  );
}

let shared: Promise<Workbench> | undefined;

/** One engine serves all of a file's tests. */
export function sharedWorkbench() {
  shared ??= newWorkbench();
  return shared;
}

export async function trainTable(table: Table, plan: Plan) {
  return (await sharedWorkbench()).train(table, plan);
}

export async function train(
  source: Source,
  settings: Partial<Settings> = {},
  plan: Omit<Plan, 'settings'> = {},
) {
  const workbench = await trainTable(await tableFrom(source), { ...plan, settings });
  const { model: fit, table } = workbench;
  return { workbench, fit, tree: new Tree(fit.tree), table };
}
