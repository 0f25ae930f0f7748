// The Data view's editing, in the worker.
import { cellsOfBlock } from '../../../core/table/block.ts';
import { spellingMerges } from '../../../core/table/edits.ts';
import { columnNamed } from '../../../core/table/table.ts';
import { categoriesOf } from '../../../core/table/values/convert.ts';
import type { Context } from '../../worker/context.ts';

const MOST_VALUES = 2000;

export const block = (_: Context, text: string, width: number) => cellsOfBlock(text, width);

export const merges = ({ fitted }: Context, column: string) =>
  spellingMerges(columnNamed(fitted.table.columns, column));

/** A column's commonest values, in alphabetical order, which brings spellings together. */
export function values({ fitted }: Context, name: string) {
  const column = columnNamed(fitted.table.columns, name);
  const { codes, levels } = categoriesOf({ ...column, type: 'categorical' });
  const all = levels.map((text) => ({ text, count: 0 }));
  for (const code of codes) if (code >= 0) all[code]!.count++;
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return all
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_VALUES)
    .sort((a, b) => compare(a.text, b.text));
}
