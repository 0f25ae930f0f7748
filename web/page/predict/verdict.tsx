import { useEffect } from 'preact/hooks';
import { tellStep } from '../../core/predict/story.ts';
import { costRule } from '../../core/wording/costs.ts';
import { cutoffRule } from '../../core/wording/cutoff.ts';
import { predictionText } from '../../core/wording/labels.ts';
import { formatPercent, formatWeight } from '../../core/wording/numbers.ts';
import { countsText } from '../../core/wording/summaries.ts';
import { useStore } from '../state/index.ts';
import { ClassMark, Message } from '../ui/index.ts';
import { ClassShares } from './class-shares.tsx';
import type { row } from './worker.ts';

/** One row's prediction, and its way down the tree, which is lit for as long as this shows. */
export function Verdict({ answer }: { answer: ReturnType<typeof row> }) {
  const { finalTree, lit, model, setView, t } = useStore();
  const { value, end, probabilities, steps, notices } = answer;
  const { schema } = model.value;
  const { output } = t.value;
  const tree = finalTree.value;
  const node = tree.node(end);

  useEffect(() => {
    lit.value = tree.lineage(end);
    // The tree keeps the selected node unfolded and in view.
    setView({ selected: tree.path(end) });
    return () => {
      lit.value = undefined;
    };
  }, [tree, end]);

  const outvoted = probabilities.some((share) => share > probabilities[value]!);
  const cutoff = cutoffRule(tree.data, schema, t.value);
  const costs = outvoted && !cutoff && costRule(tree.data, schema, t.value);
  const evidence = output.predict.arrives(
    formatWeight(node.weight),
    countsText(node, schema, t.value),
  );
  return (
    <>
      <div class="predict-answer">
        <span class="caption">{output.predict.predicted(schema.target)}</span>
        <strong>
          {schema.classes && <ClassMark index={value} />} {predictionText(schema, value)}
        </strong>
        <ClassShares shares={probabilities} format={formatPercent} />
      </div>
      {cutoff && <p class="help">{cutoff}</p>}
      {costs && (
        <p class="help">
          {costs} {output.costs.outvotes}
        </p>
      )}
      {notices.map((notice, at) => (
        <Message key={at} kind="warning" notice={notice} />
      ))}
      <ol class="predict-steps" aria-label={output.predict.way}>
        {steps.map((step) => {
          const { branch, reason } = tellStep(tree, step, t.value);
          return (
            <li key={step.node}>
              <b>{branch}</b>
              {reason && <p class="help">{reason}</p>}
            </li>
          );
        })}
        <li>
          {!tree.isLeaf(end) && `${output.predict.stays} `}
          {node.weight > 0 ? evidence : output.predict.arrivesEmpty}
        </li>
      </ol>
    </>
  );
}
