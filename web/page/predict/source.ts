import { computed, signal } from '@preact/signals';
import type { ReadOptions } from '../../core/table/types.ts';
import type { Draft, OwnSource } from '../data/open/draft.ts';
import type { Store } from '../state/index.ts';

export function createPredictSource({ openTab, originOf, trained }: Store) {
  const mode = signal<'row' | 'table'>('row');

  const trainedOn = computed(() => {
    const subject = trained.value;
    return subject?.work ? originOf(subject.work.source) : subject?.outline;
  });
  const chosen = signal<{ table: Draft; trainedOn: unknown }>();

  /** The table to predict for. It stays while the tree is tuned, and goes with the tree's own table. */
  const source = computed(() =>
    chosen.value?.trainedOn === trainedOn.value ? chosen.value?.table : undefined,
  );

  function predictFrom(source: OwnSource, reading: ReadOptions = {}): void {
    chosen.value = { table: { source, reading }, trainedOn: trainedOn.peek() };
    mode.value = 'table';
    openTab('predict');
  }

  function forgetSource(): void {
    chosen.value = undefined;
  }

  return { mode, source, predictFrom, forgetSource };
}
