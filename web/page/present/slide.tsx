// What stands beside the tree on a slide: the current calculation, in large type.

import {
  fractionalWeights,
  nodeImpurity,
  scoreAndSteps,
  splitWorking,
} from '../../core/explain/arithmetic.ts';
import { type Block, paragraph } from '../../core/explain/blocks.ts';
import { leafReasons } from '../../core/explain/leaves.ts';
import { filterWorking } from '../../core/explain/ranking.ts';
import type { SlidePart } from '../../samples/lessons/types.ts';
import { SizeCurve } from '../accuracy/size-curve.tsx';
import { useSizes } from '../accuracy/use-sizes.ts';
import { Message } from '../ui/index.ts';
import { useEvidence } from '../why/asides.tsx';
import { Blocks } from '../why/blocks.tsx';
import { useDraft } from '../why/draft.ts';
import { Ranking } from '../why/ranking.tsx';
import { Search } from '../why/search.tsx';
import { aboutPruning, candidateShown, hasRivals, type Subject, useSubject } from '../why/state.ts';
import { FeatureTies } from '../why/take-over.tsx';
import { useSelection } from '../why/use-selection.ts';
import '../why/why.css';
import { useAnswer, useStore } from '../state/index.ts';

type Part = SlidePart | 'score' | 'leaf';

function usualParts(subject: Subject): Part[] {
  const { node } = subject;
  if (aboutPruning(subject)) return ['pruning'];
  if (!node.split && node.stop !== 'undecided') return ['leaf', 'impurity'];
  return ['ranking', candidateShown(subject) ? 'score' : 'impurity', 'search'];
}

function Rows({ subject: { of, node, stage, current } }: { subject: Subject }) {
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

function Parts({ subject }: { subject: Subject }) {
  const { node, explanation, voice, opened } = subject;
  const open = candidateShown(subject);
  const draft = useDraft(subject, open);
  const evidence = useEvidence(subject);
  const { question, figures } = draft.shown;

  function blocksOf(part: Exclude<Part, 'rows' | 'ranking' | 'search' | 'sizes'>): Block[] {
    if (part === 'pruning') return evidence;
    if (part === 'leaf') return [paragraph(leafReasons(node, voice))];
    if (part === 'filter') return filterWorking(explanation, voice);
    if (part === 'impurity') {
      return node.weight > 0 ? [nodeImpurity(voice.measure, explanation.node, voice)] : [];
    }
    if (!question || !figures) return [];
    if (part === 'score') return scoreAndSteps(question, figures, voice).score;
    if (part === 'weights') return fractionalWeights(question, figures, voice);
    return splitWorking(question, figures, voice, [part]);
  }

  function draw(part: Part, last: boolean) {
    if (part === 'rows') return <Rows key={part} subject={subject} />;
    if (part === 'sizes') return <Sizes key={part} />;
    if (part === 'search') {
      return question?.test.op !== 'in' && <Search key={part} {...{ subject, draft }} />;
    }
    if (part === 'ranking') {
      return (
        hasRivals(subject) && (
          <div key={part} class="stack">
            <Ranking {...{ subject, open }} />
            <FeatureTies subject={subject} />
          </div>
        )
      );
    }
    const blocks = blocksOf(part);
    const concluding = part === 'score' || (last && blocks.length === 1);
    return <Blocks key={part} class={concluding ? 'concluding' : ''} blocks={blocks} />;
  }

  const parts = opened?.parts ?? usualParts(subject);
  const last = parts.findLast((part) => part !== 'search' && part !== 'ranking');
  return (
    <div class="slide" aria-busy={!subject.current}>
      {parts.map((part) => draw(part, part === last))}
    </div>
  );
}

export function Slide() {
  const { subject, error } = useSubject(useSelection());
  return (
    <div class="slide-side">
      <Message kind="warning" notice={error} />
      {subject && !error && <Parts subject={subject} />}
    </div>
  );
}
