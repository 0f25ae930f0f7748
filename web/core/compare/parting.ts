import { ROOT, type Tree } from '../tree/tree.ts';
import type { Split } from '../tree/types.ts';
import { branchLabel, questionText } from '../wording/conditions.ts';

/** A midpoint differs from its rounded form by less than this share. */
const NOISE = 1e-12;

const groupKey = (group: string[]) => JSON.stringify(group.toSorted());

/** For each branch of `a`, the same branch of `b`; undefined where they ask different questions. */
function matchBranches(a: Split, b: Split, sameRows: boolean): number[] | undefined {
  const [first, second] = [a.test, b.test];
  if (a.feature !== b.feature) return undefined;
  if (first.op === 'in' && second.op === 'in') {
    const branches = new Map(second.groups.map((group, branch) => [groupKey(group), branch]));
    const matched = first.groups.flatMap((group) => branches.get(groupKey(group)) ?? []);
    return matched.length === first.groups.length && matched.length === second.groups.length
      ? matched
      : undefined;
  }
  if (first.op === 'in' || second.op === 'in') return undefined;
  const gap = Math.abs(first.threshold - second.threshold);
  const same = sameRows || gap <= NOISE * Math.abs(first.threshold);
  return same && questionText(a) === questionText(b) ? [0, 1] : undefined;
}

/** Two cuts of the same rows on one number differ only if one side is heavier. */
function weighAlike(a: Tree, b: Tree, [inA, inB]: [number, number]): boolean {
  const weights = (tree: Tree, id: number) => tree.children(id).map((child) => tree.weight(child));
  return String(weights(a, inA)) === String(weights(b, inB));
}

/**
 * The node of each tree, nearest the root, at which two trees differ; none if they are the same.
 * `<` for `≤` is no difference. Nor, in trees of the `sameRows`, is a threshold that moves none.
 */
export function firstParting(a: Tree, b: Tree, sameRows = false): [number, number] | undefined {
  const queue: [number, number][] = [[ROOT, ROOT]];
  for (const pair of queue) {
    const [inA, inB] = pair;
    if (a.isLeaf(inA) !== b.isLeaf(inB)) return pair;
    if (a.isLeaf(inA)) {
      if (a.node(inA).prediction !== b.node(inB).prediction) return pair;
      continue;
    }
    const branches = matchBranches(
      a.split(inA)!,
      b.split(inB)!,
      sameRows && weighAlike(a, b, pair),
    );
    if (!branches) return pair;
    const others = b.children(inB);
    for (const [branch, child] of a.children(inA).entries()) {
      queue.push([child, others[branches[branch]!]!]);
    }
  }
  return undefined;
}

/** Whether two trees that do not part also print the same thresholds. */
export function writtenAlike(a: Tree, b: Tree): boolean {
  const cuts = (tree: Tree) =>
    [...tree.walk()]
      .flatMap((id) =>
        tree.isLeaf(id) || tree.split(id)!.test.op === 'in' ? [] : branchLabel(tree.split(id)!, 0),
      )
      .sort();
  return String(cuts(a)) === String(cuts(b));
}
