// Cuts are read off the regions, so a line can only stand where the engine's answer changes. Where
// two neighbouring pixels end in different leaves, the node at which their paths part crosses
// between them; crossings of one node around a corner of the grid are joined.
import type { Tree } from '../tree/tree.ts';
import { type Frame, type Spot, testedField } from './frame.ts';
import type { Regions } from './regions.ts';

export interface Cut {
  node: number;
  /** Short pieces, each as x, y, x, y. */
  pieces: Float32Array;
}

interface Crossing extends Spot {
  node: number;
}

/** Lines beneath these would only blacken the map. */
const MOST_CUTS = 200;

function shallowest(tree: Tree, reached: ReadonlySet<number>): number[] {
  const splits = [...reached].filter((id) => !tree.isLeaf(id));
  return splits.sort((a, b) => tree.depth(a) - tree.depth(b) || a - b).slice(0, MOST_CUTS);
}

function partingOf(tree: Tree, first: number, second: number): number {
  let [a, b] = [first, second];
  while (a !== b) {
    if (tree.depth(a) > tree.depth(b)) a = tree.parent(a);
    else b = tree.parent(b);
  }
  return a;
}

/** How far from one pixel's centre to its neighbour's a node's cut passes. */
function crossingShare(tree: Tree, node: number, frame: Frame): (from: Spot, to: Spot) => number {
  const split = tree.split(node)!;
  const { test } = split;
  if (test.op !== 'oblique') return () => 0.5;
  const field = testedField(split, frame);
  return (from, to) => {
    const start = field(from);
    const share = (test.threshold - start) / (field(to) - start);
    return share >= 0 && share <= 1 ? share : 0.5;
  };
}

/** Shallowest first. `reached` holds the regions' leaves and all their ancestors. */
export function traceCuts(
  tree: Tree,
  frame: Frame,
  { width, height, leaves }: Regions,
  reached: ReadonlySet<number>,
): Cut[] {
  const traced = new Map(
    shallowest(tree, reached).map((node) => [
      node,
      { shareOf: crossingShare(tree, node, frame), pieces: [] as number[] },
    ]),
  );
  const centreOf = (at: number) => ({ x: (at % width) + 0.5, y: Math.floor(at / width) + 0.5 });

  function crossing(first: number, second: number): Crossing | undefined {
    if (leaves[first] === leaves[second]) return undefined;
    const node = partingOf(tree, leaves[first]!, leaves[second]!);
    const [from, to] = [centreOf(first), centreOf(second)];
    const share = traced.get(node)?.shareOf(from, to);
    if (share === undefined) return undefined;
    return { node, x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
  }

  function joinAround(at: number, below: number): void {
    const crossings = [
      crossing(at, at + 1),
      crossing(at + 1, below + 1),
      crossing(below, below + 1),
      crossing(at, below),
    ].filter((found) => found !== undefined);
    const corner = { x: (at % width) + 1, y: Math.floor(at / width) + 1 };
    for (let from = crossings.pop(); from; from = crossings.pop()) {
      const { node } = from;
      const partner = crossings.findIndex((other) => other.node === node);
      const to = partner < 0 ? corner : crossings.splice(partner, 1)[0]!;
      traced.get(node)!.pieces.push(from.x, from.y, to.x, to.y);
    }
  }

  for (let line = 0; line < height - 1; line++) {
    for (let at = line * width, end = at + width - 1; at < end; at++) {
      const [leaf, below] = [leaves[at], at + width];
      if (leaf !== leaves[at + 1] || leaf !== leaves[below] || leaf !== leaves[below + 1]) {
        joinAround(at, below);
      }
    }
  }
  return [...traced]
    .filter(([, { pieces }]) => pieces.length > 0)
    .map(([node, { pieces }]) => ({ node, pieces: Float32Array.from(pieces) }));
}

/** Up to `count` spots spread along a cut. */
export function spotsAlong({ pieces }: Cut, count: number): Spot[] {
  const total = pieces.length / 4;
  const taken = Math.min(count, total);
  return Array.from({ length: taken }, (_, index) => {
    const at = 4 * Math.floor(((index + 0.5) * total) / taken);
    return { x: pieces[at]!, y: pieces[at + 1]! };
  });
}

/** As SVG path data. Level or upright pieces that follow one another become one line. */
export function cutPath({ pieces }: Cut): string {
  const lines: { from: string; to: string }[] = [];
  const byEnd = new Map<string, (typeof lines)[number]>();
  for (let at = 0; at < pieces.length; at += 4) {
    const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = pieces.subarray(at, at + 4);
    const ends = [`${x1.toFixed(2)} ${y1.toFixed(2)}`, `${x2.toFixed(2)} ${y2.toFixed(2)}`];
    // The pieces were traced from the top left.
    const [from = '', to = ''] = x1 + y1 < x2 + y2 ? ends : ends.reverse();
    const heading = x1 === x2 ? 'down' : y1 === y2 ? 'right' : undefined;
    const line = byEnd.get(`${heading} ${from}`) ?? lines[lines.push({ from, to }) - 1]!;
    line.to = to;
    if (heading) byEnd.set(`${heading} ${to}`, line);
  }
  return lines.map(({ from, to }) => `M${from}L${to}`).join('');
}
