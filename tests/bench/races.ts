// Our fit against a peer's, on the same table in the same run.
import { extent, range, shuffler } from 'd3-array';
import { randomSource } from '../support/random.ts';
import { timeFit } from './programs.ts';
import { against, count, judged, ms } from './report.ts';
import { generated, mlbench } from './tables.ts';
import { inTurns } from './timing.ts';

const SCORING_ROWS = 20_000;
const RPART_IN_FULL = { like: 'rpart', cp: 0, minSplit: 2, minLeaf: 1 };

/** Two trees are alike within this ratio of leaves and this difference in accuracy or R². */
const LIKE_SIZE = 1.3;
const LIKE_QUALITY = 0.02;

/**
 * Many features tie on a few rows. scikit-learn then takes one at random; we would take the first,
 * which here means most, and so score better by luck.
 */
const SHUFFLED_TIES = { prefer: shuffler(randomSource(1).share)(range(20)).map((at) => `x${at}`) };

/** `first` and `repeated` are the goals for those fits: at least, and the aim. */
const races = {
  numeric: { kind: 'numeric', first: [20, 30], repeated: [30, 45] },
  letters: { real: ['LetterRecognition', 'lettr'], first: [4, 8], repeated: [4, 10] },
  shuttle: { real: ['Shuttle', 'Class'], first: [4, 8], repeated: [4, 10] },
  regression: { kind: 'regression', settings: SHUFFLED_TIES, first: [10, 15], repeated: [12, 20] },
  million: { kind: 'numeric', rows: 1_000_000, repeated: [20, 40] },
  'ten-classes': { kind: 'ten-classes', repeated: [10, 20] },
  mixed: { kind: 'mixed', settings: RPART_IN_FULL, peer: 'rpart', repeated: [5, 12] },
  'j48-complete': { kind: 'numeric', settings: { like: 'weka' }, peer: 'J48', repeated: [20, 50] },
  'j48-missing': { kind: 'mixed', settings: { like: 'weka' }, peer: 'J48', repeated: [5, 10] },
  'depth-8': { kind: 'numeric', settings: { maxDepth: 8 }, peer: 'LightGBM', repeated: [3, 8] },
};

/** The training table and the one to score on. A real table is scored on itself. */
function files({ real, kind, rows = 100_000 }, scale: number, format: string) {
  if (real) return [mlbench(...real), mlbench(...real)];
  return [
    generated(kind, Math.round(rows * scale), { format }),
    generated(kind, SCORING_ROWS, { format, seed: 2 }),
  ];
}

async function race(entry, { scale, alone }) {
  const { peer = 'scikit-learn', settings } = entry;
  const sides = (alone ? ['Melontree'] : ['Melontree', peer]).map((program) => {
    const [training, scoring] = files(entry, scale, program === 'J48' ? 'arff' : 'csv');
    return () => timeFit(program, training, { scoring, settings });
  });
  const results = await inTurns(...sides);
  const [ours, theirs] = results;
  const both = (cell) => results.map(cell).join(' / ');
  const fit = (name: string, goals?: number[]) => [
    both((side) => ms(side[name])),
    ...(alone ? ['', ''] : against(theirs[name] / ours[name], goals)),
  ];
  const spread = (name: string) => extent(results, (side) => side[name]);
  const [fewest, most] = spread('leaves');
  const [worst, best] = spread('quality');
  return [
    alone ? '' : peer,
    `${ours.turns}`,
    ...fit('firstMs', entry.first),
    ms(ours.firstCpuMs),
    ...fit('repeatedMs', entry.repeated),
    judged(
      both(({ leaves }) => count(leaves)),
      most <= LIKE_SIZE * fewest,
    ),
    judged(
      both(({ quality }) => quality.toFixed(3)),
      best - worst <= LIKE_QUALITY,
    ),
  ];
}

export const peers = {
  title: 'Against the peers, as ours / theirs: first fit on the clock, repeated fit in CPU time',
  columns: [
    'Peer',
    'Turns',
    'First fit',
    'Ratio',
    'At least / aim',
    'Our CPU time, with the compiler’s threads',
    'Repeated fit',
    'Ratio',
    'At least / aim',
    'Leaves',
    'Accuracy or R²',
  ],
  rows: Object.fromEntries(
    Object.entries(races).map(([name, entry]) => [name, (options) => race(entry, options)]),
  ),
};
