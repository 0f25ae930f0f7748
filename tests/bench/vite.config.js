import { wasmBeside } from '../../web/bundle/engine.ts';

export default {
  plugins: [wasmBeside()],
  build: {
    ssr: true,
    outDir: 'build/bench/program',
    rolldownOptions: {
      input: ['tests/bench/main.ts', 'tests/bench/time-fit.ts'],
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};
