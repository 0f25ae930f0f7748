import { signal } from '@preact/signals';
import type { Store, Trained } from '../state/index.ts';

export const modes = ['algorithms', 'pinned'] as const;

export function createPin({ sourceId, release }: Store) {
  const mode = signal<(typeof modes)[number]>('algorithms');
  const pinned = signal<Trained>();

  /** Equal for two trees that were judged on the same rows of the same table. */
  function rowsKey({ work, model: { schema, settings, scores } }: Trained): string {
    const { test, testRows, validation, validationRows, seed } = settings;
    const table = work?.source.kind === 'sample' ? work.source.id : work && sourceId(work.source);
    const counts = Object.values(scores).map((score) => score?.rows);
    const partition = [test, testRows, validation, validationRows, seed, counts];
    return JSON.stringify([table, work?.edits, schema.target, partition]);
  }

  /** Sets a tree beside the page's own, and takes over the caller's hold on it. */
  function pinBeside(tree: Trained): void {
    const before = pinned.peek();
    pinned.value = tree;
    mode.value = 'pinned';
    if (before) release(before);
  }

  return { mode, pinned, rowsKey, pinBeside };
}
