import { ROOT, type Tree } from '../../web/core/tree/tree.ts';

/** A small tree on one line: `Outlook(Sunny: No, Rain: Wind(…))`, `Age≤6.5(Yes, No)`; ∅ marks an empty leaf. */
export function sketch(tree: Tree, id = ROOT): string {
  const { split, prediction, weight } = tree.node(id);
  if (tree.isLeaf(id)) return `${weight === 0 ? '∅' : ''}${prediction}`;
  const children = tree.children(id).map((child) => sketch(tree, child));
  const { feature, test } = split;
  if (test.op !== 'in') return `${feature}≤${test.threshold}(${children.join(', ')})`;
  return `${feature}(${children.map((child, at) => `${test.groups[at].join('|')}: ${child}`).join(', ')})`;
}
