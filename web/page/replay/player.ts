// The position on the timeline is `view.step`; the store derives the tree and the selection from it.

import { batch, computed, effect, signal } from '@preact/signals';
import type { Replay } from '../../core/explain/replay.ts';
import type { Store } from '../state/index.ts';

/** A longer replay keeps to the nodes on screen. */
const MOST_STEPS = 80;
/** Milliseconds for a node's rows and candidates, and then for its split or cut. */
const BEATS = { look: 1400, act: 2400 };

export function createPlayer(store: Store) {
  const { replay, moment, dwelling, finalTree, view, setView, selected, selectedPath } = store;
  const step = computed(() => view.value.step);

  /** What is unfolded in the finished tree; the replay itself changes what is. */
  const unfolded = signal<{ of: Replay | undefined; nodes: ReadonlySet<number> }>();

  /** The steps on offer. One place past the last of them stands the finished tree. */
  const steps = computed(() => {
    const all = replay.value;
    if (!all) return [];
    if (all.length <= MOST_STEPS) return all.steps(() => true);
    const nodes = unfolded.value?.of === all ? unfolded.value.nodes : undefined;
    const final = finalTree.value;
    return all.steps((node) => (nodes ? nodes.has(node) : final.depth(node) < 3));
  });

  const position = computed(() => {
    const at = step.value;
    return moment.value ? steps.value.findLastIndex((one) => one <= at!) : steps.value.length;
  });

  /** Playing ends with the replay that it began on. */
  const started = signal<Replay>();
  const playing = computed(() => moment.value !== undefined && started.value === replay.value);

  function goToStep(next: number | undefined, { dwell = false, play = false } = {}): void {
    const follows = next !== undefined && next !== step.peek();
    batch(() => {
      setView({ step: next, selected: follows ? undefined : selectedPath.peek() });
      dwelling.value = dwell ? next : undefined;
      started.value = play && next !== undefined ? replay.peek() : undefined;
    });
  }

  /** Dwells on a node's candidates before it splits, unless they are on show already. */
  function advance(play: boolean): void {
    const next = moment.peek() ? steps.peek()[position.peek() + 1] : 0;
    const coming = next === undefined ? undefined : replay.peek()?.moment(next);
    const unseen = coming?.kind === 'split' && coming.node !== selected.peek();
    goToStep(next, { dwell: unseen && !store.reducedMotion.peek(), play });
  }

  const goTo = (place: number) => goToStep(steps.peek()[Math.max(0, place)]);

  function togglePlay(): void {
    if (moment.peek()) started.value = playing.peek() ? undefined : replay.peek();
    else goToStep(0, { play: true });
  }

  function endOpening(): void {
    dwelling.value = undefined;
  }

  // The clock, which presses the next step as a user would.
  effect(() => {
    const looking = moment.value?.kind === 'look';
    if (!looking && !playing.value) return;
    const timer = looking
      ? setTimeout(endOpening, BEATS.look)
      : setTimeout(advance, BEATS.act, true);
    return () => clearTimeout(timer);
  });

  return {
    ...{ steps, position, playing, goTo, togglePlay },
    /** From the finished tree it starts again. */
    stepOn: () => advance(false),
    stepBack: () => goTo(position.peek() - 1),
    keepTo(nodes: ReadonlySet<number>): void {
      unfolded.value = { of: replay.peek(), nodes };
    },
  };
}
