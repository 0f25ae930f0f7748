import { defineConfig } from 'vite';

/**
 * The page compiles the wasm itself and hands it to the glue, whose own ways of finding it would
 * bundle a second copy and import Node's modules.
 */
const bareGlue = () => ({
  name: 'melontree:bare-glue',
  enforce: 'pre',
  transform: {
    filter: { id: /wasm\/engine\.js/ },
    handler: (code) =>
      code
        .replace(/await import\(["'](node:)?module["']\)/g, '{}')
        .replaceAll('import.meta.url', 'self.location.href'),
  },
});

export default defineConfig({
  root: 'web',
  base: './',
  cacheDir: '../build/vite',
  plugins: [bareGlue()],
  resolve: { preserveSymlinks: true },
  // A module worker does not start from file:// in Chromium.
  worker: { format: 'iife', plugins: () => [bareGlue()] },
  build: { outDir: '../dist/site', emptyOutDir: true },
});
