// What else bears on a node, besides the contest of its features.

import { type Block, paragraph } from '../../core/explain/blocks.ts';
import { missingValues } from '../../core/explain/missing.ts';
import {
  decisionGrid,
  decisionNotation,
  decisionSentence,
  decisionWorking,
  witnessBlocks,
} from '../../core/explain/pruning.ts';
import { filterWorking, takenOf } from '../../core/explain/ranking.ts';
import { useAnswer } from '../state/index.ts';
import { Blocks } from './blocks.tsx';
import type { Subject } from './state.ts';

function Aside({ title, blocks }: { title: string; blocks: Block[] }) {
  if (blocks.length === 0) return null;
  return (
    <section class="why-aside">
      <h3>{title}</h3>
      <Blocks blocks={blocks} />
    </section>
  );
}

export function Filter({ subject: { explanation, voice } }: { subject: Subject }) {
  const { why } = voice.words;
  const working = filterWorking(explanation, voice);
  const rule = paragraph(why.filterRule(voice.settings.filterSlack));
  return <Aside title={why.filter} blocks={working.length > 0 ? [...working, rule] : []} />;
}

/** The figures that a decision weighed, and where they come from. */
export function useEvidence({ of, tree, node, stage, voice, current }: Subject): Block[] {
  const { decision } = node;
  const { value: rows } = useAnswer(
    (worker) => (decision && current ? worker.reasons.witnessesOf(decision, stage) : undefined),
    [node, current],
    of,
  );
  if (!decision) return [];
  return [
    decisionGrid(decision, voice),
    ...decisionWorking(tree, decision, voice),
    ...witnessBlocks(rows, tree.value(node.id), voice),
  ];
}

export function Pruning({ subject }: { subject: Subject }) {
  const { node, voice } = subject;
  const evidence = useEvidence(subject);
  if (!node.decision) return null;
  // A cut's sentence leads the panel.
  const sentence = node.cut ? [] : [paragraph(decisionSentence(node.decision, voice))];
  const blocks = [...sentence, ...evidence, ...decisionNotation(node.decision, voice)];
  return <Aside title={voice.words.why.pruning} blocks={blocks} />;
}

export function Missing({ subject: { tree, node, explanation, voice } }: { subject: Subject }) {
  if (!node.split) return null;
  const figures = node.raised ? undefined : takenOf(explanation)?.arithmetic;
  const blocks = missingValues(tree, node.split, figures, voice);
  return <Aside title={voice.words.why.missing} blocks={blocks} />;
}
