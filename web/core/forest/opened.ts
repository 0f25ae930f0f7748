// The forest around an open member, for the command line and the library.
import type { Control } from '../control.ts';
import type { Saved } from '../document/types.ts';
import { type Notice, notice } from '../text/notice.ts';
import type { Plan } from '../workbench/types.ts';
import type { AnyTree, Workbench } from '../workbench/workbench.ts';
import { FittedForest } from './fitted-forest.ts';
import type { Forest } from './forest.ts';
import { SavedForest } from './saved-forest.ts';

/** Grown, if the member has its rows; none if it was saved alone. */
export async function forestAround(
  workbench: Workbench,
  { table, model }: AnyTree,
  plan?: Plan,
  control: Control = {},
): Promise<Forest | undefined> {
  if (!table || !plan) return model.forest && new SavedForest(workbench, model, model.forest);
  const forest = new FittedForest(workbench, table, plan);
  try {
    // The open member has given any warning.
    return await forest.grow({ ...control, onWarning: undefined });
  } catch (error) {
    forest.dispose();
    throw error;
  }
}

/** Where the members that were saved are at hand, they stand in for a forest that differs. */
export async function reopenForest(
  workbench: Workbench,
  { outline, forestFingerprint }: Saved,
  { tree, work }: { tree: AnyTree; work?: Plan },
  control: Control,
): Promise<{ forest?: Forest; notices: Notice[] }> {
  const forest = await forestAround(workbench, tree, work, control);
  if (!forest) return { notices: [notice('memberAlone')] };
  if (forestFingerprint === undefined || forestFingerprint === forest.fingerprint()) {
    return { forest, notices: [] };
  }
  if (!work) return { forest, notices: [notice('savedEdited')] };
  if (!outline?.forest) return { forest, notices: [notice('forestDiffers')] };
  forest.dispose();
  return {
    forest: new SavedForest(workbench, outline, outline.forest),
    notices: [notice('sharedTreeKept')],
  };
}

/** With its rows, if the forest has them. */
export const memberOf = async (forest: Forest, member: number): Promise<AnyTree> =>
  forest instanceof FittedForest ? forest.member(member) : forest.tree(member);
