import { useLayoutEffect, useRef } from 'preact/hooks';
import { leafReasons } from '../../core/explain/leaves.ts';
import { verdict } from '../../core/explain/ranking.ts';
import { Message } from '../ui/index.ts';
import { Filter, Missing, Pruning } from './asides.tsx';
import { useDraft } from './draft.ts';
import { Ranking } from './ranking.tsx';
import {
  aboutPruning,
  candidateShown,
  choiceAt,
  hasRivals,
  type Subject,
  useSubject,
  type WhyProps,
} from './state.ts';
import { Actions, Choices, ClassTies, FeatureTies } from './take-over.tsx';
import { Working } from './working.tsx';
import './why.css';
import { useStore } from '../state/index.ts';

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

/** Each node starts at the top of the panel, and a candidate that is opened comes into sight. */
function useScrolling({ key, current, opened, pointer }: Subject) {
  const { phone } = useStore();
  const panel = useRef<HTMLDivElement>(null);
  const feature = opened?.feature;
  const working = () => panel.current!.querySelector<HTMLElement>('.why-working');
  useLayoutEffect(() => {
    const pointed = pointer && feature !== undefined;
    panel.current!.parentElement!.scrollTop = (pointed && working()?.offsetTop) || 0;
  }, [key, pointer, pointer && current]);
  useLayoutEffect(() => {
    if (feature !== undefined && phone.peek()) working()?.scrollIntoView();
  }, [feature]);
  return panel;
}

function Reasons({ subject }: { subject: Subject }) {
  const { of, node, voice } = subject;
  const open = candidateShown(subject);
  const draft = useDraft(subject, open);
  const panel = useScrolling(subject);
  const choices = of.work && subject.onChange && <Choices {...{ of, subject }} />;
  const choicesFirst =
    choiceAt(subject) !== undefined ||
    voice.settings.growth === 'by-hand' ||
    Boolean(of.fit?.unusedChoices.length);
  return (
    <div class="why" aria-busy={!subject.current} ref={panel}>
      <p class="why-lead">{lead(subject)}</p>
      <ClassTies subject={subject} />
      {!node.cut && <FeatureTies subject={subject} />}
      {aboutPruning(subject) && <Pruning subject={subject} />}
      {choicesFirst && choices}
      {hasRivals(subject) && <Ranking subject={subject} open={open} />}
      {node.cut && <FeatureTies subject={subject} />}
      <Working subject={subject} draft={draft} />
      {hasRivals(subject) && <Filter subject={subject} />}
      {!aboutPruning(subject) && <Pruning subject={subject} />}
      <Missing subject={subject} />
      {!choicesFirst && choices}
      {of.work ? (
        subject.onChange && <Actions {...{ of, subject, open, draft }} />
      ) : (
        <Message>{voice.words.sentences.countsOnly}</Message>
      )}
    </div>
  );
}

/** Why a node splits as it does, stopped, or was cut. */
export function WhyPanel(props: WhyProps) {
  const { subject, error } = useSubject(props);
  if (error) return <Message kind="warning" notice={error} />;
  if (!subject) return null;
  return <Reasons subject={subject} />;
}
