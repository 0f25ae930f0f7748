import type { Settings } from '../settings/definitions.ts';
import type { Schema } from '../table/types.ts';
import { refuse } from '../text/notice.ts';

export const MOST_OPTIMAL_DEPTH = 12;

/** Refuses the settings under which the search's bounds would not hold. */
export function checkProvable(settings: Settings, schema: Schema): void {
  const { maxDepth, maxLeaves, minLeaf, minSplit, minGain } = settings;
  if (!schema.classes) refuse('optimalNeedsClasses', schema.target);
  if (settings.prune !== 'none') refuse('optimalIsNotPruned');
  if (Math.min(maxDepth ?? Infinity, (maxLeaves ?? Infinity) - 1) > MOST_OPTIMAL_DEPTH) {
    refuse('optimalNeedsDepth', MOST_OPTIMAL_DEPTH);
  }
  if (settings.oblique !== 'off') refuse('optimalAsksOneFeature');
  if ((minLeaf ?? 0) > 1 || (minSplit ?? 0) > 2 || minGain) refuse('optimalHasNoLeastSizes');
}

/** Lifts whatever `checkProvable` would refuse, and keeps the rows that are held out. */
export function provablePatch(settings: Settings): Partial<Settings> {
  const { missing, validation, minLeaf, minSplit, minGain, collapse } = settings;
  const whole = missing === 'impute' || missing === 'drop';
  return {
    ...{ alpha: undefined, cp: undefined, oblique: undefined, oneSe: undefined },
    ...{ significance: undefined, penalty: undefined },
    prune: 'none',
    missing: whole ? missing : 'best-side',
    ...(validation !== null && { validation }),
    ...(collapse === 'on' && { collapse: 'off' }),
    ...((minLeaf ?? minSplit ?? minGain) !== null && {
      minLeaf: null,
      minSplit: null,
      minGain: null,
    }),
  };
}
