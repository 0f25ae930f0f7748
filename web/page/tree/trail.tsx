import './trail.css';
import type { Tree } from '../../core/tree/tree.ts';
import { conditionText, edgeCondition } from '../../core/wording/conditions.ts';
import { useStore } from '../state/index.ts';

interface Props {
  label: string;
  /** The tree's, where it is not the page's own. */
  name?: string;
  tree: Tree;
  id: number;
  onPick(id: number): void;
}

/** A deep node shows the root, a step that stands for the middle, and this many last ones. */
const LAST_STEPS = 3;

/** A breadcrumb of the conditions from the root to a node. */
export function Trail({ label, name, tree, id, onPick }: Props) {
  const { t } = useStore();
  const lineage = tree.lineage(id);
  const skipped = lineage.length - 1 - LAST_STEPS;
  const steps = skipped > 1 ? [0, ...lineage.slice(skipped)] : lineage;
  const textOf = (at: number, index: number) => {
    if (index === 0) return name ?? t.value.output.allRows;
    if (index === 1 && skipped > 1) return t.value.page.skippedSteps(skipped);
    return conditionText(edgeCondition(tree, at), 3);
  };
  return (
    <nav class="trail" aria-label={label}>
      {steps.map((at, index) => (
        <button key={at} type="button" aria-current={at === id} onClick={() => onPick(at)}>
          {textOf(at, index)}
        </button>
      ))}
    </nav>
  );
}
