// The cards as an ARIA tree.

import { group } from 'd3-array';
import type { Placed } from '../../core/picture/layout.ts';
import type { TreeDrawing } from './drawing.ts';

/** `current` is the one card that the Tab key stops at. */
export function describe(
  drawing: TreeDrawing,
  nodes: Placed[],
  current: Placed,
  folded: (node: Placed) => string,
): void {
  const siblings = group(nodes, ({ parent }) => parent);
  drawing.cards
    .attr('role', 'treeitem')
    .attr('aria-label', (node) => node.card.spoken + folded(node))
    .attr('aria-level', ({ level }) => level + 1)
    .attr('aria-setsize', ({ parent }) => siblings.get(parent)!.length)
    .attr('aria-posinset', (node) => siblings.get(node.parent)!.indexOf(node) + 1)
    .attr('aria-expanded', ({ state }) =>
      state === 'leaf' || state === 'rest' ? null : state === 'open',
    )
    .attr('aria-selected', (node) => node === current && node.state !== 'rest')
    .attr('tabindex', (node) => (node === current ? 0 : -1));
}
