// What else bears on a node, besides the contest of its features.

import { type Block, paragraph } from '../../core/explain/blocks.ts';
import { decisionGrid, decisionSentence, decisionWorking } from '../../core/explain/leaves.ts';
import { missingValues } from '../../core/explain/missing.ts';
import { filterWorking, takenOf } from '../../core/explain/ranking.ts';
import { presenting } from '../state/index.ts';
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

export function Pruning({ subject: { node, voice } }: { subject: Subject }) {
  const { decision, cut } = node;
  if (!decision) return null;
  // A cut's sentence leads the panel, and a slide has it as its caption.
  const sentence = cut || presenting.value ? [] : [paragraph(decisionSentence(decision, voice))];
  const blocks = [...sentence, decisionGrid(decision, voice), ...decisionWorking(decision, voice)];
  return <Aside title={voice.words.why.pruning} blocks={blocks} />;
}

export function Missing({ subject: { tree, node, explanation, voice } }: { subject: Subject }) {
  if (!node.split) return null;
  const figures = node.raised ? undefined : takenOf(explanation)?.arithmetic;
  const blocks = missingValues(tree, node.split, figures, voice);
  return <Aside title={voice.words.why.missing} blocks={blocks} />;
}
