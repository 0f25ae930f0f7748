import type { Fit, Plan } from '../../core/workbench/types.ts';
import type { Session } from '../worker/session.ts';

const ORDER = ['id3', 'c45', 'cart'] as const;

/** ID3, C4.5 and CART, each left to its own way of splitting, on the plan's rows, limits and pruning. */
export async function algorithms({ bench, control }: Session, plan: Plan): Promise<Fit[]> {
  // A peer's preset may have set these, so the plan alone does not tell.
  const { prune, cp, cost, minSplit, minLeaf, maxDepth } = bench.model.settings;
  const { like, criterion, branching, growth, ...shared } = plan.settings;
  const fits: Fit[] = [];
  for (const algorithm of ORDER) {
    const settings = { ...shared, prune, cp, cost, minSplit, minLeaf, maxDepth, algorithm };
    const onProgress = (done: number) => control.onProgress?.((fits.length + done) / ORDER.length);
    fits.push(
      await bench.trainAside({ ...plan, settings, choices: [] }, { ...control, onProgress }),
    );
  }
  return fits;
}
