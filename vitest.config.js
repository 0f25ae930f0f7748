import { defineConfig } from 'vitest/config';
import { inlineDetector } from './web/bundle/detector.ts';

export default defineConfig({
  plugins: [inlineDetector()],
  test: {
    server: { deps: { inline: ['chardetng-wasm'] } },
    dir: 'tests/core',
    // Time limits only catch hangs: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Core keeps no state in its modules, so files share workers and the compiled engine.
    isolate: false,
  },
});
