import { readingAlike, secondTableOf } from '../../../core/document/second-tables.ts';
import { readTable } from '../../../core/table/index.ts';
import { whyLeftOut } from '../../../core/table/roles.ts';
import { findColumn, inputsOf } from '../../../core/table/schema.ts';
import type { ReadOptions, TableSource } from '../../../core/table/types.ts';
import type { Context } from '../../worker/context.ts';

const LEAST_SHARED = 0.75;
const ROWS_SEEN = 200;

/** What a table is to the tree: one with most of its features and the answers, without them, or neither. */
export async function suitability(
  { tree, control }: Context,
  source: TableSource,
  reading: ReadOptions,
): Promise<'answered' | 'unanswered' | 'other'> {
  const { schema, settings } = tree.model;
  const table = await readTable(source, reading, control, { enoughRows: ROWS_SEEN, again: true });
  const filled = (name: string) => {
    const column = findColumn(table, name, schema);
    return column !== undefined && whyLeftOut(column)?.code !== 'emptyColumn';
  };
  const inputs = schema.features.flatMap(inputsOf);
  const shared = inputs.filter((name) => findColumn(table, name, schema));
  if (shared.length <= LEAST_SHARED * inputs.length) return 'other';
  const counted = settings.classCounts?.length && settings.classCounts.every(filled);
  return filled(schema.target) || counted ? 'answered' : 'unanswered';
}

/** The form in which work holds it. `first`: how the tree's own table is read. */
export async function resolved(
  { control }: Context,
  source: TableSource,
  own: ReadOptions,
  first: ReadOptions,
) {
  const reading = { ...readingAlike(first), ...own };
  return secondTableOf(source, reading, await readTable(source, reading, control));
}
