import { witnesses } from '../../core/explain/pruning.ts';
import { rowsGrid } from '../../core/explain/rows.ts';
import { solve } from '../../core/explain/solution.ts';
import { Voice } from '../../core/explain/voice.ts';
import { type Language, languages } from '../../core/text/index.ts';
import { Tree } from '../../core/tree/tree.ts';
import type { Decision } from '../../core/tree/types.ts';
import type { Plan, Stage } from '../../core/workbench/types.ts';
import type { Session } from '../worker/session.ts';

/** What the plan gives without the user's choices. */
export async function unaided({ bench, control }: Session, plan: Plan) {
  const settings = { ...plan.settings, growth: undefined };
  const { tree, scores } = await bench.trainAside({ ...plan, settings, choices: [] }, control);
  return { leaves: new Tree(tree).leaves(), scores };
}

export function witnessesOf({ bench }: Session, decision: Decision, stage?: Stage) {
  return witnesses(
    bench,
    new Tree((stage ? bench.stage(stage) : bench.model).tree),
    decision,
    stage,
  );
}

export function rowsOf({ bench }: Session, node: number, stage?: Stage) {
  return rowsGrid(bench.prepared!, bench.rowsAt(node, 'train', stage).rows);
}

export function solution({ bench }: Session, language: Language, digits: number) {
  return solve(bench, new Voice(bench.model, languages[language], digits));
}
