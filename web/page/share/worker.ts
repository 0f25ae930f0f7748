import { bareTable } from '../../core/document/bare.ts';
import {
  columnsBeyond,
  disclosed,
  type Extras,
  NO_EXTRAS,
} from '../../core/document/disclosure.ts';
import { predictTable } from '../../core/predict/index.ts';
import type { ModelOutline } from '../../core/workbench/types.ts';
import type { Context } from '../worker/context.ts';

export const bare = ({ fitted }: Context, edited: boolean) => bareTable(fitted.table, edited);

/** The tree as its receiver will have it. */
export function alone({ tree, workbench }: Context, extras: Extras) {
  const opened = workbench.open(disclosed(tree.model, extras, tree.table));
  opened.dispose();
  return opened.model;
}

/** How many of the table's rows an outline answers otherwise than the tree does. */
function rowsChanged({ tree, workbench }: Context, outline: ModelOutline) {
  if (!tree.table) return undefined;
  const other = workbench.open(outline);
  try {
    const before = tree.predict(tree.prepared.features).values;
    const after = predictTable(other, tree.table).predictions.values;
    const { rows } = tree.prepared;
    return { changed: rows.filter((row) => before[row] !== after[row]).length, of: rows.length };
  } finally {
    other.dispose();
  }
}

/** What each extra would add to the tree as it goes without it; undefined where it has none. */
export function extrasOffered(context: Context, chosen: Extras) {
  const { model, table } = context.tree;
  const least = disclosed(model, NO_EXTRAS, table);
  const offer = (extra: keyof Extras) => {
    const [without, more] = [false, true].map((on) =>
      disclosed(model, { ...chosen, [extra]: on }, table),
    ) as [ModelOutline, ModelOutline];
    const adds =
      more.tree.nodes.length > without.tree.nodes.length ||
      (extra === 'surrogates' && more.tree.nodes.some(({ split }) => split?.surrogates.length));
    return adds ? { columns: columnsBeyond(without.schema, more.schema) } : undefined;
  };
  const surrogates = offer('surrogates');
  return {
    surrogates: surrogates && { ...surrogates, effect: rowsChanged(context, least) },
    ghosts: offer('ghosts'),
  };
}
