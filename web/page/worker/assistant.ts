// A helper's side of `withHelpers`: the parts of a job that the first worker may hand to it.
import { expose, transfer } from 'comlink';
import { FittedForest } from '../../core/forest/fitted-forest.ts';
import type { Table } from '../../core/table/types.ts';
import type { FoldHelper } from '../../core/workbench/folds.ts';
import type { Plan } from '../../core/workbench/types.ts';
import type { Workbench } from '../../core/workbench/workbench.ts';
import type { Context } from './context.ts';

function assistantOn(workbench: Workbench) {
  let forest: FittedForest;
  let fitFold: FoldHelper;
  return {
    async startFolds(table: Table, plan: Plan): Promise<void> {
      fitFold = await workbench.foldHelper(table, plan);
    },

    fold: (fold: number) => fitFold(fold),

    startForest(table: Table, plan: Plan): void {
      forest = new FittedForest(workbench, table, plan);
    },

    async pack(member: number) {
      const packed = await forest.pack(member);
      return transfer(packed, [packed.buffer]);
    },
  };
}

export type Assistant = ReturnType<typeof assistantOn>;

export function serve({ workbench }: Context, port: MessagePort): void {
  expose(assistantOn(workbench), port);
}
