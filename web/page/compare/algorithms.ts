import { methodPatch } from '../../core/settings/method.ts';
import type { Plan } from '../../core/workbench/types.ts';
import type { TreeWithRows } from '../state/index.ts';

export const ALGORITHMS = ['id3', 'c45', 'cart'] as const;

/** What the other two algorithms' buttons would grow, by themselves. */
export function rivalPlans({ work, model }: TreeWithRows): Partial<Plan>[] {
  return ALGORITHMS.filter((algorithm) => algorithm !== model.settings.algorithm).map(
    (algorithm) => ({
      settings: {
        ...work.settings,
        ...methodPatch(work.settings, { algorithm }),
        growth: undefined,
      },
      choices: [],
    }),
  );
}
