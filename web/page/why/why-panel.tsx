import { useLayoutEffect, useRef } from 'preact/hooks';
import { leafReasons } from '../../core/explain/leaves.ts';
import { rowsBeforeRaising } from '../../core/explain/pruning/raising.ts';
import { verdict } from '../../core/explain/ranking.ts';
import { Message } from '../ui/index.ts';
import { Filter, Missing, Pruning } from './asides.tsx';
import { useDraft } from './draft.ts';
import {
  aboutPruning,
  candidateShown,
  choiceAt,
  type ExplainedNode,
  hasRivals,
  useExplainedNode,
  type WhyProps,
} from './explained-node.ts';
import { Ranking } from './ranking.tsx';
import { Actions, Choices, ClassTies, FeatureTies } from './take-over.tsx';
import { Working } from './working.tsx';
import './why.css';
import { useStore } from '../state/index.ts';

/** What happened at the node, in a sentence or two. */
function lead({ tree, node, explanation, formatter }: ExplainedNode): string {
  const { sentences } = formatter.words;
  const outcome = () => (node.raised ? sentences.raised : verdict(node, explanation, formatter));
  return sentences.join([
    node.ghost && sentences.ghost,
    tree.isLeaf(node.id) ? leafReasons(node, formatter) : outcome(),
    rowsBeforeRaising(node, explanation, formatter),
  ]);
}

/** Each node starts at the top of the panel, and a candidate that is opened comes into sight. */
function useScrolling({ key, current, opened, pointer }: ExplainedNode) {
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

function Reasons({ explained }: { explained: ExplainedNode }) {
  const { of, node, formatter } = explained;
  const open = candidateShown(explained);
  const draft = useDraft(explained, open);
  const panel = useScrolling(explained);
  const choices = of.work && explained.onChange && <Choices {...{ of, explained }} />;
  const choicesFirst =
    choiceAt(explained) !== undefined ||
    formatter.settings.growth === 'by-hand' ||
    Boolean(of.fit?.unusedChoices.length);
  return (
    <div class="why" aria-busy={!explained.current} ref={panel}>
      <p class="why-lead">{lead(explained)}</p>
      <ClassTies explained={explained} />
      {!node.cut && <FeatureTies explained={explained} />}
      {aboutPruning(explained) && <Pruning explained={explained} />}
      {choicesFirst && choices}
      {hasRivals(explained) && <Ranking explained={explained} open={open} />}
      {node.cut && <FeatureTies explained={explained} />}
      <Working explained={explained} draft={draft} />
      {hasRivals(explained) && <Filter explained={explained} />}
      {!aboutPruning(explained) && <Pruning explained={explained} />}
      <Missing explained={explained} />
      {!choicesFirst && choices}
      {of.work ? (
        explained.onChange && <Actions {...{ of, explained, open, draft }} />
      ) : (
        <Message>{formatter.words.sentences.countsOnly}</Message>
      )}
      {of.work?.settings.trees && <p class="help">{formatter.ensemble.takesNoChoices}</p>}
    </div>
  );
}

/** Why a node splits as it does, stopped, or was cut. */
export function WhyPanel(props: WhyProps) {
  const { explained, error } = useExplainedNode(props);
  if (error) return <Message kind="warning" notice={error} />;
  if (!explained) return null;
  return <Reasons explained={explained} />;
}
