// What else bears on a node, besides the contest of its features.

import type { ComponentChildren } from 'preact';
import { type Block, paragraph } from '../../core/explain/blocks.ts';
import { missingValues } from '../../core/explain/missing.ts';
import { decisionGrid, decisionSentence } from '../../core/explain/pruning/evidence.ts';
import { isBeneathRaised } from '../../core/explain/pruning/raising.ts';
import {
  decisionChecks,
  decisionNotation,
  decisionWorking,
} from '../../core/explain/pruning/working.ts';
import { filterWorking, takenOf } from '../../core/explain/ranking.ts';
import { Blocks } from './blocks.tsx';
import { Check } from './check.tsx';
import type { ExplainedNode } from './explained-node.ts';

interface AsideProps {
  title: string;
  blocks: Block[];
  children?: ComponentChildren;
}

function Aside({ title, blocks, children }: AsideProps) {
  if (blocks.length === 0) return null;
  return (
    <section class="why-aside">
      <h3>{title}</h3>
      <Blocks blocks={blocks} />
      {children}
    </section>
  );
}

export function Filter({ explained: { explanation, formatter } }: { explained: ExplainedNode }) {
  const { why } = formatter.words;
  const working = filterWorking(explanation, formatter);
  const rule = paragraph(why.filterRule(formatter.settings.filterSlack));
  return <Aside title={why.filter} blocks={working.length > 0 ? [...working, rule] : []} />;
}

/** The figures that a decision weighed, and where they come from. */
export function evidenceBlocks({ node: { decision }, facts, formatter }: ExplainedNode): Block[] {
  if (!decision) return [];
  return [...decisionGrid(decision, formatter), ...decisionWorking(decision, facts, formatter)];
}

export function Pruning({ explained }: { explained: ExplainedNode }) {
  const { node, facts, key, formatter } = explained;
  if (!node.decision) return null;
  // A cut's sentence leads the panel.
  const sentence = node.cut ? [] : [paragraph(decisionSentence(node.decision, formatter))];
  const blocks = [
    ...sentence,
    ...evidenceBlocks(explained),
    ...decisionNotation(node.decision, formatter),
  ];
  const figures = decisionChecks(node.decision, facts, formatter);
  return (
    <Aside title={formatter.words.why.pruning} blocks={blocks}>
      {figures.length > 0 && (
        <Check key={key} title={formatter.words.check.pruningTitle} {...{ figures, formatter }} />
      )}
    </Aside>
  );
}

export function Missing({
  explained: { tree, node, explanation, formatter },
}: {
  explained: ExplainedNode;
}) {
  if (!node.split) return null;
  // Raising has since changed the shares.
  const figures =
    node.raised || isBeneathRaised(tree, node.id) ? undefined : takenOf(explanation)?.arithmetic;
  const blocks = missingValues(tree, node.split, figures, formatter);
  return <Aside title={formatter.words.why.missing} blocks={blocks} />;
}
