import { witnesses } from '../../core/explain/pruning.ts';
import { rowsGrid } from '../../core/explain/rows.ts';
import { solve } from '../../core/explain/solution.ts';
import { Voice } from '../../core/explain/voice.ts';
import { type Language, languages } from '../../core/text/index.ts';
import { Tree } from '../../core/tree/tree.ts';
import type { Decision } from '../../core/tree/types.ts';
import type { Plan, Stage } from '../../core/workbench/types.ts';
import type { Context } from '../worker/context.ts';

/** What the plan gives without the user's choices. */
export async function unaided({ workbench, fitted, control }: Context, plan: Plan) {
  const settings = { ...plan.settings, growth: undefined };
  const other = await workbench.train(fitted.table, { ...plan, settings, choices: [] }, control);
  other.dispose();
  const { tree, scores } = other.model;
  return { leaves: new Tree(tree).leaves(), scores };
}

export function witnessesOf({ tree }: Context, decision: Decision, stage?: Stage) {
  return witnesses(
    tree,
    new Tree((stage && tree.prepared ? tree.stage(stage) : tree.model).tree),
    decision,
    stage,
  );
}

export function rowsOf({ fitted }: Context, node: number, stage?: Stage) {
  return rowsGrid(fitted.prepared, fitted.rowsAt(node, 'train', stage).rows);
}

export function solution({ tree }: Context, language: Language, digits: number) {
  return solve(tree, new Voice(tree.model, languages[language], digits));
}
