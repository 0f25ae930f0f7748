import type { Options } from '../../../build/wasm/engine.js';
import { classCostsOf } from '../settings/class-weight.ts';
import {
  type Definition,
  definitions,
  type Settings,
  settingNames,
} from '../settings/definitions.ts';
import { featuresDrawn, openMember } from '../settings/forest.ts';
import { orderOf } from '../table/order.ts';
import type { Prepared, Schema } from '../table/types.ts';
import { rankingOf } from '../workbench/ranking.ts';

const NO_LIMIT = 2 ** 31 - 1;

type Plain = {
  [Name in keyof Settings]: Settings[Name] extends 'on' | 'off'
    ? boolean
    : Exclude<Settings[Name], null> | (null extends Settings[Name] ? undefined : never);
};

function isSwitch(definition: Definition): boolean {
  const values = definition.kind === 'choice' ? definition.values : [];
  return values.toSorted().join() === 'off,on';
}

/** Switches as booleans, and none as undefined. */
function plain(settings: Settings): Plain {
  const entries = settingNames.map((name) => [
    name,
    isSwitch(definitions[name]) ? settings[name] === 'on' : (settings[name] ?? undefined),
  ]);
  return Object.fromEntries(entries);
}

/**
 * An option of the engine's takes the setting of its name, so only those that differ are listed.
 * `emptyBranchesUpTo`: the most values that a feature may have and still get empty branches.
 */
export function engineOptions(
  settings: Settings,
  schema: Schema,
  emptyBranchesUpTo = NO_LIMIT,
  second: Prepared['second'] = {},
): Options {
  const { features } = schema;
  const given = plain(settings);
  const member = openMember(settings) ?? 0;
  const fromZero = (rows: number[] = []) => Uint32Array.from(rows, (row) => row - 1);
  return {
    grow: {
      ...given,
      emptyBranchesUpTo: given.emptyBranches === 'keep' ? emptyBranchesUpTo : 0,
      prefer: (given.prefer ?? []).map((name) => features.findIndex((one) => one.name === name)),
      ordered: features.flatMap(({ name }, index) => (orderOf(settings, name) ? index : [])),
      classCosts: classCostsOf(settings.classWeight, schema),
      balanced: given.classWeight === 'balanced',
      byHand: given.growth !== 'automatic',
      maxDepth: given.maxDepth ?? NO_LIMIT,
      maxLeaves: given.maxLeaves ?? NO_LIMIT,
      minSplit: given.minSplit ?? 0,
      minLeaf: given.minLeaf ?? 0,
      minGain: given.minGain ?? 0,
      splitOnZeroGain: given.zeroGain === 'split',
      strictThresholds: given.onThreshold === 'second',
      thresholdCharge: given.thresholdCharge && given.criterion !== 'variance',
      valuesFromTable: given.valuesFrom === 'table',
      surrogatesForAll: given.surrogatesFor === 'all',
      perfectSurrogates: given.perfectSurrogates === 'keep',
      member,
      featuresPerSplit: member ? featuresDrawn(settings, features.length) : NO_LIMIT,
      // Where growth does not use it, a new seed need not grow the tree again.
      seed: given.oblique === 'off' && !member ? 0 : given.seed,
    },
    prune: {
      ...given,
      method: given.prune,
      smallerOnEqual: given.onEqual === 'smaller',
      slack: given.pruneSlack,
    },
    rows: {
      ...given,
      validation: given.validation ?? 0,
      member,
      test: given.test ?? 0,
      validationRows: fromZero(given.validationRows),
      testRows: fromZero(given.testRows),
      validationTable: second.validation?.rows ?? new Uint32Array(),
      testTable: second.test?.rows ?? new Uint32Array(),
    },
    cutoff: rankingOf(settings, schema).cutoff,
  };
}
