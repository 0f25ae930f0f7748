import * as v from 'valibot';
import { conform } from './check.ts';
import * as shapes from './shapes.ts';

const { recipes, classNames, choices, reading } = shapes.work(v.blob()).entries;
const plan = { recipes, classNames, choices };

/** Reads, from JSON, the parts of a plan that are too structured for flags. */
export const readPlan = (json: string) =>
  conform(v.pipe(shapes.text, v.parseJson(), v.strictObject(plan)), json, 'badPlan');

/** The same parts and the reading, as a program hands them to the library. */
export const checkTrainOptions = (options: unknown) =>
  conform(v.strictObject({ ...plan, reading }), options, 'badOption');
