import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

export const WASM = 'build/wasm/engine.wasm';

/** The page hands the glue a compiled module; the glue's own address for it would bundle it twice. */
export const bareGlue = (): Plugin => ({
  name: 'melontree:bare-glue',
  enforce: 'pre',
  transform: {
    filter: { id: /wasm\/engine\.js/ },
    handler: (code) => code.replaceAll('import.meta.url', 'globalThis.location?.href'),
  },
});

/** Ships the wasm beside Node's bundle, and has the bundle look for it there. */
export const wasmBeside = (): Plugin => ({
  name: 'melontree:wasm-beside',
  transform: {
    filter: { id: /engine\/node\.ts$/ },
    handler: (code) => code.replace(`../../../${WASM}`, './engine.wasm'),
  },
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'engine.wasm', source: readFileSync(WASM) });
  },
});
