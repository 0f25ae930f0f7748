import { useLayoutEffect, useRef } from 'preact/hooks';
import { leafReasons } from '../../core/explain/leaves.ts';
import { takenOf, verdict } from '../../core/explain/ranking.ts';
import type { Candidate } from '../../core/workbench/reasons.ts';
import { fit, presenting, view } from '../state/index.ts';
import { Message } from '../ui/index.ts';
import { Filter, Missing, Pruning } from './asides.tsx';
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

const hasRivals = ({ node, explanation }: Subject) =>
  node.stop !== 'pure' && node.weight > 0 && explanation.candidates.length > 0;

/** At a cut, and while a replay prunes, the evidence matters more than the split. */
const aboutPruning = ({ node, stage }: Subject) =>
  node.decision !== undefined && (node.cut || (stage !== undefined && 'decisions' in stage));

function Reasons({ subject }: { subject: Subject }) {
  const { voice } = subject;
  const open = candidateShown(subject);
  const draft = useDraft(subject, open);
  const panel = useScrollReset(subject);
  const trained = fit.value;
  const choicesFirst =
    choiceAt(subject) !== undefined ||
    voice.settings.growth === 'by-hand' ||
    Boolean(trained?.unusedChoices.length);
  return (
    <div class="why" aria-busy={!subject.current} ref={panel}>
      <p class="why-lead">{lead(subject)}</p>
      {trained && <Ties subject={subject} />}
      {aboutPruning(subject) && <Pruning subject={subject} />}
      {trained && choicesFirst && <Choices />}
      {hasRivals(subject) && <Ranking subject={subject} open={open} />}
      <Working subject={subject} draft={draft} />
      {hasRivals(subject) && <Filter subject={subject} />}
      {!aboutPruning(subject) && <Pruning subject={subject} />}
      <Missing subject={subject} />
      {trained && !choicesFirst && <Choices />}
      {trained ? (
        <Actions subject={subject} open={open} draft={draft} />
      ) : (
        <Message>{voice.words.sentences.countsOnly}</Message>
      )}
    </div>
  );
}

/** Only the current calculation, in large type. */
function Slide({ subject }: { subject: Subject }) {
  const open = candidateShown(subject);
  const draft = useDraft(subject, open);
  return (
    <div class="why on-slide" aria-busy={!subject.current}>
      {aboutPruning(subject) ? (
        <Pruning subject={subject} />
      ) : (
        <>
          {hasRivals(subject) && <Ranking subject={subject} open={open} />}
          <Working subject={subject} draft={draft} />
        </>
      )}
      {fit.value && <Ties subject={subject} />}
    </div>
  );
}

/** Why the selected node splits as it does, stopped, or was cut. */
export function WhyPanel() {
  const { subject, error } = useSubject();
  if (error) return <Message kind="warning" notice={error} />;
  if (!subject) return null;
  return presenting.value ? <Slide subject={subject} /> : <Reasons subject={subject} />;
}
