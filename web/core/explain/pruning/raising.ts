// Subtree raising moves splits up and sends more rows through them, so beneath a raised node the
// finished tree differs from the one in which things were decided.

import type { Tree } from '../../tree/tree.ts';
import type { TreeNode } from '../../tree/types.ts';
import type { Explanation } from '../../workbench/reasons.ts';
import type { Formatter } from '../formatter.ts';
import { countedWeight, scaledRows } from '../weighting.ts';

export const hasRaised = (tree: Tree) => tree.data.nodes.raised.includes(1);

export const isBeneathRaised = (tree: Tree, id: number) =>
  tree.lineage(tree.parent(id)).some((above) => tree.data.nodes.raised[above]);

/** The node of the grown tree at which a node's split was chosen. */
export const grownNodeOf = (grown: Tree, { id, raised, children }: TreeNode) =>
  raised ? grown.parent(children[0]!) : id;

/** Says why the arithmetic is of other rows than the node's card. */
export function rowsBeforeRaising(
  node: TreeNode,
  { node: then }: Explanation,
  formatter: Formatter,
) {
  const { tree, words } = formatter;
  if (!hasRaised(tree)) return false;
  const differs = formatter.tally(then) !== formatter.tally(scaledRows(tree, node));
  const before = formatter.rows(countedWeight(then, formatter));
  return differs && words.sentences.rowsBeforeRaising(before, formatter.weight(node.weight));
}
