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

export function sortedRules(tree: Tree, { by, descending }: Sort, rare = 0): Rule[] {
  const figures: Record<Figure, (leaf: number) => number> = {
    answer: (leaf) => tree.value(leaf),
    rows: (leaf) => tree.weight(leaf),
    accuracy: (leaf) => tree.node(leaf).rates[tree.value(leaf)]!,
    spread: (leaf) => tree.node(leaf).spread,
    rate: (leaf) => tree.node(leaf).rates[rare]!,
  };
  const rules = [...tree.walk()]
    .filter((id) => tree.isLeaf(id))
    .map((leaf, at) => ({ leaf, number: at + 1, key: by ? figures[by](leaf) : at }));
  // A rule that no row bears out has no figures, and comes last either way.
  const unfounded = ({ leaf }: Rule) => Number(by !== undefined && tree.weight(leaf) === 0);
  return rules.sort(
    (a, b) =>
      unfounded(a) - unfounded(b) ||
      (descending ? b.key - a.key : a.key - b.key) ||
      tree.weight(b.leaf) - tree.weight(a.leaf),
  );
}
