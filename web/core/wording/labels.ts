import type { Schema } from '../table/types.ts';
import type { Model } from '../workbench/types.ts';
import { formatQuantity } from './numbers.ts';

/** A class as people see it: its display name, if it has one. */
export function className({ classNames }: Pick<Schema, 'classNames'>, label: string): string {
  return Object.hasOwn(classNames, label) ? classNames[label]! : label;
}

/** A value of the engine's (a class's index, or a mean) as people see it. */
export function predictionText(schema: Schema, value: number): string {
  return schema.classes ? className(schema, schema.classes[value]!) : formatQuantity(value);
}

/** Whether the rows have weights that are no counts, so that sizes should not be called rows. */
export function isByWeight({ scores, tree }: Pick<Model, 'scores' | 'tree'>): boolean {
  const { rows, tableRows } = scores.train;
  return tableRows !== undefined && (!Number.isInteger(rows) || tree.rowWeight !== undefined);
}
