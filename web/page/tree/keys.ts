import { pathStep, ROOT, type Tree } from '../../core/tree/tree.ts';

/** FNV-1a, so that the key of a node 4,000 deep is as short as any. */
function hash(text: string, seed: number): number {
  let value = seed;
  for (let at = 0; at < text.length; at++) value = Math.imul(value ^ text.charCodeAt(at), 16777619);
  return value;
}

const ROOT_KEY = 2166136261;
const known = new WeakMap<Tree, Map<number, number>>();

/** Stands for a node's path, which it keeps when the tree is grown again. */
export function keyOf(tree: Tree, id: number): number {
  if (!known.has(tree)) known.set(tree, new Map([[ROOT, ROOT_KEY]]));
  const keys = known.get(tree)!;
  const unknown: number[] = [];
  for (let at = id; !keys.has(at); at = tree.parent(at)) unknown.push(at);
  for (const at of unknown.reverse()) {
    const parent = tree.parent(at);
    const step = pathStep(tree.split(parent)!, tree.branch(at));
    keys.set(at, hash(JSON.stringify(step), keys.get(parent)!));
  }
  return keys.get(id)!;
}
