// Our fit against a peer's, on the same table in the same run.
import { least, range, shuffler } from 'd3-array';
import { randomSource } from '../support/random.ts';
import { timeFit } from './ours.ts';
import { timePeer } from './peers.ts';
import { count, judged, ms, times } from './report.ts';
import { generated, mlbench } from './tables.ts';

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

/** A machine's speed drifts, so the two take turns, this often or for this long. */
const TURNS = 5;
const TURNS_MS = 40_000;

const races = {
  numeric: { kind: 'numeric', peer: 'scikit-learn', goals: [20, 40] },
  million: { kind: 'numeric', rows: 1_000_000, peer: 'scikit-learn', goals: [20, 40] },
  mixed: { kind: 'mixed', settings: RPART_IN_FULL, peer: 'rpart', goals: [5, 12] },
  letters: { real: ['LetterRecognition', 'lettr'], peer: 'scikit-learn', goals: [4, 10] },
  shuttle: { real: ['Shuttle', 'Class'], peer: 'scikit-learn', goals: [4, 10] },
  regression: {
    kind: 'regression',
    settings: SHUFFLED_TIES,
    peer: 'scikit-learn',
    goals: [10, 20],
  },
  'ten-classes': { kind: 'ten-classes', peer: 'scikit-learn', goals: [10, 20] },
  'j48-complete': { kind: 'numeric', settings: { like: 'weka' }, peer: 'J48', goals: [20, 50] },
  'j48-missing': { kind: 'mixed', settings: { like: 'weka' }, peer: 'J48', goals: [5, 10] },
  'depth-8': { kind: 'numeric', settings: { maxDepth: 8 }, peer: 'LightGBM', goals: [3, 8] },
  'from-file': { kind: 'numeric', reading: true, peer: 'pandas + scikit-learn', goals: [3, 5] },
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
  const { peer, goals, settings, reading } = entry;
  const [training, scoring] = files(entry, scale, 'csv');
  const [ourTurns, theirTurns] = [[], []];
  const until = performance.now() + TURNS_MS;
  do {
    ourTurns.push(await timeFit(training, settings, { scoring, reading }));
    if (alone) break;
    theirTurns.push(timePeer(peer, ...files(entry, scale, peer === 'J48' ? 'arff' : 'csv')));
  } while (ourTurns.length < TURNS && performance.now() < until);

  const [ours, theirs] = [ourTurns, theirTurns].map((turns) => least(turns, ({ ms }) => ms));
  const start = [count(ours.rows), ms(ours.ms), ms(ourTurns[0].firstMs)];
  if (alone) return [...start, '', '', '', '', count(ours.leaves), ours.quality.toFixed(3)];

  const ratio = theirs.ms / ours.ms;
  const sizes = [ours.leaves, theirs.leaves];
  const qualities = [ours.quality, theirs.quality];
  return [
    ...start,
    peer,
    ms(theirs.ms),
    judged(times(ratio), ratio >= goals[0]),
    goals.map((goal) => `${goal}×`).join(' / '),
    judged(sizes.map(count).join(' / '), Math.max(...sizes) <= LIKE_SIZE * Math.min(...sizes)),
    judged(
      qualities.map((quality) => quality.toFixed(3)).join(' / '),
      Math.abs(ours.quality - theirs.quality) <= LIKE_QUALITY,
    ),
  ];
}

export const peers = {
  title: 'Against the peers: fit with sorting, one thread, least CPU time',
  columns: [
    'Rows',
    'Ours',
    'Our first fit',
    'Peer',
    'Theirs',
    'Ratio',
    'At least / aim',
    'Leaves',
    'Accuracy or R²',
  ],
  rows: Object.fromEntries(
    Object.entries(races).map(([name, entry]) => [name, (options) => race(entry, options)]),
  ),
};
