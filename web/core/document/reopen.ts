import { inItsEdition } from '../table/resolved.ts';
import { type Notice, notice, UserError } from '../text/notice.ts';
import type { Work } from '../work.ts';
import type { Model, ModelOutline } from '../workbench/types.ts';
import { matches } from './hash.ts';
import type { Saved } from './types.ts';

/** Each puts a tree in place, and gives it. */
interface Host {
  train(work: Work): Promise<Model>;
  show(outline: ModelOutline): Model | Promise<Model>;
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
      if (matches(saved, await host.train(inItsEdition(work)))) return [];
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
