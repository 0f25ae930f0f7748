// What the map remembers while its tab is closed. None of it is part of the work.
import { computed, effect, signal } from '@preact/signals';
import { drawnPoints } from '../../core/map/drawn.ts';
import type { HeldValues, Plotted, Survey } from '../../core/map/survey.ts';
import type { Schema } from '../../core/table/types.ts';
import type { Tree } from '../../core/tree/tree.ts';
import type { Store } from '../state/index.ts';

export interface Plot extends Plotted {
  schema: Schema;
}

/** A survey with the tree that it is of, which for a moment may not be the page's. */
export interface Scene extends Survey, Plot {
  tree: Tree;
}

export const tools = ['paint', 'move', 'erase'] as const;

export function createMapState({ model, trained }: Store) {
  const tool = signal<(typeof tools)[number]>('paint');
  const brush = signal('A');

  const held = signal<HeldValues>(new Map());
  const pickedRow = signal<number>();

  /** A row stays picked for as long as its leaf is the selection. */
  const pickedPoint = ({ points }: Scene, selected: number) =>
    points.find(({ row, leaf }) => leaf === selected && row === pickedRow.value);

  const trainedWork = computed(() => trained.value?.work);
  const source = computed(() => trainedWork.value?.source);

  effect(() => {
    source.value;
    held.value = new Map();
    pickedRow.value = undefined;
  });

  /** The table is a drawing, and the tree treats it as one. */
  const drawing = computed(() => {
    const { features, classes } = model.value.schema;
    const numbers = features.filter(({ type }) => type === 'numeric').map(({ name }) => name);
    const plain = classes !== null && numbers.includes('x') && numbers.includes('y');
    return plain && !!trainedWork.value && drawnPoints(trainedWork.value) !== undefined;
  });

  return { tool, brush, held, pickedRow, pickedPoint, drawing };
}
