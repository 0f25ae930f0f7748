import type { Tree } from '../tree/tree.ts';
import { branchCondition, conditionText } from '../wording/conditions.ts';
import type * as reasons from '../workbench/reasons.ts';
import type { Candidate, Node } from './api.ts';

/** `places`: each of the engine's ids, with its index among the library's nodes. */
export function nodeOf(tree: Tree, id: number, places: Map<number, number>): Node {
  const { parent, depth, weight, counts, impurity, prediction, split, stop, cut, origin } =
    tree.node(id);
  const above = parent < 0 ? undefined : tree.split(parent);
  return {
    id: places.get(id)!,
    parent: places.get(parent) ?? null,
    children: tree.children(id).map((child) => places.get(child)!),
    depth,
    condition: above ? conditionText(branchCondition(above, tree.branch(id))) : null,
    weight,
    counts,
    impurity,
    prediction,
    ...(split && !cut && { feature: split.feature, test: split.test }),
    ...(stop && { stop }),
    pruned: cut,
    origin,
  };
}

export function candidateOf(candidate: reasons.Candidate): Candidate {
  const { feature, standing, taken, question, arithmetic } = candidate;
  if (!question || !arithmetic) return { feature, standing, taken };
  const { score, gain, ratio: gainRatio, remaining } = arithmetic;
  const branches = arithmetic.branches.map(({ weight, counts, impurity }) => ({
    weight,
    counts,
    impurity,
  }));
  return {
    feature,
    standing,
    taken,
    test: question.test,
    score,
    gain,
    gainRatio,
    remaining,
    branches,
  };
}
