// The shapes that depend on where a card stands: its edge, and what it has folded away.

import { sum } from 'd3-array';
import { formatWeight } from '../wording/numbers.ts';
import { DASHED, DOTTED } from './card-parts.ts';
import { type Direction, INDENT, LABEL_HEIGHT, type Placed } from './layout.ts';
import { SMALL } from './lettering.ts';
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

const THINNEST = 1.3;
/** What all the rows add to an edge's width. */
const FULL_FLOW = 8;
/** A bend is up to this many times as wide as it is long. */
const BEND_WIDTH = 1.6;

type Point = [across: number, along: number];

/** Straight on from `start`, across between `bendFrom` and `bendTo`, and straight on to `end`. */
function elbow([from, start]: Point, [to, end]: Point, bendFrom: number, bendTo: number) {
  const middle = (bendFrom + bendTo) / 2;
  const turn =
    Math.sign(to - from) * Math.min(Math.abs(to - from) / 2, BEND_WIDTH * (middle - bendFrom));
  const steps: [string, ...Point[]][] = [
    ['M', [from, start]],
    ['L', [from, bendFrom]],
    ['Q', [from, middle], [from + turn, middle]],
    ['L', [to - turn, middle]],
    ['Q', [to, middle], [to, bendTo]],
    ['L', [to, end]],
  ];
  return steps;
}

const pathOf = (steps: [string, ...Point[]][], acrossFirst: boolean) => {
  const written = (point: Point) =>
    (acrossFirst ? point : point.toReversed()).map((value) => value.toFixed(1)).join(' ');
  return steps.map(([command, ...points]) => command + points.map(written).join(' ')).join('');
};

/** An edge's path and its label's place. `lane`: how far to the side an edge leaves its parent. */
function curve(node: Placed, down: boolean, lane: (child: Placed) => number) {
  const { card, parent } = node as Placed & { parent: Placed };
  const centre = ({ x, y, card: { width, height } }: Placed) =>
    down ? x + width / 2 : y + height / 2;
  const stem = parent.plumb ? centre(parent.plumb) - lane(parent.plumb) : centre(parent);
  const to = centre(node);
  const start = down ? parent.y + parent.card.height : parent.x + parent.card.width;
  const end = down ? node.y : node.x;
  // From above, an edge stops at its label; from the side, the label lies on it.
  const labelAt = down ? end - LABEL_HEIGHT / 2 - 0.5 : end - 8 - card.labelWidth / 2;
  const bendTo = end - (down ? LABEL_HEIGHT : card.labelWidth + 8);
  const stop = down && card.label ? bendTo : end;
  const d = pathOf(elbow([stem + lane(node), start], [to, stop], parent.levelEnd, bendTo), down);
  return { d, x: down ? to : labelAt, y: down ? labelAt : to };
}

/** The same in an indented tree: down from the start of the parent's line, and in to the label. */
function hook(node: Placed) {
  const { card, parent } = node as Placed & { parent: Placed };
  const end = node.x - 2 - card.labelWidth;
  const [stem, y] = [end - INDENT + 6, node.y + card.height / 2];
  const top = parent.y + parent.card.height - (parent.parent ? 3 : 0);
  const steps: [string, ...Point[]][] = [
    ['M', [stem, top]],
    ['L', [stem, y - 4]],
    ['Q', [stem, y], [stem + 4, y]],
    ['L', [end, y]],
    ['Q', [end, y], [end, y]],
    ['L', [end, y]],
  ];
  return { d: pathOf(steps, true), x: end + card.labelWidth / 2, y };
}

/**
 * The edge into a card that has a parent. Its width follows its share of `total` rows, and it
 * leaves the parent beside its siblings, so that together they are as wide as the edge above.
 */
export function edgeInto(
  painter: Painter,
  node: Placed,
  direction: Direction,
  total: number,
): Edge {
  const { tree, look } = painter;
  const { card, parent } = node as Placed & { parent: Placed };
  const ghost = tree.data.nodes.ghost[node.id] === 1;
  const flow = (id: number) => FULL_FLOW * Math.min(1, tree.weight(id) / total);
  const isFaint = ({ id, state }: Placed) => ghost || state === 'rest' || tree.weight(id) === 0;
  const lane = (child: Placed) => {
    if (isFaint(child)) return 0;
    const earlier = tree.children(parent.id).slice(0, tree.branch(child.id));
    return sum(earlier, flow) + (flow(child.id) - flow(parent.id)) / 2;
  };

  const { d, x, y } =
    direction === 'indented' ? hook(node) : curve(node, direction === 'top-down', lane);

  const attributes = {
    fill: 'none',
    stroke: ghost ? look.ink.outline : look.ink.edge,
    'stroke-width': THINNEST + (isFaint(node) || direction === 'indented' ? 0 : flow(node.id)),
    'stroke-dasharray': ghost ? DOTTED : isFaint(node) ? DASHED : undefined,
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
  return { d, attributes, label, x, y };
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
  const hidesGhosts = state === 'closed' || tree.data.nodes.ghost[id] === 1;
  const counted = state === 'folded' && !hidesGhosts;
  const sign = state === 'open' ? '−' : '+';
  const content = counted ? texts.page.card.folded(formatWeight(tree.descendants(id))) : sign;
  const width = counted ? textWidth(content, SMALL) + 12 : 16;
  const box = { x: (card.width - width) / 2, y: card.height - 2, width, height: 16 };
  return [
    rect(box, {
      rx: 8,
      fill: ink.card,
      stroke: ink.outline,
      'stroke-dasharray': hidesGhosts ? DOTTED : undefined,
    }),
    text(content, card.width / 2, box.y + 8, {
      ...SMALL,
      fill: hidesGhosts ? ink.muted : ink.text,
    }),
  ];
}
