// What needs no peer: growth with size, memory, reuse between fits, and awkward shapes.
import { load, timeFit, trainOn } from './ours.ts';
import { count, judged, megabytes, ms, times } from './report.ts';
import { generated } from './tables.ts';
import { cpuMs, least } from './timing.ts';

const numeric = (rows: number, scale: number) => generated('numeric', Math.round(rows * scale));

/** The time of a fit with `changed` settings: from nothing, and after a fit with `first`. */
async function reuse(first, changed, scale: number) {
  const path = numeric(100_000, scale);
  const fresh = await timeFit(path, { ...first, ...changed });
  const { train, forget } = await trainOn(await load(path));
  const again = await least(async () => {
    await forget();
    await train(first);
    return cpuMs(() => train({ ...first, ...changed }));
  });
  return [
    `${ms(fresh.ms)} fresh, ${ms(again)} after another fit`,
    judged(times(fresh.ms / again), again < fresh.ms),
    'faster',
  ];
}

export const scaling = {
  title: 'Size and reuse, on the numeric table',
  columns: ['Measured', 'Result', 'Limit'],
  rows: {
    async 'ten-times-the-rows'({ scale }) {
      const small = await timeFit(numeric(100_000, scale));
      const large = await timeFit(numeric(1_000_000, scale));
      const ratio = large.ms / small.ms;
      return [`${ms(small.ms)}, then ${ms(large.ms)}`, judged(times(ratio), ratio <= 20), '20×'];
    },
    async memory({ scale }) {
      const { rows, bytes } = await timeFit(numeric(1_000_000, scale));
      return [
        `wasm memory for ${count(rows)} rows`,
        judged(megabytes(bytes), bytes <= 600e6),
        '600 MB',
      ];
    },
    'reuse-sorting': ({ scale }) => reuse({ maxDepth: 7 }, { maxDepth: 8 }, scale),
    'reuse-growth': ({ scale }) => reuse({ prune: 'error-based' }, { confidence: 0.1 }, scale),
  },
};

const shape =
  (kind, rows: number, settings?) =>
  async ({ scale }) => {
    const fit = await timeFit(generated(kind, Math.round(rows * scale)), settings);
    return [
      count(fit.rows),
      count(fit.columns),
      ms(fit.ms),
      count(fit.leaves),
      count(fit.depth),
      megabytes(fit.bytes),
    ];
  };

export const shapes = {
  title: 'Awkward shapes, grown in full',
  columns: ['Rows', 'Columns', 'Fit', 'Leaves', 'Depth', 'Wasm memory'],
  rows: {
    'plain-shape': shape('numeric', 50_000),
    wide: shape('wide', 10_000),
    'many-values-cart': shape('many-values', 50_000),
    'many-values-id3': shape('many-values', 50_000, { algorithm: 'id3' }),
    'many-classes': shape('many-classes', 50_000),
    deep: shape('chain', 4_001),
    'half-missing': shape('half-missing', 10_000, { algorithm: 'c45' }),
  },
};
