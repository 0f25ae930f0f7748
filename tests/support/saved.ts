import { trainOn } from '../../web/core/document/opened.ts';
import type { Saved } from '../../web/core/document/types.ts';
import type { Settings } from '../../web/core/settings/definitions.ts';
import { applyEdits, readTable } from '../../web/core/table/index.ts';
import type { TableSource } from '../../web/core/table/types.ts';
import { UserError } from '../../web/core/text/notice.ts';
import { Tree } from '../../web/core/tree/tree.ts';
import type { Work } from '../../web/core/work.ts';
import type { Model } from '../../web/core/workbench/types.ts';
import { sharedWorkbench } from './train.ts';

export const workOn = (
  source: TableSource,
  settings: Partial<Settings>,
  rest: Partial<Work>,
): Work => ({
  source,
  reading: {},
  edits: [],
  settings,
  recipes: [],
  classNames: {},
  choices: [],
  ...rest,
});

/** Trains, and gives the model with the work that made it. */
export async function shareable(
  source: TableSource,
  settings: Partial<Settings> = {},
  rest: Partial<Work> = {},
) {
  const work = workOn(source, settings, rest);
  const table = applyEdits(await readTable(source, work.reading), work.edits);
  const trained = await trainOn(await sharedWorkbench(), table, work);
  return {
    model: trained.tree.model,
    work,
    savedWork: trained.work,
    workbench: trained.tree,
    table,
  };
}

export async function opened({ outline }: Saved) {
  const workbench = (await sharedWorkbench()).open(outline!);
  return { workbench, model: workbench.model };
}

/** All that a reader can see of the final tree, whatever its nodes' ids. */
export function visible(model: Model) {
  const tree = new Tree(model.tree);
  return [...tree.walk()].map((id) => {
    const {
      id: _,
      parent,
      children,
      decision,
      split,
      stop,
      ties,
      chosen,
      raised,
      ...facts
    } = tree.node(id);
    return facts.cut ? facts : { ...facts, split, stop, ties, chosen, raised };
  });
}

/** The code of the refusal, or undefined if there was none. Any other exception is a failure. */
export function refusalOf(action: () => unknown) {
  try {
    action();
    return undefined;
  } catch (error) {
    if (error instanceof UserError) return error.notice.code;
    throw error;
  }
}
