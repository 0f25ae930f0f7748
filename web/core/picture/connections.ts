// The shapes that depend on where a card stands: its edge, and what it has folded away.

import { formatWeight } from '../wording/numbers.ts';
import { DASHED, DOTTED } from './card-parts.ts';
import { type Direction, LABEL_HEIGHT, type Placed } from './layout.ts';
import { SMALL, STRONG } from './lettering.ts';
import { type Mark, rect, text } from './marks.ts';
import type { Painter } from './painter.ts';

export interface Edge {
  /** Always the same commands, so that one path can morph into another. */
  d: string;
  attributes: Mark['attributes'];
  /** Centred on `x`, `y`. */
  label: Mark[];
  x: number;
  y: number;
}

const THINNEST = 1.2;
const THICKEST = 8;

/** The edge into a card that has a parent. Its width follows its share of `total` rows. */
export function edgeInto(
  painter: Painter,
  node: Placed,
  direction: Direction,
  total: number,
): Edge {
  const { tree, look } = painter;
  const { card, parent } = node as Placed & { parent: Placed };
  const down = direction === 'top-down';
  const centre = ({ x, y, card: { width, height } }: Placed) =>
    down ? x + width / 2 : y + height / 2;
  const [from, to] = [centre(parent), centre(node)];
  const start = down ? parent.y + parent.card.height : parent.x + parent.card.width;
  const end = down ? node.y : node.x;
  // From above, an edge stops at its label; from the side, the label lies on it.
  const labelAt = down ? end - LABEL_HEIGHT / 2 - 1 : end - 8 - card.labelWidth / 2;
  const bendFrom = Math.max(start, parent.levelEnd - 16);
  const bendTo = end - (down ? (card.label ? LABEL_HEIGHT : 0) : card.labelWidth + 8);
  const middle = (bendFrom + bendTo) / 2;
  const at = (across: number, along: number) =>
    (down ? [across, along] : [along, across]).map((value) => value.toFixed(1)).join(' ');
  const d = `M${at(from, start)}L${at(from, bendFrom)}C${at(from, middle)} ${at(to, middle)} ${at(to, bendTo)}L${at(to, down ? bendTo : end)}`;

  const ghost = tree.data.nodes.ghost[node.id] === 1;
  const faint = ghost || node.state === 'rest' || tree.weight(node.id) === 0;
  const share = faint ? 0 : Math.min(1, tree.weight(node.id) / total);
  const attributes = {
    fill: 'none',
    stroke: ghost ? look.ink.outline : look.ink.edge,
    'stroke-width': THINNEST + (THICKEST - THINNEST) * share,
    'stroke-dasharray': ghost ? DOTTED : faint ? DASHED : undefined,
  };
  const box = {
    x: -card.labelWidth / 2,
    y: -8,
    width: card.labelWidth,
    height: 16,
  };
  const label = card.label
    ? [
        rect(box, { rx: 4, fill: look.ink.paper }),
        text(card.label, 0, 0, { ...SMALL, fill: ghost ? look.ink.muted : look.ink.text }),
      ]
    : [];
  return { d, attributes, label, x: down ? to : labelAt, y: down ? labelAt : to };
}

/** The cards stacked behind a folded one. */
export function stackBehind({ look, tree }: Painter, { id, card, state }: Placed): Mark[] {
  if (state !== 'rest' && (state !== 'folded' || tree.data.nodes.ghost[id])) return [];
  const { width, height, radius } = card;
  return [6, 3].map((offset) =>
    rect(
      { x: offset, y: offset, width, height },
      { rx: radius, fill: look.ink.card, stroke: look.ink.outline },
    ),
  );
}

/** A tab at the foot of a card: how many nodes it has folded away, or a sign to fold or unfold. */
export function foldTab({ look, tree }: Painter, { id, card, state }: Placed): Mark[] {
  const { ink, texts, textWidth } = look;
  const counted = state === 'folded' && !tree.data.nodes.ghost[id];
  const sign = state === 'open' ? '−' : '+';
  const content = counted ? texts.page.card.folded(formatWeight(tree.descendants(id))) : sign;
  const width = counted ? textWidth(content, SMALL) + 12 : 16;
  const box = { x: (card.width - width) / 2, y: card.height - 2, width, height: 16 };
  return [
    rect(box, { rx: 8, fill: ink.card, stroke: ink.outline }),
    text(content, card.width / 2, box.y + 8, { ...(counted ? SMALL : STRONG), fill: ink.text }),
  ];
}
