// `vite build` writes the site, `--mode single` the one-file page, `--mode node` the command and
// the library, and `--mode browser` the library for browsers. Each needs build/wasm.
import { defineConfig, mergeConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { gate, polyfills, targets } from './web/bundle/browsers.ts';
import { inlineDetector } from './web/bundle/detector.ts';
import { bareGlue, wasmBeside } from './web/bundle/engine.ts';
import { engineInParts } from './web/bundle/engine-parts.ts';
import { chunks, codesForMessages } from './web/bundle/first-view.ts';
import { notePackages, notices } from './web/bundle/notices.ts';
import { offline } from './web/bundle/offline.ts';
import { contentSecurityPolicy } from './web/bundle/policy.ts';
import { sharedWorker } from './web/bundle/worker.ts';

const common = {
  root: 'web',
  base: './',
  cacheDir: '../build/vite',
  plugins: [inlineDetector(), notePackages()],
  optimizeDeps: { exclude: ['chardetng-wasm'] },
  resolve: { preserveSymlinks: true },
  build: { emptyOutDir: true, reportCompressedSize: false },
};

const site = {
  plugins: [
    bareGlue(),
    engineInParts(),
    polyfills(),
    gate(),
    codesForMessages(),
    sharedWorker(),
    contentSecurityPolicy(),
    offline(),
    notices(),
  ],
  build: {
    target: targets,
    outDir: '../dist/site',
    rolldownOptions: { output: { codeSplitting: { groups: chunks } } },
    // Preloading from a script needs a document, which the worker has not.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, files, { hostType }) => (hostType === 'html' ? files : []),
    },
  },
};

const single = {
  plugins: [
    polyfills(),
    gate({ oneFile: true }),
    viteSingleFile({ outputFileName: 'melontree.html' }),
    contentSecurityPolicy(),
    notices({ inPage: true }),
  ],
  publicDir: false,
  // A module worker does not start from file:// in Chromium.
  worker: {
    format: 'iife',
    plugins: () => [bareGlue(), inlineDetector(), polyfills(), notePackages()],
  },
  build: { target: targets, outDir: '../dist', emptyOutDir: false, modulePreload: false },
};

const node = {
  plugins: [wasmBeside(), notices()],
  publicDir: false,
  ssr: { noExternal: true },
  // write-file-atomic is CommonJS, and names its drafts by this.
  define: { __filename: 'import.meta.url' },
  build: {
    ssr: true,
    outDir: '../dist/node',
    target: 'node20',
    rolldownOptions: {
      input: { cli: 'web/cli/main.ts', index: 'web/core/index.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

const browser = {
  plugins: [bareGlue(), notices()],
  publicDir: false,
  build: {
    outDir: '../dist/browser',
    lib: { entry: 'core/browser.ts', formats: ['es'], fileName: 'index' },
  },
};

export default defineConfig(({ mode }) =>
  mergeConfig(common, { single, node, browser }[mode] ?? site),
);
