// Uses the shelf in turn, waits only so long for it, and reports one that fails.
import { signal } from '@preact/signals';
import type { AutosaveEntry } from '../../core/document/types.ts';
import { type Notice, notice, UserError } from '../../core/text/notice.ts';
import type { Store } from '../state/index.ts';
import type { Shelf } from './shelf.ts';

/** In milliseconds. Moving a table of hundreds of megabytes takes longer. */
const PATIENCE = { entries: 8000, bulk: 60_000 };

function within<T>(milliseconds: number, answer: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new UserError(notice('storageSilent'))), milliseconds);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export function faultOf(error: unknown): Notice {
  if (error instanceof UserError) return error.notice;
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  return notice(full ? 'storageFull' : 'storageForbidden');
}

export function createAccess({ host, tell }: Store) {
  const kept = signal<AutosaveEntry[]>([]);
  const fault = signal<Notice>();
  let queue = Promise.resolve();

  const shelf = {
    bulk: (id: string) => within(PATIENCE.bulk, host.shelf.bulk(id)),
    update: (decide: Parameters<Shelf['update']>[0], size: keyof typeof PATIENCE = 'entries') =>
      within(PATIENCE[size], host.shelf.update(decide)),
  };

  function report(problem: Notice): void {
    if (fault.peek()?.code !== problem.code) tell(problem);
    fault.value = problem;
  }

  /** Runs after every use before it, and then looks at what is kept, even if it failed. */
  function inTurn(use?: () => Promise<unknown>): Promise<void> {
    queue = queue.then(async () => {
      const failures: unknown[] = [];
      const failed = (error: unknown) => void failures.push(error);
      await use?.().catch((error) => {
        failed(error);
        report(faultOf(error));
      });
      const entries = await within(PATIENCE.entries, host.shelf.entries()).catch(failed);
      kept.value = entries ?? kept.peek();
      if (failures.length > 0) report(faultOf(failures[0]));
      else fault.value = undefined;
    });
    return queue;
  }

  return { shelf, kept, fault, report, inTurn };
}
