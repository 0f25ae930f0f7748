import { useMemo } from 'preact/hooks';
import { neverAnswered } from '../../core/workbench/ranking.ts';
import { useStore } from '../state/index.ts';
import { lazy } from '../ui/index.ts';

const CutoffUnderTarget = lazy(() => import('./cutoff.tsx').then((m) => m.CutoffUnderTarget));

/** Shows only where a cut-off is in force, or is called for. */
export function CutoffSlot() {
  const tree = useStore().finalTree.value;
  const wanted = useMemo(() => (tree.data.positive ?? neverAnswered(tree)) !== undefined, [tree]);
  return wanted ? <CutoffUnderTarget /> : null;
}
