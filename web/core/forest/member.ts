import type { Plan } from '../workbench/types.ts';

export const DEFAULT_TREES = 100;

/**
 * Training on this gives that member, with its rows, as an ordinary tree. What the user chose at
 * the single tree's nodes is no part of it.
 */
export function memberPlan({ settings, recipes, classNames }: Plan, member: number): Plan {
  const trees = settings.trees ?? Math.max(DEFAULT_TREES, member);
  return { settings: { ...settings, trees, member }, recipes, classNames };
}
