import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Block, paragraph } from '../../core/explain/blocks.ts';
import { decisionSentence, decisionWorking, leafReasons } from '../../core/explain/leaves.ts';
import { missingValues } from '../../core/explain/missing.ts';
import { filterWorking, takenOf, verdict } from '../../core/explain/ranking.ts';
import type { Candidate } from '../../core/workbench/reasons.ts';
import { fit, presenting, view, work } from '../state/index.ts';
import { Message } from '../ui/index.ts';
import { Blocks } from './blocks.tsx';
import { Ranking } from './ranking.tsx';
import { choiceAt, opened, type Subject, useSubject } from './state.ts';
import { Actions, Choices, Ties } from './take-over.tsx';
import { useDraft, Working } from './working.tsx';
import './why.css';

/** What happened at the node, in a sentence or two. */
function lead({ tree, node, explanation, voice }: Subject): string {
  const { sentences } = voice.words;
  const ghost = node.ghost && sentences.ghost;
  if (tree.isLeaf(node.id)) return sentences.join([ghost, leafReasons(node, voice)]);
  return sentences.join([
    ghost,
    node.raised ? sentences.raised : verdict(node, explanation, voice),
  ]);
}

function candidateShown({ explanation, key, node, stage }: Subject): Candidate | undefined {
  const scored = explanation.candidates.filter(({ arithmetic }) => arithmetic);
  const wanted = opened.value?.key === key ? opened.value.feature : undefined;
  const asked = scored.find(({ feature }) => feature === wanted);
  // Before its turn in a replay, a node shows only its own rows.
  if (node.stop === 'pure' || (stage && !node.split && !asked)) return undefined;
  return asked ?? takenOf(explanation) ?? scored[0];
}

function Aside({ title, blocks }: { title: string; blocks: Block[] }) {
  if (blocks.length === 0) return null;
  return (
    <section class="why-aside">
      <h3>{title}</h3>
      <Blocks blocks={blocks} />
    </section>
  );
}

function Asides({ subject }: { subject: Subject }) {
  const { tree, node, explanation, voice } = subject;
  const { why } = voice.words;
  const { decision, split } = node;
  const pruning = decision && [
    ...(node.cut ? [] : [paragraph(decisionSentence(decision, voice))]),
    ...decisionWorking(decision, voice),
  ];
  const figures = node.raised ? undefined : takenOf(explanation)?.arithmetic;
  return (
    <>
      <Aside
        title={why.filter}
        blocks={node.stop === 'pure' ? [] : filterWorking(explanation, voice)}
      />
      <Aside title={why.pruning} blocks={pruning ?? []} />
      <Aside title={why.missing} blocks={split ? missingValues(tree, split, figures, voice) : []} />
    </>
  );
}

/** Each node starts at the top of the panel; a lesson's page, at the arithmetic that it opens. */
function useScrollReset({ key, current }: Subject) {
  const panel = useRef<HTMLDivElement>(null);
  const { lesson } = view.value;
  useLayoutEffect(() => {
    const pointed = lesson && opened.peek()?.key === key;
    const working = pointed ? panel.current!.querySelector<HTMLElement>('.why-working') : null;
    panel.current!.parentElement!.scrollTop = working?.offsetTop ?? 0;
  }, [key, lesson, lesson && current]);
  return panel;
}

function Reasons({ subject }: { subject: Subject }) {
  const { node, explanation, voice } = subject;
  const open = candidateShown(subject);
  const draft = useDraft(subject, open);
  const panel = useScrollReset(subject);
  const editable = work.value && fit.value;
  const detailed = !presenting.value;
  const choicesFirst =
    choiceAt(subject) !== undefined ||
    voice.settings.growth === 'by-hand' ||
    Boolean(fit.value?.unusedChoices.length);
  const ranked = node.stop !== 'pure' && node.weight > 0 && explanation.candidates.length > 0;
  return (
    <div class={detailed ? 'why' : 'why on-slide'} aria-busy={!subject.current} ref={panel}>
      {detailed && <p class="why-lead">{lead(subject)}</p>}
      {editable && detailed && <Ties subject={subject} />}
      {editable && detailed && choicesFirst && <Choices />}
      {ranked && <Ranking subject={subject} open={open} />}
      <Working subject={subject} draft={draft} />
      {editable && !detailed && <Ties subject={subject} />}
      {detailed && <Asides subject={subject} />}
      {editable && detailed && !choicesFirst && <Choices />}
      {detailed && !fit.value && <Message>{voice.words.sentences.countsOnly}</Message>}
      {editable && detailed && <Actions subject={subject} open={open} draft={draft} />}
    </div>
  );
}

/** Why the selected node splits as it does, stopped, or was cut. */
export function WhyPanel() {
  const { subject, error } = useSubject();
  if (error) return <Message kind="warning" notice={error} />;
  return subject ? <Reasons subject={subject} /> : null;
}
