import { defined } from '../defined.ts';
import { definitions, type Settings, settingNames } from './definitions.ts';

type Preset = Partial<Settings>;

const initial = Object.fromEntries(
  settingNames.map((name) => [name, definitions[name].initial]),
) as Settings;

const algorithms: Record<Settings['algorithm'], Preset> = {
  id3: { criterion: 'entropy', branching: 'multiway', missing: 'fractional' },
  c45: { criterion: 'gain-ratio', branching: 'multiway', missing: 'fractional' },
  cart: { criterion: 'gini', branching: 'subset', missing: 'surrogate' },
};

const peers: Record<Settings['like'], Preset> = {
  textbook: {},
  weka: {
    algorithm: 'c45',
    prune: 'error-based',
    minLeaf: 2,
    zeroGain: 'stop',
    thresholdAt: 'lower-value',
    thresholdCharge: 'on',
    scaledMinLeaf: 'on',
    minGap: 1e-5,
    tolerance: 1e-6,
    filterSlack: 0.001,
    averageManyValued: 'off',
    valuesFrom: 'table',
    fractionalStops: 'off',
    collapse: 'on',
    pruneSlack: 0.1,
    unrouted: 'blend',
  },
  rpart: {
    algorithm: 'cart',
    prune: 'cost-complexity',
    cp: 0.01,
    cost: 'errors',
    minSplit: 20,
    minLeaf: 7,
    maxDepth: 30,
    zeroGain: 'stop',
    thresholdAt: 'raw-midpoint',
    onThreshold: 'second',
    surrogatesFor: 'all',
    perfectSurrogates: 'drop',
    unrouted: 'heaviest-or-stay',
    blankRows: 'drop',
    exhaustiveUpTo: 20,
    subsets: 'ordered',
  },
  sklearn: { algorithm: 'cart', branching: 'one-vs-rest', missing: 'best-side' },
};

/** Weka's Id3 is another program than J48: no minimum, collapsing or pruning. */
const wekaId3: Preset = { zeroGain: 'stop', valuesFrom: 'table' };

/** Fills in whatever was not given. `regression` says that the target is a number. */
export function resolveSettings(partial: Preset, regression = false): Settings {
  const given = defined(partial);
  const like = given.like ?? initial.like;
  const peer = like === 'weka' && given.algorithm === 'id3' ? wekaId3 : peers[like];
  const algorithm = given.algorithm ?? peer.algorithm ?? initial.algorithm;
  const implied: Preset = {
    ...(regression && algorithm === 'cart' && { criterion: 'variance' }),
    ...(given.growth === 'optimal' && { missing: 'best-side' }),
    ...(given.prune === 'pre' && { onEqual: 'smaller' }),
    ...(given.significance !== undefined && { prune: 'chi-square' }),
    ...(given.penalty !== undefined && { prune: 'penalty' }),
    ...(given.oneSe === 'on' && { prune: 'cost-complexity', cp: null }),
    ...(given.alpha != null && { cp: null }),
    ...((given.alpha ?? given.cp) != null && { prune: 'cost-complexity' }),
  };
  // Building by hand is the single tree's, which waits while a forest's member is open.
  const member: Preset = given.trees && given.growth === 'by-hand' ? { growth: 'automatic' } : {};
  return { ...initial, ...algorithms[algorithm], ...peer, ...implied, ...given, ...member };
}

/** All that a program's conventions decide, with its algorithm's way of splitting. */
export function settingsOfPeer(like: Settings['like']): Preset {
  const peer = peers[like];
  return peer.algorithm ? { prune: initial.prune, ...algorithms[peer.algorithm], ...peer } : peer;
}
