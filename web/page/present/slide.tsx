// What stands beside the tree on a slide: the current calculation, in large type.

import { fractionalWeights, scoreAndSteps, splitWorking } from '../../core/explain/arithmetic.ts';
import { type Block, paragraph } from '../../core/explain/blocks.ts';
import { nodeImpurity } from '../../core/explain/impurity.ts';
import { leafReasons } from '../../core/explain/leaves.ts';
import { filterWorking } from '../../core/explain/ranking.ts';
import type { SlidePart } from '../../core/lesson/types.ts';
import { SizeCurve } from '../accuracy/size-curve.tsx';
import { useSizes } from '../accuracy/use-sizes.ts';
import { lazy, Message } from '../ui/index.ts';
import { evidenceBlocks } from '../why/asides.tsx';
import { Blocks } from '../why/blocks.tsx';
import { useDraft } from '../why/draft.ts';
import {
  aboutPruning,
  candidateShown,
  type ExplainedNode,
  hasRivals,
  useExplainedNode,
} from '../why/explained-node.ts';
import { Ranking } from '../why/ranking.tsx';
import { Search } from '../why/search.tsx';
import { FeatureTies } from '../why/take-over.tsx';
import { useSelection } from '../why/use-selection.ts';
import '../why/why.css';
import { useAnswer, useStore } from '../state/index.ts';

type Part = SlidePart | 'score' | 'leaf';

const Accuracy = lazy(async () => (await import('../accuracy/accuracy-panel.tsx')).AccuracyPanel);

function usualParts(explained: ExplainedNode): Part[] {
  const { node } = explained;
  if (aboutPruning(explained)) return ['pruning'];
  if (!node.split && node.stop !== 'undecided') return ['leaf', 'impurity'];
  return ['ranking', candidateShown(explained) ? 'score' : 'impurity', 'search'];
}

function Rows({ explained: { of, node, stage, current } }: { explained: ExplainedNode }) {
  const { value: grid } = useAnswer(
    (worker) => (current ? worker.reasons.rowsOf(node.id, stage) : undefined),
    [node, current],
    of,
  );
  return <Blocks class="slide-rows" blocks={grid ? [grid] : []} />;
}

function Sizes() {
  const { model } = useStore();
  const { points, current, pick } = useSizes();
  const regression = !model.value.schema.classes;
  if (!points) return null;
  return <SizeCurve {...{ points, current, regression }} onPick={pick} height={360} />;
}

function Parts({ explained }: { explained: ExplainedNode }) {
  const { node, explanation, formatter, opened } = explained;
  const open = candidateShown(explained);
  const draft = useDraft(explained, open);
  const { question, figures } = draft.shown;

  function blocksOf(part: Exclude<Part, 'rows' | 'ranking' | 'search' | 'sizes'>): Block[] {
    if (part === 'pruning') return evidenceBlocks(explained);
    if (part === 'leaf') return [paragraph(leafReasons(node, formatter))];
    if (part === 'filter') return filterWorking(explanation, formatter);
    if (part === 'impurity') {
      return node.weight > 0 ? [nodeImpurity(formatter.measure, explanation.node, formatter)] : [];
    }
    if (!question || !figures || part === 'accuracy' || part === 'scores') return [];
    if (part === 'score') return scoreAndSteps(question, figures, formatter).score;
    if (part === 'weights') return fractionalWeights(question, figures, formatter);
    return splitWorking(question, figures, formatter, [part]);
  }

  function draw(part: Part, last: boolean) {
    if (part === 'rows') return <Rows key={part} explained={explained} />;
    if (part === 'sizes') return <Sizes key={part} />;
    if (part === 'search') {
      return question?.test.op !== 'in' && <Search key={part} {...{ explained, draft }} />;
    }
    if (part === 'ranking') {
      return (
        hasRivals(explained) && (
          <div key={part} class="stack">
            <Ranking {...{ explained, open }} />
            <FeatureTies explained={explained} />
          </div>
        )
      );
    }
    const blocks = blocksOf(part);
    const concluding = part === 'score' || (last && blocks.length === 1);
    return <Blocks key={part} class={concluding ? 'concluding' : ''} blocks={blocks} />;
  }

  const parts = opened?.parts ?? usualParts(explained);
  const last = parts.findLast((part) => part !== 'search' && part !== 'ranking');
  return (
    <div class="slide" aria-busy={!explained.current}>
      {parts.map((part) => draw(part, part === last))}
    </div>
  );
}

export function Slide() {
  const selection = useSelection();
  const { explained, error } = useExplainedNode(selection);
  if (selection.pointer?.parts?.includes('accuracy')) {
    return (
      <div class="slide-side slide-panel">
        <Accuracy />
      </div>
    );
  }
  return (
    <div class="slide-side">
      <Message kind="warning" notice={error} />
      {explained && !error && <Parts explained={explained} />}
    </div>
  );
}
