import { openAsBlob } from 'node:fs';
import { basename } from 'node:path';
import { compileEngine } from '../../web/core/engine/node.ts';
import type { Settings } from '../../web/core/settings/definitions.ts';
import { readTable, type TableSource } from '../../web/core/table/index.ts';
import { Tree } from '../../web/core/tree/tree.ts';
import type { Plan } from '../../web/core/workbench/types.ts';
import { Workbench } from '../../web/core/workbench/workbench.ts';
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

let engine: Promise<WebAssembly.Module> | undefined;

/** A new workbench, holding a table if one is given. */
export async function workbenchWith(source?: Source) {
  engine ??= compileEngine();
  const workbench = await Workbench.create(await engine);
  if (source !== undefined) workbench.table = await tableFrom(source);
  return workbench;
}

export async function train(
  source: Source,
  settings: Partial<Settings> = {},
  plan: Omit<Plan, 'settings'> = {},
) {
  const workbench = await workbenchWith(source);
  const fit = await workbench.train({ ...plan, settings });
  return { workbench, fit, tree: new Tree(fit.tree), table: workbench.table };
}
