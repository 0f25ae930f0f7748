// What an error on each class costs: `balanced`, or a cost for each class named. The rest cost 1.
import { refuse } from '../text/notice.ts';

export type ClassWeight = 'balanced' | Record<string, number>;

const LEAST_COST = 1e-6;
const GREATEST_COST = 1e6;
const MOST_CLASSES_LISTED = 12;

export function checkClassWeight(value: unknown, shown: string): void {
  if (value === 'balanced') return;
  if (!(value instanceof Object) || Array.isArray(value)) refuse('settingNotCosts', shown);
  for (const [label, cost] of Object.entries(value)) {
    if (typeof cost !== 'number' || !(cost >= LEAST_COST && cost <= GREATEST_COST)) {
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

/** By class; none where all cost 1, or the engine is to balance them. */
export function classCostsOf(value: ClassWeight | null, schema: Classes): number[] {
  const { target, classes, classNames } = schema;
  if (value === null) return [];
  if (!classes) refuse('costsNeedClasses', target);
  if (value === 'balanced') return [];
  const costs = classes.map(() => 1);
  for (const [name, cost] of Object.entries(value)) {
    const label = classes.includes(name) ? name : classes.find((one) => classNames[one] === name);
    if (label === undefined) {
      const listed = classes.slice(0, MOST_CLASSES_LISTED);
      refuse('noClassToCost', name.slice(0, 60), target, listed, classes.length > listed.length);
    }
    costs[classes.indexOf(label)] = cost;
  }
  return costs.every((cost) => cost === 1) ? [] : costs;
}
