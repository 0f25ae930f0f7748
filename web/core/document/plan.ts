import * as v from 'valibot';
import { refuse } from '../text/notice.ts';
import * as shapes from './shapes.ts';

const { recipes, classNames, choices, reading } = shapes.work(v.blob()).entries;
const plan = { recipes, classNames, choices };

function checked<Shape extends v.GenericSchema>(
  shape: Shape,
  untrusted: unknown,
  code: 'badPlan' | 'badOption',
) {
  const result = v.safeParse(shape, untrusted, { abortEarly: true });
  return result.success ? result.output : refuse(code, v.getDotPath(result.issues[0]) ?? '');
}

/** Reads, from JSON, the parts of a plan that are too structured for flags. */
export const readPlan = (json: string) =>
  checked(v.pipe(shapes.text, v.parseJson(), v.strictObject(plan)), json, 'badPlan');

/** The same parts and the reading, as a program hands them to the library. */
export const checkTrainOptions = (options: unknown) =>
  checked(v.strictObject({ ...plan, reading }), options, 'badOption');
