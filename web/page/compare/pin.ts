import { signal } from '@preact/signals';
import type { Model } from '../../core/workbench/types.ts';
import { sourceId, trained } from '../state/trainer.ts';

export const modes = ['algorithms', 'pinned'] as const;
export const mode = signal<(typeof modes)[number]>('algorithms');
export const pinned = signal<{ model: Model; rows: string }>();

/** Equal for two trees that were judged on the same rows of the same table. */
export function rowsKey({ schema, settings, scores }: Model): string {
  const { work } = trained.value!.subject;
  const { test, testRows, validation, validationRows, seed } = settings;
  const table = work?.source.kind === 'sample' ? work.source.id : work && sourceId(work.source);
  const counts = Object.values(scores).map((score) => score?.rows);
  const partition = [test, testRows, validation, validationRows, seed, counts];
  return JSON.stringify([table, work?.edits, schema.target, partition]);
}

/** Sets a tree of the current table beside the current tree. */
export function pinBeside(model: Model): void {
  pinned.value = { model, rows: rowsKey(model) };
  mode.value = 'pinned';
}
