import { computed, signal } from '@preact/signals';
import type { ReadOptions } from '../../core/table/types.ts';
import type { Draft, OwnSource } from '../data/open/draft.ts';
import { openTab, originOf, trained } from '../state/index.ts';

export const mode = signal<'row' | 'table'>('row');

const trainedOn = computed(() => {
  const subject = trained.value?.subject;
  return subject?.work ? originOf(subject.work.source) : subject?.outline;
});
const chosen = signal<{ table: Draft; trainedOn: unknown }>();

/** The table to predict for. It stays while the tree is tuned, and goes with the tree's own table. */
export const source = computed(() =>
  chosen.value?.trainedOn === trainedOn.value ? chosen.value?.table : undefined,
);

export function predictFrom(source: OwnSource, reading: ReadOptions = {}): void {
  chosen.value = { table: { source, reading }, trainedOn: trainedOn.peek() };
  mode.value = 'table';
  openTab('predict');
}

export function forgetSource(): void {
  chosen.value = undefined;
}
