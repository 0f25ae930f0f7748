import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    dir: 'tests/core',
    // Time limits only catch hangs: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Core keeps no state in its modules, so files share workers and the compiled engine.
    isolate: false,
  },
});
