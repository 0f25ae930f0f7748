// A table that comes beside the tree's own: to test on, to validate on, or to predict for.
import { signal } from '@preact/signals';
import type { HeldOutSet } from '../../../core/table/types.ts';
import type { SecondTable } from '../../../core/work.ts';
import type { Store } from '../../state/index.ts';
import type { Draft } from '../open/draft.ts';

export function createSecondTables({ attempt, change, exclusively, openTab, work }: Store) {
  /** The table whose use the user is being asked about. */
  const offered = signal<Draft>();

  function put(set: HeldOutSet, table: SecondTable | undefined): Promise<boolean> {
    const { secondTables, settings } = work.peek()!;
    const tables = Object.entries({ ...secondTables, [set]: table }).filter(([, one]) => one);
    const replaced = ([name]: [string, unknown]) => table && [set, `${set}Rows`].includes(name);
    return change({
      secondTables: tables.length > 0 ? Object.fromEntries(tables) : undefined,
      settings: Object.fromEntries(Object.entries(settings).filter((entry) => !replaced(entry))),
    });
  }

  const use = (set: HeldOutSet, { source, reading }: Draft) =>
    attempt(async () => {
      const first = work.peek()!.reading;
      const table = await exclusively((steps) =>
        steps('reading').second.resolved(source, reading, first),
      );
      if (await put(set, table)) openTab('accuracy');
    });

  return { offered, use, remove: (set: HeldOutSet) => put(set, undefined) };
}
