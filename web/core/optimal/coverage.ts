import type { Settings } from '../settings/definitions.ts';
import type { Schema } from '../table/types.ts';
import { MOST_OPTIMAL_DEPTH } from './provable.ts';
import type { Coverage } from './types.ts';

/** Exactly which trees were searched. */
export function coverage({ settings, schema }: { settings: Settings; schema: Schema }): Coverage {
  const has = (type: string) => schema.features.some((feature) => feature.type === type);
  const { maxDepth, maxLeaves, branching, missing } = settings;
  return {
    depth: Math.min(maxDepth ?? MOST_OPTIMAL_DEPTH, (maxLeaves ?? Infinity) - 1),
    leaves: maxLeaves,
    numbers: has('numeric'),
    branching: has('categorical') ? branching : undefined,
    missing: missing === 'best-side',
  };
}
