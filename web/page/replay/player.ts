// The position on the timeline is `view.step`; everything else about the replay follows from it.

import { batch, computed, effect, signal } from '@preact/signals';
import { Replay } from '../../core/explain/replay.ts';
import {
  drawn,
  finalTree,
  fit,
  reducedMotion,
  select,
  selected,
  setView,
  shownStage,
  stage,
  trained,
  view,
} from '../state/index.ts';
import { opened } from '../why/state.ts';

/** A longer replay keeps to the nodes on screen. */
const MOST_STEPS = 80;
/** Milliseconds for a node's rows and candidates, and then for its split or cut. */
const BEATS = { look: 1400, act: 2400 };

export const replay = computed(
  () => fit.value && new Replay(finalTree.value, fit.value.settings.prune === 'pre'),
);

const step = computed(() => view.value.step);
/** The step that is still in its opening. */
const opening = signal<number>();

export const moment = computed(() => {
  const at = step.value;
  if (at === undefined) return undefined;
  return at === opening.value ? replay.value?.opening(at) : replay.value?.moment(at);
});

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

function goToStep(next: number | undefined, { dwell = false } = {}): void {
  following = next !== undefined && next !== step.peek();
  batch(() => {
    opening.value = dwell ? next : undefined;
    opened.value = undefined;
    setView({ step: next });
  });
}

/** Dwells on a node's candidates before it splits, unless they are on show already. */
function advance(): void {
  const next = moment.peek() ? steps.peek()[position.peek() + 1] : 0;
  const coming = next === undefined ? undefined : replay.peek()?.moment(next);
  const unseen = coming?.kind === 'split' && coming.node !== selected.peek();
  goToStep(next, { dwell: unseen && !reducedMotion.peek() });
}

export function goTo(place: number): void {
  playing.value = false;
  goToStep(steps.peek()[Math.max(0, place)]);
}

/** From the finished tree it starts again. */
export function stepOn(): void {
  playing.value = false;
  advance();
}

export const stepBack = () => goTo(position.peek() - 1);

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

effect(() => {
  const now = moment.value;
  const after = (milliseconds: number, run: () => void) => {
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  };
  if (now?.kind === 'look') {
    return after(BEATS.look, () => {
      opening.value = undefined;
    });
  }
  if (!now) playing.value = false;
  return playing.value ? after(BEATS.act, advance) : undefined;
});
