import type { TreeNode } from '../tree/types.ts';
import { SMALL } from './lettering.ts';
import { type Box, type Mark, rect, text } from './marks.ts';
import type { StyledTree } from './styled-tree.ts';

export const DASHED = '5 3';
export const DOTTED = '1.5 2.5';

export function outline(styled: StyledTree, node: TreeNode, box: Box, rx: number): Mark[] {
  const { ink } = styled.look;
  const layer = (attributes: Mark['attributes']) => rect(box, { rx, ...attributes });
  if (node.ghost)
    return [layer({ fill: ink.paper, stroke: ink.outline, 'stroke-dasharray': DOTTED })];
  if (!styled.tree.isLeaf(node.id)) return [layer({ fill: ink.card, stroke: ink.outline })];
  const colour = styled.colour(node.id);
  const border = { stroke: ink.tint ? colour : ink.outline, 'stroke-width': 1.3 };
  if (node.weight === 0) return [layer({ fill: ink.card, ...border, 'stroke-dasharray': DASHED })];
  return [layer({ fill: ink.card }), layer({ fill: colour, 'fill-opacity': ink.tint, ...border })];
}

/** The classes' shares or, in regression, the mean and spread on the scale of the root's. */
export function bar(styled: StyledTree, node: TreeNode, box: Box): Mark[] {
  const { ink } = styled.look;
  const part = (from: number, to: number, fill: string) =>
    rect(
      { ...box, x: box.x + from * box.width, width: Math.max(1, (to - from) * box.width) },
      { class: 'bar', rx: 1, fill },
    );
  if (!styled.tree.data.classes) {
    const at = (spreads: number) => styled.shareOf(Number(node.prediction) + spreads * node.spread);
    return [
      part(0, 1, ink.edge),
      part(at(-1), at(1), styled.colour(node.id)),
      part(at(0) - 0.01, at(0) + 0.01, ink.text),
    ];
  }
  const marks: Mark[] = [];
  let from = 0;
  node.rates.forEach((rate, index) => {
    if (rate > 0) marks.push(part(from, from + rate, ink.ofClass(styled.slot(index))));
    from += rate;
  });
  return marks;
}

const BADGE_OVERHANG = 7;

const badgeWidth = ({ look }: StyledTree, content: string) =>
  Math.max(18, look.textWidth(content, SMALL) + 8);

/** How far a badge reaches into its card. */
export const badgeReach = (styled: StyledTree, content: string) =>
  badgeWidth(styled, content) - BADGE_OVERHANG;

/** In the top right corner, beside the title and below the edge's label. */
export function badge(styled: StyledTree, content: string, card: Box): Mark[] {
  const { ink } = styled.look;
  const width = badgeWidth(styled, content);
  const box = { x: card.width - badgeReach(styled, content), y: -4, width, height: 15 };
  return [
    rect(box, { rx: 7.5, fill: ink.muted }),
    text(content, box.x + width / 2, box.y + 7.3, { ...SMALL, fill: ink.card }),
  ];
}
