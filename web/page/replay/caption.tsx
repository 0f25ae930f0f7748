import { caption, summary } from '../../core/explain/replay.ts';
import {
  finalTree,
  model,
  presenting,
  scores,
  shownStage,
  tree,
  useAnswer,
} from '../state/index.ts';
import { voice, words } from '../why/state.ts';
import { moment, replay, steps } from './player.ts';

function atRest(): string {
  const {
    timeline,
    replay: sentences,
    sentences: { join },
  } = words.value;
  const finished = sentences.finished(
    summary(finalTree.value.leaves(), model.value.scores, voice.value),
  );
  if (presenting.value) return finished;
  const partial = steps.value.length < replay.value!.length;
  return join([timeline.invitation, partial && timeline.visibleOnly]);
}

/** One sentence on the step that is shown. */
export function Caption() {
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
      {now ? (value ?? latest) : atRest()}
    </p>
  );
}
