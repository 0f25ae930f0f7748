// A random forest against the peers', on one thread. Every side draws 4 of the 20 features at a
// node and grows in full. Only ours also scores its rows out of bag.
import { timeFit } from './programs.ts';
import { against, count, judged, ms } from './report.ts';
import { generated } from './tables.ts';
import { inTurns } from './timing.ts';

const TREES = 30;
const ROWS = 100_000;
const SCORING_ROWS = 20_000;
const LIKE_SIZE = 1.3;
const LIKE_QUALITY = 0.02;

const PEERS = ['scikit-learn', 'ranger'];

async function* race(kind, { scale, alone }, goals = {}) {
  const training = generated(kind, Math.round(ROWS * scale));
  const scoring = generated(kind, SCORING_ROWS, { seed: 2 });
  const programs = ['Melontree', ...(alone ? [] : PEERS)];
  const sides = await inTurns(
    ...programs.map(
      (program) => () => timeFit(program, training, { scoring, settings: { trees: TREES } }),
    ),
  );
  const [ours] = sides;
  for (const [at, side] of sides.entries()) {
    const { firstMs, leaves, quality } = side;
    yield [
      programs[at],
      ms(firstMs),
      ...(side === ours ? ['', ''] : against(firstMs / ours.firstMs, goals[programs[at]])),
      judged(count(leaves), Math.max(leaves / ours.leaves, ours.leaves / leaves) <= LIKE_SIZE),
      judged(quality.toFixed(3), Math.abs(quality - ours.quality) <= LIKE_QUALITY),
    ];
  }
}

export const forest = {
  title: `A random forest of ${TREES} trees: first fit on the clock`,
  columns: ['Program', 'First fit', 'Ratio', 'At least / aim', 'Leaves a tree', 'Accuracy'],
  rows: {
    'random-forest': (options) => race('numeric', options, { 'scikit-learn': [5, 12] }),
    // Grown by sorted lists, as every forest is but those of engine/forest/ranked.
    'forest-of-ten-classes': (options) => race('ten-classes', options),
  },
};
