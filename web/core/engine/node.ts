import { readFile } from 'node:fs/promises';
import { Workbench } from '../workbench/workbench.ts';

export async function newWorkbench(): Promise<Workbench> {
  const bytes = await readFile(new URL('../../../build/wasm/engine.wasm', import.meta.url));
  return Workbench.create(await WebAssembly.compile(bytes));
}
