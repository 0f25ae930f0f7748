import type { Fit, Plan } from '../../core/workbench/types.ts';
import type { Context } from '../worker/context.ts';
import type { TreeId } from '../worker/holdings.ts';

const ORDER = ['id3', 'c45', 'cart'] as const;

/**
 * ID3, C4.5 and CART, each left to its own way of splitting, on the plan's rows, limits and pruning.
 * They are kept under `ids`, if given.
 */
export async function algorithms(
  { workbench, holdings, fitted, control }: Context,
  plan: Plan,
  ids: TreeId[] = [],
): Promise<Fit[]> {
  // A peer's preset may have set these, so the plan alone does not tell.
  const { prune, cp, cost, minSplit, minLeaf, maxDepth } = fitted.model.settings;
  const { like, criterion, branching, growth, ...shared } = plan.settings;
  const fits: Fit[] = [];
  for (const algorithm of ORDER) {
    const settings = { ...shared, prune, cp, cost, minSplit, minLeaf, maxDepth, algorithm };
    const onProgress = (done: number) => control.onProgress?.((fits.length + done) / ORDER.length);
    const other = await workbench.train(
      fitted.table,
      { ...plan, settings, choices: [] },
      { ...control, onProgress },
    );
    const id = ids[fits.length];
    if (id === undefined) other.dispose();
    else holdings.keepTree(id, other);
    fits.push(other.model);
  }
  return fits;
}
