import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/**
 * The encoding detector imports its wasm as a module. Vite would await that at the top level, which
 * the one-file page's worker cannot, so the bytes go in the detector's own chunk.
 */
export const inlineDetector = (): Plugin => ({
  name: 'melontree:inline-detector',
  enforce: 'pre',
  transform: {
    filter: { id: /chardetng_wasm(_bg)?\.js/ },
    handler(code, id) {
      const path = id.replace(/\.js.*$/, '.wasm');
      const start = () => `
        const binary = atob('${readFileSync(path, 'base64')}');
        const bytes = new Uint8Array(binary.length);
        for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
        const glue = { __wbindgen_throw: (...args) => __wbindgen_throw(...args) };
        const wasm = new WebAssembly.Instance(new WebAssembly.Module(bytes), { './chardetng_wasm_bg.js': glue }).exports;`;
      return code.replace(/^import \* as wasm .*/, () =>
        path.endsWith('_bg.wasm') ? start() : '',
      );
    },
  },
});
