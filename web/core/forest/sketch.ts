// The top of a tree as dots and lines, for a wall of many.
import { ROOT, type Tree } from '../tree/tree.ts';
import { branchCondition, conditionText, questionText } from '../wording/conditions.ts';

const LEVELS = 4;
const MOST_NODES = 41;

export interface Twig {
  /** Both from 0 to 1. */
  x: number;
  y: number;
  /** An index among the twigs; the root has its own. */
  parent: number;
  /** Where the sketch ends: what the node answers, and whether the tree ends there too. */
  end?: { value: number; leaf: boolean };
}

export interface Sketch {
  twigs: Twig[];
  /** Absent where the tree is a leaf. */
  root?: { feature: string | null; text: string };
}

export function sketchOf(tree: Tree): Sketch {
  const shown = new Set([ROOT]);
  // A set's loop also visits what is added to it meanwhile.
  for (const id of shown) {
    const children = tree.depth(id) < LEVELS ? tree.children(id) : [];
    if (id !== ROOT && shown.size + children.length > MOST_NODES) continue;
    for (const child of children.slice(0, MOST_NODES)) shown.add(child);
  }

  const twigs: Twig[] = [];
  let ends = 0;
  function place(id: number, parent: number): number {
    const twig: Twig = { x: ends + 0.5, y: tree.depth(id), parent };
    const index = twigs.push(twig) - 1;
    const children = tree.children(id).filter((child) => shown.has(child));
    const xs = children.map((child) => place(child, index));
    if (xs.length > 0) twig.x = (xs[0]! + xs.at(-1)!) / 2;
    else twig.end = { value: tree.value(id), leaf: tree.isLeaf(id) };
    ends += Number(xs.length === 0);
    return twig.x;
  }
  place(ROOT, 0);

  const depth = Math.max(2, ...twigs.map(({ y }) => y));
  const split = tree.isLeaf(ROOT) ? undefined : tree.split(ROOT);
  const cut = split?.test.op !== 'in' && split?.feature !== null;
  return {
    twigs: twigs.map((twig) => ({ ...twig, x: twig.x / ends, y: twig.y / depth })),
    root: split && {
      feature: split.feature,
      text: cut ? conditionText(branchCondition(split, 0)) : questionText(split),
    },
  };
}
