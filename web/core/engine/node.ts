import { readFile } from 'node:fs/promises';

/** The engine, for `Workbench.create` under Node. */
export async function compileEngine(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(
    await readFile(new URL('../../../build/wasm/engine.wasm', import.meta.url)),
  );
}
