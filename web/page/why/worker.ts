import { Formatter } from '../../core/explain/formatter.ts';
import { decisionFacts, treeAtDecision } from '../../core/explain/pruning/working.ts';
import { rowsGrid } from '../../core/explain/rows.ts';
import type { Language } from '../../core/text/index.ts';
import { loadable } from '../../core/text/load.ts';
import { Tree } from '../../core/tree/tree.ts';
import { leafArrivals } from '../../core/wording/rules.ts';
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

/** Of a decision, by its number. */
export function factsOf({ tree }: Context, index: number) {
  const final = new Tree(tree.model.tree).beforeCutoff();
  return decisionFacts(tree, final, final.decision(index), treeAtDecision(tree, final, index));
}

export function arrivalsOf({ fitted }: Context, stage?: Stage) {
  const tree = new Tree((stage ? fitted.stage(stage) : fitted.model).tree);
  return leafArrivals(fitted, tree, stage);
}

export function rowsOf({ fitted }: Context, node: number, stage?: Stage) {
  return rowsGrid(fitted.prepared, fitted.rowsAt(node, 'train', stage).rows);
}

export async function solution({ tree }: Context, language: Language, digits: number) {
  const { solve } = await import('../../core/explain/solution.ts');
  return solve(tree, new Formatter(tree.model, await loadable[language].load(), digits));
}
