import type { Feature } from '../table/types.ts';
import { ROOT, type Tree } from './tree.ts';
import type { Question } from './types.ts';

/** Each feature that a question reads, once. */
export function featuresAsked({ feature, test }: Question): string[] {
  if (test.op !== 'oblique') return [feature ?? ''];
  return [...new Set(test.terms.flatMap((term) => term.features))];
}

/** In the schema's order. By default, those that can decide a prediction. */
export function askedFeatures(
  tree: Tree,
  features: Feature[],
  { ghosts = false, surrogates = true } = {},
): Feature[] {
  const asked = new Set<string>();
  for (const id of tree.walk(ROOT, { ghosts })) {
    const split = tree.split(id);
    if (!split || (tree.isLeaf(id) && !ghosts)) continue;
    const questions = surrogates ? [split, ...split.surrogates] : [split];
    for (const name of questions.flatMap(featuresAsked)) asked.add(name);
    if (asked.size === features.length) break;
  }
  return features.filter(({ name }) => asked.has(name));
}
