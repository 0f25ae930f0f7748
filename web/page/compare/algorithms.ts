import type { Plan } from '../../core/workbench/types.ts';
import type { TreeWithRows } from '../state/index.ts';

const ORDER = ['id3', 'c45', 'cart'] as const;

/** ID3, C4.5 and CART, each left to its own way of splitting, on a tree's rows, limits and pruning. */
export function algorithmPlans({ work, model }: TreeWithRows): Partial<Plan>[] {
  // A peer's preset may have set these, so the plan alone does not tell.
  const { prune, cp, cost, minSplit, minLeaf, maxDepth } = model.settings;
  const { like, criterion, branching, growth, ...shared } = work.settings;
  return ORDER.map((algorithm) => ({
    settings: { ...shared, prune, cp, cost, minSplit, minLeaf, maxDepth, algorithm },
    choices: [],
  }));
}
