import { tableText } from '../table/table.ts';
import type { Work } from '../work.ts';
import type { Workbench } from '../workbench/workbench.ts';
import type { SetHomework } from './types.ts';
import { redraw, variantTable } from './variants.ts';

/** The work whose tree is that of a variant's key. */
export async function variantWork(
  workbench: Workbench,
  homework: SetHomework,
  number: number,
): Promise<Work> {
  const variant = await redraw(workbench, homework, homework.origins[number - 1]!);
  const { text, reading } = tableText(variantTable(variant));
  return {
    source: { kind: 'text', name: `${number}.csv`, text },
    reading,
    settings: variant.settings,
    ...{ edits: [], recipes: [], classNames: {}, choices: [] },
  };
}
