import type { Texts } from '../text/index.ts';
import { featuresAsked } from '../tree/asked.ts';
import type { Tree } from '../tree/tree.ts';
import { branchCondition, conditionText } from '../wording/conditions.ts';
import { formatQuantity } from '../wording/numbers.ts';
import type { RouteStep } from '../workbench/types.ts';

const MOST_VALUES = 5;

/** One step of a row's way down in words: the branch taken and, unless its test said so, why. */
export function tellStep(tree: Tree, step: RouteStep, { output }: Texts) {
  const split = tree.split(step.node)!;
  const condition = branchCondition(split, step.branch);
  const { because, lacks } = output.predict;
  const canBeNew = split.test.op === 'in' && step.by !== 'fill';
  const lacking = lacks(featuresAsked(split), canBeNew);

  function reason(): string | undefined {
    switch (step.by) {
      case 'test':
        return undefined;
      case 'fill': {
        const fill = tree.data.fills.find(([feature]) => feature === split.feature)?.[1];
        return because.fill(lacking, typeof fill === 'number' ? formatQuantity(fill) : fill);
      }
      case 'surrogate': {
        const surrogate = branchCondition(split.surrogates[step.surrogate!]!, step.branch);
        return because.surrogate(lacking, conditionText(surrogate, MOST_VALUES));
      }
      default:
        return because[step.by](lacking);
    }
  }
  return { branch: conditionText(condition, MOST_VALUES), reason: reason() };
}
