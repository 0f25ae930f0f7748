import type { Control } from '../control.ts';
import { tableText } from '../table/table.ts';
import type { Work } from '../work.ts';
import type { Workbench } from '../workbench/workbench.ts';
import type { Homework } from './types.ts';
import { findVariants, variantTable } from './variants.ts';

/** The work whose tree is that of a variant's key. */
export async function variantWork(
  workbench: Workbench,
  homework: Homework,
  number: number,
  control?: Control,
): Promise<Work> {
  const variant = (await findVariants(workbench, { ...homework, count: number }, control)).at(-1)!;
  const { text, reading } = tableText(variantTable(variant));
  return {
    source: { kind: 'text', name: `${number}.csv`, text },
    reading,
    settings: variant.settings,
    ...{ edits: [], recipes: [], classNames: {}, choices: [] },
  };
}
