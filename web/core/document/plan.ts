import * as v from 'valibot';
import { refuse } from '../text/notice.ts';
import * as shapes from './shapes.ts';

const { recipes, classNames, choices } = shapes.work(v.blob()).entries;
const plan = v.pipe(shapes.text, v.parseJson(), v.strictObject({ recipes, classNames, choices }));

/** Reads, from JSON, the parts of a plan that are too structured for flags. */
export function readPlan(json: string) {
  const result = v.safeParse(plan, json, { abortEarly: true });
  return result.success ? result.output : refuse('badPlan', v.getDotPath(result.issues[0]) ?? '');
}
