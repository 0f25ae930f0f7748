// What needs no peer: growth with size, memory, reuse between fits, and awkward shapes.
import { sourceOf } from '../../web/cli/files.ts';
import { newWorkbench } from '../../web/core/engine/node.ts';
import { readTable } from '../../web/core/table/index.ts';
import { timeFit } from './programs.ts';
import { count, judged, megabytes, ms, times } from './report.ts';
import { generated } from './tables.ts';
import { inTurns, timed } from './timing.ts';

const numeric = (rows: number, scale: number) => generated('numeric', Math.round(rows * scale));
const ourFit = (path: string, settings?) => timeFit('Melontree', path, { settings });

/** The time of a fit with `changed` settings: from nothing, and after a fit with `first`. */
async function reuse(first, changed, scale: number) {
  const table = await readTable(await sourceOf(numeric(100_000, scale)));
  const workbench = await newWorkbench();
  const train = (settings, reuse?) => workbench.train(table, { settings }, { reuse });
  const after = (earlier?) => async () => {
    const previous = earlier && (await train(earlier));
    const { value, cpuMs } = await timed(() => train({ ...first, ...changed }, previous));
    for (const tree of [value, previous]) tree?.dispose();
    return { ms: cpuMs };
  };
  const [fresh, again] = await inTurns(after(), after(first));
  return [
    `${ms(fresh.ms)} fresh, ${ms(again.ms)} after another fit`,
    judged(times(fresh.ms / again.ms), again.ms < fresh.ms),
    'faster',
  ];
}

export const scaling = {
  title: 'Size and reuse, on the numeric table',
  columns: ['Measured', 'Result', 'Limit'],
  rows: {
    'ten-times-the-rows'({ scale }) {
      const small = ourFit(numeric(100_000, scale));
      const large = ourFit(numeric(1_000_000, scale));
      const ratio = large.repeatedMs / small.repeatedMs;
      return [
        `${ms(small.repeatedMs)}, then ${ms(large.repeatedMs)}`,
        judged(times(ratio), ratio <= 20),
        '20×',
      ];
    },
    memory({ scale }) {
      const { rows, bytes } = ourFit(numeric(1_000_000, scale));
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
  ({ scale }) => {
    const fit = ourFit(generated(kind, Math.round(rows * scale)), settings);
    return [
      count(fit.rows),
      count(fit.columns),
      ms(fit.repeatedMs),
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
