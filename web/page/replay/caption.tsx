import { caption, summary } from '../../core/explain/replay.ts';
import { type Store, useAnswer, useFeature, useStore } from '../state/index.ts';
import { createVoice } from '../why/state.ts';
import { createPlayer } from './player.ts';

function atRest(store: Store): string {
  const { finalTree, model, presenting, replay, t } = store;
  const voice = store.feature(createVoice);
  const { steps } = store.feature(createPlayer);
  const {
    timeline,
    replay: sentences,
    sentences: { join },
  } = t.value.explain;
  const finished = sentences.finished(
    summary(finalTree.value.leaves(), model.value.scores, voice.value),
  );
  if (presenting.value) return finished;
  const partial = steps.value.length < replay.value!.length;
  return join([timeline.invitation, partial && timeline.visibleOnly]);
}

/** One sentence on the step that is shown. */
export function Caption() {
  const store = useStore();
  const { finalTree, moment, scores, shownStage, tree } = store;
  const voice = useFeature(createVoice);
  const now = moment.value;
  const arrived = now && shownStage.value === now.stage;
  const [scene, final, speaker] = [
    { tree: tree.value, scores: scores.value },
    finalTree.value,
    voice.value,
  ];
  const { value, latest } = useAnswer(
    async (worker) => {
      if (!arrived) return undefined;
      const explanation =
        now.kind === 'split' ? await worker.bench.explain(now.node, now.stage) : undefined;
      return caption(now, final, { ...scene, explanation }, speaker);
    },
    [now, arrived, speaker],
  );
  return (
    <p class={now ? 'replay-caption' : 'replay-caption at-rest'} aria-live={now ? 'polite' : 'off'}>
      {now ? (value ?? latest) : atRest(store)}
    </p>
  );
}
