// Chooses what to show of a tree: the heaviest nodes that fit, with the rest folded.

import type { Tree } from '../tree/tree.ts';
import { arrange, type Branches, type Direction, type Picture, type Unfolded } from './layout.ts';
import type { Painter } from './painter.ts';

export interface Room {
  width: number;
  height: number;
}

export interface Wishes {
  root: number;
  direction: Direction;
  /** Nodes to show whether or not they fit, such as the selected one. They are opened first. */
  reveal?: readonly number[];
  /** Whether the user has folded a node. */
  keepFolded?(id: number): boolean;
  mostCards: number;
  /** A wider split shows this many branches at a time. */
  mostBranches: number;
}

/** A fit opens no more levels than this under a cut; the user can. */
const MOST_GHOST_LEVELS = 2;

/** The run of at most `most` branches that holds `branch`. */
export function branchesAround(tree: Tree, id: number, most: number, branch = 0): Branches {
  const all = tree.data.nodes.childCount[id]!;
  // One branch takes no more room than the card that would stand for it.
  const count = all <= most + 1 ? all : most;
  return { from: Math.min(branch - (branch % count), all - count), count };
}

/** Unfolds the way from `root` down to a node beneath it. */
export function reveal(tree: Tree, unfolded: Unfolded, root: number, id: number, most: number) {
  for (let at = id; at !== root; at = tree.parent(at)) {
    const [parent, branch] = [tree.parent(at), tree.branch(at)];
    const shown = unfolded.get(parent);
    if (!shown || branch < shown.from || branch >= shown.from + shown.count) {
      unfolded.set(parent, branchesAround(tree, parent, shown?.count ?? most, branch));
    }
  }
}

/** Without a `room`, only the number of cards is limited. */
export function unfoldToFit(painter: Painter, wishes: Wishes, room?: Room): Unfolded {
  const { tree } = painter;
  const { root, direction, mostCards, mostBranches, keepFolded } = wishes;
  const { firstChild, childCount, cut, ghost } = tree.data.nodes;
  const unfolded: Unfolded = new Map();
  const picture = () => arrange(painter, { root, unfolded, direction });
  const within = ({ width, height }: Picture, limit: Room) =>
    width <= limit.width && height <= limit.height;

  // The root opens in any case, on as many branches as there is room for side by side.
  if (childCount[root] && !cut[root] && !keepFolded?.(root)) {
    const side = direction === 'top-down' ? 'width' : 'height';
    let most = mostBranches;
    do unfolded.set(root, branchesAround(tree, root, most--));
    while (room && most >= 2 && picture()[side] > room[side]);
  }
  for (const id of wishes.reveal ?? []) reveal(tree, unfolded, root, id, mostBranches);
  const forced = room && picture();
  const limit = forced && {
    width: Math.max(room.width, forced.width),
    height: Math.max(room.height, forced.height),
  };

  // What pruning removed comes last, a level at a time, so that every cut shows some of its own.
  const faintness = (id: number): number => (ghost[id] ? 1 + faintness(tree.parent(id)) : cut[id]!);
  const wanted = new Set(wishes.reveal?.flatMap((id) => tree.lineage(id)));
  const urgency = (id: number) => (wanted.has(id) ? 1 : -faintness(id));
  // With a positive class, its rows are the ones worth following.
  const { positive } = tree.data;
  const importance = (id: number) =>
    positive === undefined ? tree.weight(id) : tree.node(id).counts[positive]!;
  const waiting = [root];
  let cards = 1 + [...unfolded.values()].reduce((sum, { count }) => sum + count, 0);
  for (let id = waiting.pop(); id !== undefined; id = waiting.pop()) {
    if (!unfolded.has(id)) {
      if (room && faintness(id) > MOST_GHOST_LEVELS) continue;
      const branches = branchesAround(tree, id, mostBranches);
      if (!branches.count || cards + branches.count > mostCards || keepFolded?.(id)) continue;
      unfolded.set(id, branches);
      if (limit && !within(picture(), limit)) {
        unfolded.delete(id);
        continue;
      }
      cards += branches.count;
    }
    const { from, count } = unfolded.get(id)!;
    for (let at = 0; at < count; at++) waiting.push(firstChild[id]! + from + at);
    waiting.sort((a, b) => urgency(a) - urgency(b) || importance(a) - importance(b) || b - a);
  }
  return unfolded;
}
