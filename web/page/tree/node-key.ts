import { hash } from '../../core/hash.ts';
import { pathStep, ROOT, type Tree } from '../../core/tree/tree.ts';

const ROOT_KEY = 1;
const encoder = new TextEncoder();
const known = new WeakMap<Tree, Map<number, number>>();

/** Stands for a node's path, which it keeps when the tree is grown again. Short at any depth. */
export function keyOf(tree: Tree, id: number): number {
  if (!known.has(tree)) known.set(tree, new Map([[ROOT, ROOT_KEY]]));
  const keys = known.get(tree)!;
  const unknown: number[] = [];
  for (let at = id; !keys.has(at); at = tree.parent(at)) unknown.push(at);
  for (const at of unknown.reverse()) {
    const parent = tree.parent(at);
    const step = pathStep(tree.split(parent)!, tree.branch(at));
    keys.set(at, hash(encoder.encode(JSON.stringify(step)), keys.get(parent)!));
  }
  return keys.get(id)!;
}
