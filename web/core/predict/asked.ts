import type { Feature } from '../table/types.ts';
import type { Tree } from '../tree/tree.ts';
import { branchCondition, featuresOf } from '../wording/conditions.ts';

/** The features that can decide a prediction, in the schema's order. */
export function askedFeatures(tree: Tree, features: Feature[]): Feature[] {
  const asked = new Set<string>();
  for (const id of tree.walk()) {
    if (tree.isLeaf(id)) continue;
    const split = tree.split(id)!;
    for (const question of [split, ...split.surrogates]) {
      for (const name of featuresOf(branchCondition(question, 0))) asked.add(name);
    }
  }
  return features.filter(({ name }) => asked.has(name));
}
