// What an error on each class costs: `balanced`, or a cost for each class named. The rest cost 1.
import { refuse } from '../text/notice.ts';

export type ClassWeight = 'balanced' | Record<string, number>;

export const COST_RANGE = { min: 1e-6, max: 1e6 };
const MOST_CLASSES_LISTED = 12;

export function checkClassWeight(value: unknown, shown: string): void {
  if (value === 'balanced') return;
  if (!(value instanceof Object) || Array.isArray(value)) refuse('settingNotCosts', shown);
  for (const [label, cost] of Object.entries(value)) {
    if (typeof cost !== 'number' || !(cost >= COST_RANGE.min && cost <= COST_RANGE.max)) {
      refuse('costOutOfRange', label.slice(0, 60), String(cost).slice(0, 60));
    }
  }
}

/** From `balanced`, or each `CLASS=5`. A class may have an = in it, as in `>=50K`. */
export function parseClassWeight(typed: string[]): unknown {
  if (typed.length === 1 && typed[0] === 'balanced') return 'balanced';
  const entries = typed.map((text) => {
    const [, label, cost] = text.match(/^(.+)[=＝]([^=＝]+)$/s) ?? refuse('settingNotCosts', text);
    return [label!.trim(), Number.isNaN(Number(cost)) ? cost : Number(cost)];
  });
  return Object.fromEntries(entries);
}

export function formatClassWeight(value: ClassWeight): string {
  if (value === 'balanced') return value;
  return Object.entries(value)
    .map(([label, cost]) => `${label}=${cost}`)
    .join(', ');
}

interface Classes {
  target: string;
  classes: string[] | null;
  classNames: Record<string, string>;
}

/** A class may be named by its display name. A name that is no class's stays as it is. */
export function costsByLabel(costs: Record<string, number>, { classes, classNames }: Classes) {
  const labelOf = (name: string) =>
    classes?.includes(name) ? name : (classes?.find((one) => classNames[one] === name) ?? name);
  return new Map(Object.entries(costs).map(([name, cost]) => [labelOf(name), cost]));
}

/** By class; none where all cost 1, or the engine is to balance them. */
export function classCostsOf(value: ClassWeight | null, schema: Classes): number[] {
  const { target, classes } = schema;
  if (value === null) return [];
  if (!classes) refuse('costsNeedClasses', target);
  if (value === 'balanced') return [];
  const costs = classes.map(() => 1);
  for (const [label, cost] of costsByLabel(value, schema)) {
    if (!classes.includes(label)) {
      const listed = classes.slice(0, MOST_CLASSES_LISTED);
      refuse('noClassToCost', label.slice(0, 60), target, listed, classes.length > listed.length);
    }
    costs[classes.indexOf(label)] = cost;
  }
  return costs.every((cost) => cost === 1) ? [] : costs;
}
