import { ROOT, type Tree } from '../tree/tree.ts';

/** The first release wrote the rate of a class with under this share, and programs read it. */
const RELEASED_SHARE = 0.2;

/** The index of the class whose rate rules and SQL give, if any. */
export function rateClass(tree: Tree): number | undefined {
  const { rates } = tree.node(ROOT);
  const rare = rates.findIndex((rate) => rate > 0 && rate < RELEASED_SHARE);
  return tree.data.positive ?? (rates.length === 2 && rare >= 0 ? rare : undefined);
}
