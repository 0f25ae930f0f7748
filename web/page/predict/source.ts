import { computed, signal } from '@preact/signals';
import type { OwnSource } from '../data/open/draft.ts';
import { openTab, trained } from '../state/index.ts';

export const mode = signal<'row' | 'table'>('row');

const trainedOn = computed(() => {
  const subject = trained.value?.subject;
  return subject?.work?.source ?? subject?.outline;
});
const chosen = signal<{ table: OwnSource; trainedOn: unknown }>();

/** The table to predict for. It stays while the tree is tuned, and goes with the tree's own table. */
export const source = computed(() =>
  chosen.value?.trainedOn === trainedOn.value ? chosen.value?.table : undefined,
);

export function predictFrom(table: OwnSource): void {
  chosen.value = { table, trainedOn: trainedOn.peek() };
  mode.value = 'table';
  openTab('predict');
}

export function forgetSource(): void {
  chosen.value = undefined;
}
