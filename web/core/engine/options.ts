import type { Options } from '../../../build/wasm/engine.js';
import { definitions, type Settings } from '../settings/definitions.ts';
import type { Feature } from '../table/types.ts';

const NO_LIMIT = 2 ** 31 - 1;

type Enumerated =
  'criterion' | 'branching' | 'missing' | 'oblique' | 'thresholdAt' | 'unrouted' | 'prune' | 'cost';

/** `emptyBranchesUpTo`: the most values that a feature may have and still get empty branches. */
export function engineOptions(
  settings: Settings,
  features: Feature[],
  emptyBranchesUpTo = NO_LIMIT,
): Options {
  const index = (name: Enumerated) =>
    (definitions[name].values as readonly string[]).indexOf(settings[name]);
  const fromZero = (rows: number[] | null) => (rows ?? []).map((row) => row - 1);
  const seeded = settings.oblique !== 'off';
  return {
    grow: {
      criterion: index('criterion'),
      branching: index('branching'),
      emptyBranchesUpTo: settings.emptyBranches === 'keep' ? emptyBranchesUpTo : 0,
      gainFilter: settings.gainFilter === 'on',
      missing: index('missing'),
      prefer: (settings.prefer ?? []).map((name) => features.findIndex((one) => one.name === name)),
      oblique: index('oblique'),
      byHand: settings.growth === 'by-hand',
      maxDepth: settings.maxDepth ?? NO_LIMIT,
      maxLeaves: settings.maxLeaves ?? NO_LIMIT,
      minSplit: settings.minSplit ?? 0,
      minLeaf: settings.minLeaf ?? 0,
      minGain: settings.minGain ?? 0,
      splitOnZeroGain: settings.zeroGain === 'split',
      thresholdAt: index('thresholdAt'),
      strictThresholds: settings.onThreshold === 'second',
      thresholdCharge: settings.thresholdCharge === 'on' && settings.criterion !== 'variance',
      scaledMinLeaf: settings.scaledMinLeaf === 'on',
      minGap: settings.minGap,
      tolerance: settings.tolerance,
      filterSlack: settings.filterSlack,
      averageManyValued: settings.averageManyValued === 'on',
      valuesFromTable: settings.valuesFrom === 'table',
      fractionalStops: settings.fractionalStops === 'on',
      surrogatesForAll: settings.surrogatesFor === 'all',
      maxSurrogates: settings.maxSurrogates,
      perfectSurrogates: settings.perfectSurrogates === 'keep',
      unrouted: index('unrouted'),
      exhaustiveUpTo: settings.exhaustiveUpTo,
      // Where growth does not use it, a new seed need not grow the tree again.
      seed: seeded ? settings.seed : 0,
    },
    prune: {
      method: index('prune'),
      collapse: settings.collapse === 'on',
      smallerOnEqual: settings.onEqual === 'smaller',
      confidence: settings.confidence,
      raising: settings.raising === 'on',
      slack: settings.pruneSlack,
      alpha: settings.alpha ?? undefined,
      cp: settings.cp ?? undefined,
      cost: index('cost'),
    },
    rows: {
      validation: settings.validation ?? 0,
      test: settings.test ?? 0,
      validationRows: fromZero(settings.validationRows),
      testRows: fromZero(settings.testRows),
      folds: settings.folds,
      seed: settings.seed,
    },
  };
}
