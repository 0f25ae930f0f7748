import type { Schema } from '../table/types.ts';
import type { Texts } from '../text/index.ts';
import type { TreeData } from '../tree/data.ts';
import { predictionText } from './labels.ts';
import { formatQuantity } from './numbers.ts';

const MOST_CLASSES = 6;

export const formatCost = (cost: number) => `${formatQuantity(cost)}×`;

/** `Missing a “bad” costs 5×.` Undefined for a tree without costs. */
export function costRule({ classCosts = [] }: TreeData, schema: Schema, { output }: Texts) {
  const costs = classCosts.flatMap((cost, label): [string, string][] =>
    cost === 1 ? [] : [[predictionText(schema, label), formatCost(cost)]],
  );
  if (costs.length === 0) return undefined;
  return output.costs.rule(costs.slice(0, MOST_CLASSES), costs.length > MOST_CLASSES);
}
