import type { Tree } from '../../core/tree/tree.ts';

export type Figure = 'answer' | 'rows' | 'accuracy' | 'spread' | 'rate';

export interface Sort {
  /** Without one, the rules stand as the tree's leaves do. */
  by?: Figure;
  descending: boolean;
}

export interface Rule {
  leaf: number;
  /** From 1, in the tree's order, as in the exported rules. */
  number: number;
}

export function sortedRules(tree: Tree, { by, descending }: Sort, positive = 0): Rule[] {
  const figures: Record<Figure, (leaf: number) => number> = {
    answer: (leaf) => tree.value(leaf),
    rows: (leaf) => tree.weight(leaf),
    accuracy: (leaf) => tree.rate(leaf, tree.value(leaf)),
    spread: (leaf) => tree.data.nodes.spread[leaf]!,
    rate: (leaf) => tree.rate(leaf, positive),
  };
  const rules: (Rule & { key: number; weight: number })[] = [];
  for (const leaf of tree.walk()) {
    if (!tree.isLeaf(leaf)) continue;
    const [number, weight] = [rules.length + 1, tree.weight(leaf)];
    const figure = (by ? figures[by](leaf) : number) * (descending ? -1 : 1);
    // A rule that no row bears out has no figures, and comes last either way.
    rules.push({ leaf, number, weight, key: by && weight === 0 ? Number.MAX_VALUE : figure });
  }
  return rules.sort((a, b) => a.key - b.key || b.weight - a.weight);
}
