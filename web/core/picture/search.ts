import type { Schema } from '../table/types.ts';
import { ROOT, type Tree } from '../tree/tree.ts';
import { conditionText, edgeCondition, questionText } from '../wording/conditions.ts';
import { predictionText } from '../wording/labels.ts';
import { searchable } from '../wording/rules.ts';

/**
 * Gives a search of a tree's nodes, heaviest first. A node is found when every word is in its
 * question or answer, or in the condition that leads to it.
 */
export function nodeSearch(tree: Tree, schema: Schema): (query: string) => number[] {
  const nodes = [...tree.walk()]
    .sort((a, b) => tree.weight(b) - tree.weight(a) || a - b)
    .map((id) => {
      const own = tree.isLeaf(id)
        ? predictionText(schema, tree.value(id))
        : questionText(tree.split(id)!);
      const way = id === ROOT ? '' : conditionText(edgeCondition(tree, id), Infinity);
      return { id, text: searchable(`${way}\n${own}`) };
    });
  return (query) => {
    const words = searchable(query).match(/[≤≥<>=]|[^\s≤≥<>=]+/g);
    if (!words) return [];
    const found = nodes.filter(({ text }) => words.every((word) => text.includes(word)));
    // Whoever types "male" does not mean "female".
    const exact = found.filter(({ text }) => {
      const whole = text.split(/[\s{},]+/);
      return words.every((word) => whole.includes(word));
    });
    return (exact.length > 0 ? exact : found).map(({ id }) => id);
  };
}
