import { computed, signal } from '@preact/signals';
import type { Store, Trained } from '../state/index.ts';

export const modes = ['algorithms', 'best', 'resampled', 'forest', 'pinned'] as const;
type Mode = (typeof modes)[number];

export function createPin({ sourceId, release, setView, view }: Store) {
  /** A pinned tree does not travel, so neither does the mode that shows it. */
  const pinning = signal(false);
  const mode = computed(
    (): Mode => view.value.compare ?? (pinning.value ? 'pinned' : 'algorithms'),
  );
  const pinned = signal<Trained>();

  function setMode(next: Mode): void {
    pinning.value = next === 'pinned';
    const compare = next === 'pinned' || next === 'algorithms' ? undefined : next;
    if (compare !== view.peek().compare) setView({ compare });
  }

  /** Equal for two trees that were judged on the same rows of the same table. */
  function rowsKey({ work, model: { schema, settings, scores } }: Trained): string {
    const { test, testRows, validation, validationRows, seed } = settings;
    const table = work?.source.kind === 'sample' ? work.source.id : work && sourceId(work.source);
    const counts = Object.values(scores).map((score) => score?.rows);
    const partition = [test, testRows, validation, validationRows, seed, counts];
    const others = Object.values(work?.secondTables ?? {}).map(({ source }) => sourceId(source));
    return JSON.stringify([table, work?.edits, others, schema.target, partition]);
  }

  /** Sets a tree beside the page's own, and takes over the caller's hold on it. */
  function pinBeside(tree: Trained): void {
    const before = pinned.peek();
    pinned.value = tree;
    setMode('pinned');
    if (before) release(before);
  }

  return { mode, setMode, pinned, rowsKey, pinBeside };
}
