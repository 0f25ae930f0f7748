import { hierarchy, tree as tidyTree } from 'd3-hierarchy';
import type { View } from '../work.ts';
import { type Card, restCard } from './card.ts';
import type { Painter } from './painter.ts';

/** `indented` is a node a line, as in a list of files, for a room too narrow for the others. */
export type Direction = NonNullable<View['layout']> | 'indented';

/** The run of a node's branches that is shown. */
export interface Branches {
  from: number;
  count: number;
}

/** The nodes whose children are shown. */
export type Unfolded = Map<number, Branches>;

export interface Placed {
  /** For a card that stands for other branches, their parent's id. */
  id: number;
  /** `folded` hides nodes of the tree; a cut node that hides only ghosts is `closed`. */
  state: 'leaf' | 'open' | 'folded' | 'closed' | 'rest';
  card: Card;
  parent: Placed | undefined;
  level: number;
  /** The top left corner. */
  x: number;
  y: number;
  /** Where its children's edges may start to bend, clear of its larger neighbours. */
  levelEnd: number;
  /** A child so nearly in line with it that their edge is drawn straight. */
  plumb?: Placed;
}

export interface Picture {
  direction: Direction;
  /** In preorder. */
  nodes: Placed[];
  width: number;
  height: number;
}

export interface Arrangement {
  root: number;
  unfolded: Unfolded;
  direction: Direction;
  /** Room between levels, beyond the least. */
  slack?: number;
  /** How many times wider than it need be the tree is spread. */
  spread?: number;
}

export const LABEL_HEIGHT = 18;
const EDGE_ROOM = 16;
const SIBLING_GAP = 8;
const COUSIN_GAP = 12;
/** Badges, stacks and the count of folded nodes stick out of their cards by less than this. */
const MARGIN = 8;
const STACK_ROOM = 7;

/** What the tab under a card needs beyond the room of an edge. */
export const tabRoom = ({ state }: Placed) => (state === 'folded' || state === 'closed' ? 10 : 0);

function visibleNodes(painter: Painter, { root, unfolded }: Arrangement) {
  const { firstChild, childCount, cut } = painter.tree.data.nodes;
  const place = (id: number, parent: Placed | undefined, rest = 0): Placed => {
    const hidden = cut[id] ? 'closed' : 'folded';
    const state = rest ? 'rest' : !childCount[id] ? 'leaf' : unfolded.has(id) ? 'open' : hidden;
    const card = rest ? restCard(painter, rest) : painter.card(id);
    return {
      id,
      state,
      card,
      parent,
      level: parent ? parent.level + 1 : 0,
      x: 0,
      y: 0,
      levelEnd: 0,
    };
  };
  return hierarchy(place(root, undefined), (parent) => {
    if (parent.state !== 'open') return undefined;
    const { id } = parent;
    const { from, count } = unfolded.get(id)!;
    const children = Array.from({ length: count }, (_, at) =>
      place(firstChild[id]! + from + at, parent),
    );
    const rest = childCount[id]! - count;
    return rest > 0 ? [...children, place(id, parent, rest)] : children;
  });
}

/** How far each level of an indented tree lies to the right of the one above. */
export const INDENT = 13;
const LINE_GAP = 4;

/** Each line holds the label of a node's edge, and then its card. */
function indent(painter: Painter, arrangement: Arrangement): Picture {
  const nodes: Placed[] = [];
  let [width, y] = [0, LINE_GAP + 2];
  visibleNodes(painter, arrangement).eachBefore(({ data: node }) => {
    const { card, parent, level } = node;
    node.x = MARGIN / 2 + level * INDENT + (parent ? card.labelWidth + 2 : 0);
    node.y = y;
    y += card.height + (tabRoom(node) && 13) + LINE_GAP + (arrangement.slack ?? 0);
    width = Math.max(width, node.x + card.width + MARGIN);
    nodes.push(node);
  });
  const height = y - (arrangement.slack ?? 0);
  return { direction: 'indented', nodes, width, height };
}

/** A tidy layout in which no two cards or labels overlap. */
export function arrange(painter: Painter, arrangement: Arrangement): Picture {
  const { direction, slack = 0, spread = 1 } = arrangement;
  if (direction === 'indented') return indent(painter, arrangement);
  const down = direction === 'top-down';
  const labelWidth = ({ card, parent }: Placed) => (parent ? card.labelWidth : 0);
  const stackRoom = ({ state }: Placed) => (state === 'folded' ? STACK_ROOM : 0);
  const breadth = (node: Placed) =>
    down
      ? Math.max(node.card.width + stackRoom(node), labelWidth(node))
      : node.card.height + 4 + 2 * tabRoom(node);
  const length = ({ card }: Placed) => (down ? card.height : card.width);

  const laid = tidyTree<Placed>()
    .nodeSize([spread, 1])
    .separation(
      (a, b) =>
        (breadth(a.data) + breadth(b.data)) / 2 +
        (a.parent === b.parent ? SIBLING_GAP : COUSIN_GAP),
    )(visibleNodes(painter, arrangement));

  const nodes: Placed[] = [];
  const centres: number[] = [];
  const levels: { length: number; label: number; start: number }[] = [];
  let [least, most] = [0, 0];
  laid.eachBefore(({ data: node, x, children }) => {
    node.plumb = children?.find((child) => Math.abs(child.x - x) < breadth(node) / 5)?.data;
    nodes.push(node);
    centres.push(x);
    least = Math.min(least, x - breadth(node) / 2);
    most = Math.max(most, x + breadth(node) / 2);
    levels[node.level] ??= { length: 0, label: 0, start: 0 };
    const level = levels[node.level]!;
    level.length = Math.max(level.length, length(node) + tabRoom(node));
    level.label = Math.max(level.label, down ? LABEL_HEIGHT : labelWidth(node) + 14);
  });

  let end = MARGIN + 4;
  levels.forEach((level, at) => {
    level.start = end + (at && EDGE_ROOM + slack + level.label);
    end = level.start + level.length;
  });
  nodes.forEach((node, at) => {
    const level = levels[node.level]!;
    const centre = centres[at]! - least + MARGIN;
    node.x = down ? centre - node.card.width / 2 : level.start;
    node.y = down ? level.start : centre - node.card.height / 2;
    node.levelEnd = level.start + level.length;
  });
  const [across, along] = [most - least + 2 * MARGIN, end + MARGIN];
  return { direction, nodes, width: down ? across : along, height: down ? along : across };
}
