// The position on the timeline is `view.step`; everything else about the replay follows from it.

import { computed, effect, signal } from '@preact/signals';
import { Replay } from '../../core/explain/replay.ts';
import {
  drawn,
  finalTree,
  fit,
  reducedMotion,
  select,
  setView,
  shownStage,
  stage,
  trained,
  view,
} from '../state/index.ts';

/** A longer replay keeps to the nodes on screen. */
const MOST_STEPS = 80;
/** Milliseconds for a node's rows and candidates, and then for its split or cut. */
const BEATS = { look: 1100, act: 2200 };

export const replay = computed(
  () => fit.value && new Replay(finalTree.value, fit.value.settings.prune === 'pre'),
);

const step = computed(() => view.value.step);
export const moment = computed(() =>
  step.value === undefined ? undefined : replay.value?.moment(step.value),
);

/** What was unfolded in the finished tree; the replay itself changes what is. */
const unfolded = signal<{ of: Replay; nodes: ReadonlySet<number> }>();

/** The steps on offer. One place past the last of them stands the finished tree. */
export const steps = computed(() => {
  const all = replay.value;
  if (!all) return [];
  if (all.length <= MOST_STEPS) return all.steps(() => true);
  const nodes = unfolded.value?.of === all ? unfolded.value.nodes : undefined;
  const final = finalTree.value;
  return all.steps((node) => (nodes ? nodes.has(node) : final.depth(node) < 3));
});

export const position = computed(() => {
  const at = step.value;
  return moment.value ? steps.value.findLastIndex((one) => one <= at!) : steps.value.length;
});

export const playing = signal(false);

/** The selection follows a step once that step's tree has arrived. */
let following = false;

export function goToStep(next: number | undefined): void {
  following = next !== undefined && next !== step.peek();
  setView({ step: next });
}

export function goTo(place: number): void {
  playing.value = false;
  goToStep(steps.peek()[Math.max(0, place)]);
}

export function togglePlay(): void {
  if (!playing.peek() && !moment.peek()) goToStep(0);
  playing.value = !playing.peek();
}

effect(() => {
  stage.value = moment.value?.stage;
});

effect(() => {
  const now = moment.value;
  if (!now || shownStage.value !== now.stage || !following) return;
  following = false;
  select(now.node);
});

effect(() => {
  const [of, nodes] = [replay.value, drawn.value];
  if (of && nodes && !moment.value && !shownStage.value) unfolded.value = { of, nodes };
});

effect(() => {
  void trained.value;
  playing.value = false;
});

// Playing looks at the next node before it splits or cuts it.
effect(() => {
  if (!playing.value) return;
  if (!moment.value) {
    playing.value = false;
    return;
  }
  const next = steps.value[position.value + 1];
  const coming = next === undefined ? undefined : replay.value?.moment(next);
  const lookFirst = coming?.kind === 'split' && !reducedMotion.value;
  const look = lookFirst && setTimeout(() => select(coming.node), BEATS.act);
  const act = setTimeout(() => goToStep(next), BEATS.act + (lookFirst ? BEATS.look : 0));
  return () => {
    if (look) clearTimeout(look);
    clearTimeout(act);
  };
});
