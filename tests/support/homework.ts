import { methodOf, tableSource, usualRows } from '../../web/core/homework/assignment.ts';
import { findVariants } from '../../web/core/homework/variants.ts';
import { prepare } from '../../web/core/table/index.ts';
import { sharedWorkbench, tableFrom } from './train.ts';

/** `from`: `{ theme }`, or `{ table }` with any source of a table. */
export async function homeworkOf(from, given, { count = 4, seed = 1, rows = 0 } = {}) {
  const { settings } = methodOf(given);
  const source = from.theme
    ? { language: 'en', ...from }
    : tableSource(prepare(await tableFrom(from.table), given), 'missing' in given, seed);
  return { source, settings, seed, count, rows: rows || usualRows(source, settings) };
}

export const variantsOf = async (homework) => findVariants(await sharedWorkbench(), homework);
