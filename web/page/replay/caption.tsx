import { useRef } from 'preact/hooks';
import { caption, summary } from '../../core/explain/replay.ts';
import { type Store, useAnswer, useFeature, useStore } from '../state/index.ts';
import { createFormatter } from '../why/explained-node.ts';
import { createPlayer } from './player.ts';

function atRest(store: Store): string {
  const { finalTree, model, presenting, replay, t } = store;
  const formatter = store.feature(createFormatter);
  const { steps } = store.feature(createPlayer);
  const {
    timeline,
    replay: sentences,
    sentences: { join },
  } = t.value.explain;
  const finished = sentences.finished(
    summary(finalTree.value.leaves(), model.value.scores, formatter.value),
  );
  if (presenting.value) return finished;
  const partial = steps.value.length < replay.value!.steps(() => true).length;
  return join([timeline.invitation, partial && timeline.visibleOnly]);
}

/** One sentence on the step that is shown. */
export function Caption() {
  const store = useStore();
  const { moment, replay, scores, shownStage, tree, view } = store;
  const { steps, position } = useFeature(createPlayer);
  const formatter = useFeature(createFormatter).value;
  const now = moment.value;
  const arrived = now && shownStage.value === now.stage;
  const previous = steps.value[position.value - 1] ?? -1;
  const passedOver = now && replay.value?.passedOver(previous, view.value.step!);
  const scene = { tree: tree.value, scores: scores.value, passedOver };
  const { value } = useAnswer(
    async (worker) => {
      if (!arrived) return undefined;
      const explanation =
        now.kind === 'split' ? await worker.bench.explain(now.node, now.stage) : undefined;
      return caption(now, { ...scene, explanation }, formatter);
    },
    [now, arrived, formatter, previous],
  );
  // A sentence stays until the next is ready.
  const text = useRef('');
  text.current = now ? (value ?? text.current) : atRest(store);
  return (
    <p class={now ? 'replay-caption' : 'replay-caption at-rest'} aria-live={now ? 'polite' : 'off'}>
      {text.current}
    </p>
  );
}
