// What the search needs to know of the tree that some rows give.
import { ROOT, Tree } from '../tree/tree.ts';
import type { FittedTree } from '../workbench/workbench.ts';
import { doubtfulNodes } from './doubts.ts';
import type { Size } from './types.ts';

/** How far a tree is from the size that is wanted. */
export type Misfit = (size: Size) => number;

export interface Trial {
  size: Size;
  /** For each doubtful node, its rows. */
  doubts: number[][];
  /** Its doubts and its misfit. */
  faults: number;
  /** Equal where one table's answers could be copied for another. Empty while there is a fault. */
  answers: string;
}

function sizeOf({ model }: FittedTree): Size {
  const tree = new Tree(model.tree);
  const splits = [...tree.walk()].filter((id) => !tree.isLeaf(id)).length;
  const grown = [...tree.walk(ROOT, { ghosts: true })].filter((id) => tree.split(id));
  const effort = Math.round(grown.reduce((sum, id) => sum + tree.weight(id), 0));
  return { splits, leaves: tree.leaves(), cuts: grown.length - splits, effort };
}

/** The root's scores, to the decimals that are asked for. */
function answersOf(fitted: FittedTree): string {
  const { candidates } = fitted.explain(ROOT);
  return candidates
    .map(({ feature, arithmetic }) => `${feature} ${arithmetic?.score.toFixed(3)}`)
    .sort()
    .join();
}

/** Nothing for a tree with more than `mostFaults`, which is then not looked at further. */
export function trialOf(fitted: FittedTree, misfit: Misfit, mostFaults: number): Trial | undefined {
  const size = sizeOf(fitted);
  const room = mostFaults - misfit(size);
  const nodes = room >= 0 && doubtfulNodes(fitted, room);
  if (!nodes) return undefined;
  const tree = new Tree(fitted.model.tree);
  const doubts = nodes.map((id) => {
    const { rows } = fitted.rowsAt(tree.weight(id) > 0 ? id : tree.parent(id));
    return Array.from(rows).sort((a, b) => a - b);
  });
  const faults = misfit(size) + doubts.length;
  return { size, doubts, faults, answers: faults > 0 ? '' : answersOf(fitted) };
}
