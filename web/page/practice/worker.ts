import { Exercise, type Request } from '../../core/practice/exercise.ts';
import type { Language } from '../../core/text/index.ts';
import { loadable } from '../../core/text/load.ts';
import type { Practice } from '../../core/work.ts';
import type { Plan } from '../../core/workbench/types.ts';
import type { FittedTree } from '../../core/workbench/workbench.ts';
import type { Context } from '../worker/context.ts';

/** A student's own tree is freed when its exercise is collected. */
const exercises = new WeakMap<FittedTree, Exercise>();

function exerciseOn({ workbench, fitted }: Context, plan: Plan): Exercise {
  if (!exercises.has(fitted)) exercises.set(fitted, new Exercise(workbench, fitted, plan));
  return exercises.get(fitted)!;
}

export function nameOf(context: Context, plan: Plan, practice: Practice) {
  return exerciseOn(context, plan).name(practice);
}

export async function sheet(
  context: Context,
  plan: Plan,
  request: Omit<Request, 'texts'>,
  language: Language,
) {
  const texts = await loadable[language].load();
  return exerciseOn(context, plan).sheet({ ...request, texts });
}
