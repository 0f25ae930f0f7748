import { FNV_OFFSET, hash } from '../hash.ts';
import { Tree } from '../tree/tree.ts';
import type { Model } from '../workbench/types.ts';
import type { Saved } from './types.ts';

/** Sums taken in another order differ in their last digits, and are still the same tree. */
const DIGITS_COMPARED = 9;

const coarse = (value: string | number) =>
  typeof value === 'number' ? value.toPrecision(DIGITS_COMPARED) : value;

/** Stands for the pruned tree's tests, weights and predictions. Links hold it: never change it. */
export function fingerprintOf(model: Pick<Model, 'tree'>): number {
  const tree = new Tree(model.tree);
  const encoder = new TextEncoder();
  let sum = FNV_OFFSET;
  for (const id of tree.walk()) {
    const value = tree.value(id);
    const facts: unknown[] = [
      coarse(tree.weight(id)),
      coarse(model.tree.classes?.[value] ?? value),
    ];
    if (!tree.isLeaf(id)) {
      const { feature, test } = tree.split(id)!;
      facts.push(feature, test.op, test.op === 'in' ? test.groups : coarse(test.threshold));
      if (test.op === 'oblique') {
        facts.push(test.terms.map((term) => [coarse(term.coefficient), term.features]));
      }
    }
    sum = hash(encoder.encode(JSON.stringify(facts)), sum);
  }
  return sum;
}

/** Whether a model is the tree that was saved, as far as that is known. */
export const matches = ({ fingerprint }: Saved, model: Pick<Model, 'tree'>) =>
  fingerprint === undefined || fingerprint === fingerprintOf(model);
