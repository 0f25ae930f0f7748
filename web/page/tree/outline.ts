// The cards as an ARIA tree, and the keys that such a tree answers to.

import { group } from 'd3-array';
import type { Placed } from '../../core/picture/layout.ts';
import type { Scene } from './scene.ts';

/** `current` is the one card that the Tab key stops at. */
export function describe(
  scene: Scene,
  nodes: Placed[],
  current: Placed,
  folded: (node: Placed) => string,
): void {
  const siblings = group(nodes, ({ parent }) => parent);
  scene.cards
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

export type Move = { to: Placed } | { toggle: Placed };

/** What a key does at a card. `nodes` are in preorder. */
export function moveFor(key: string, nodes: Placed[], at: Placed): Move | undefined {
  const index = nodes.indexOf(at);
  const to = (node: Placed | undefined) => ({ to: node ?? at });
  const closed = at.state === 'folded' || at.state === 'closed' || at.state === 'rest';
  switch (key) {
    case 'ArrowDown':
      return to(nodes[index + 1]);
    case 'ArrowUp':
      return to(nodes[index - 1]);
    case 'ArrowRight':
      return closed ? { toggle: at } : to(at.state === 'open' ? nodes[index + 1] : at);
    case 'ArrowLeft':
      return at.state === 'open' ? { toggle: at } : to(at.parent);
    case 'Home':
      return to(nodes[0]);
    case 'End':
      return to(nodes.at(-1));
    case ' ':
    case 'Enter':
      return at.state === 'leaf' ? to(at) : { toggle: at };
    default:
      return undefined;
  }
}
