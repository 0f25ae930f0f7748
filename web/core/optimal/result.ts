// A search's result as it is saved: the choices that grow its tree, and a digest of what it searched.
import { hash } from '../hash.ts';
import type { Settings } from '../settings/definitions.ts';
import type { Prepared } from '../table/types.ts';
import type { Tree } from '../tree/tree.ts';
import type { Choice } from '../tree/types.ts';

/** Saved work holds the digest: never take one of these away, and add only what is usually absent. */
const DECISIVE = [
  'maxDepth',
  'maxLeaves',
  'branching',
  'emptyBranches',
  'missing',
  'thresholdAt',
  'onThreshold',
  'timeLimit',
  'classWeight',
  'ordered',
] as const satisfies (keyof Settings)[];

export function digestOf(
  prepared: Prepared,
  trainingRows: Uint32Array,
  settings: Settings,
): number {
  const { schema, features, target, weights } = prepared;
  const names = schema.features.map(({ name, levels }) => [name, levels]);
  const described = JSON.stringify([names, schema.classes, DECISIVE.map((name) => settings[name])]);
  return [target, ...features, ...(weights ? [weights] : [])].reduce(
    (sum, column) => {
      // A NaN's bits differ between browsers.
      const values = Float64Array.from(trainingRows, (row) =>
        Number.isNaN(column[row]) ? Infinity : column[row]!,
      );
      return hash(new Uint8Array(values.buffer), sum);
    },
    hash(new TextEncoder().encode(described)),
  );
}

export function choicesOf(tree: Tree): Choice[] {
  return [...tree.walk()].flatMap((id): Choice[] => {
    const { origin, split } = tree.node(id);
    if (origin !== 'optimal') return [];
    const path = tree.path(id);
    if (!split) return [{ path, leaf: true }];
    const { feature, test, missingWeight, fallback } = split;
    return [{ path, split: { feature, test }, ...(missingWeight > 0 && { missing: fallback! }) }];
  });
}
