import { signal } from '@preact/signals';
import type { TableSource } from '../../core/table/types.ts';
import { openTab } from '../state/index.ts';

export const mode = signal<'row' | 'table'>('row');

/** The table to predict for. It stays while the tree is tuned. */
export const source = signal<TableSource>();

export function predictFrom(table: TableSource): void {
  source.value = table;
  mode.value = 'table';
  openTab('predict');
}
