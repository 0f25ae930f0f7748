import { useRef } from 'preact/hooks';
import { movedTo } from '../../core/explain/trials.ts';
import { lazy } from '../ui/index.ts';
import type { Draft } from './draft.ts';
import type { ExplainedNode } from './explained-node.ts';
import { Groupings } from './groupings.tsx';
import './search.css';
import { useAnswer } from '../state/index.ts';

const Thresholds = lazy(() => import('./thresholds.tsx').then((m) => m.Thresholds));

interface Props {
  explained: ExplainedNode;
  draft: Draft;
}

function FeatureSearch({ explained, draft }: Props) {
  const { node, stage, formatter, current } = explained;
  const { feature, test } = draft.wanted!;
  const { value } = useAnswer(
    (worker) => (current ? worker.bench.profile(node.id, feature!, stage) : undefined),
    [node, feature, current],
    explained.of,
  );
  // The chart stays while a regrown tree's is on its way, so that the panel does not jump.
  const kept = useRef(value);
  kept.current = value ?? kept.current;
  const profile = kept.current;
  if (profile?.type === 'numeric' && test.op !== 'in' && test.op !== 'oblique') {
    const onTry = (threshold: number) => draft.tryTest(movedTo(test, threshold));
    return <Thresholds {...{ profile, test, formatter, onTry }} feature={feature!} />;
  }
  if (profile?.type === 'categorical' && test.op === 'in') {
    const onTry = (groups: string[][]) => draft.tryTest({ op: 'in', groups });
    return <Groupings {...{ profile, formatter, onTry }} groups={test.groups} />;
  }
  return null;
}

/** All that the search tried for the open feature, where the rows are at hand. */
export function Search(props: Props) {
  const feature = props.draft.wanted?.feature ?? null;
  if (!props.explained.of.fit || feature === null) return null;
  return <FeatureSearch key={props.explained.key + feature} {...props} />;
}
