import { inItsEdition } from '../table/resolved.ts';
import { type Notice, notice, UserError } from '../text/notice.ts';
import type { Work } from '../work.ts';
import type { Model, ModelOutline } from '../workbench/types.ts';
import { earlierRules } from './earlier-rules.ts';
import { matches } from './hash.ts';
import type { Saved } from './types.ts';

/** Each puts a tree in place, and gives it. */
interface Host {
  train(work: Work): Promise<Model>;
  show(outline: ModelOutline): Model | Promise<Model>;
}

/** What the user must be told if the work gives the saved tree; undefined if it does not. */
async function regrow(saved: Saved, work: Work, host: Host): Promise<Notice[] | undefined> {
  const model = await host.train(work);
  if (matches(saved, model)) return [];
  const earlier = earlierRules(model.settings);
  for (const rules of earlier) {
    if (matches(saved, await host.train({ ...work, settings: { ...work.settings, ...rules } }))) {
      return [notice('earlierRules', 'subsets' in rules, 'fractionalStops' in rules)];
    }
  }
  if (earlier.length > 0) await host.train(work);
  return undefined;
}

/**
 * Trains what was saved again, and falls back on the saved tree where its table is refused or
 * gives another. Resolves to what the user must be told, the cause first.
 */
export async function reopen(saved: Saved, host: Host): Promise<Notice[]> {
  const { work, outline } = saved;
  const notices: Notice[] = [];
  if (work) {
    try {
      const regrown = await regrow(saved, inItsEdition(work), host);
      if (regrown) return regrown;
      if (!outline) return [notice('sharedTreeLost')];
      notices.push(notice('sharedTreeKept'));
    } catch (error) {
      if (!outline || !(error instanceof UserError)) throw error;
      notices.push(error.notice, notice('sharedTableRefused'));
    }
  }
  const intact = matches(saved, await host.show(outline!));
  return intact ? notices : [notice('savedEdited')];
}
