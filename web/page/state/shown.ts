// The tree on screen and the selection in it. Views mount only once there is a tree.

import { computed, effect, signal } from '@preact/signals';
import { sum } from 'd3-array';
import type { Dots } from '../../core/picture/dots.ts';
import { ROOT, Tree } from '../../core/tree/tree.ts';
import type { Path } from '../../core/tree/types.ts';
import type { Scores, Stage } from '../../core/workbench/types.ts';
import { attempt } from './messages.ts';
import { ask, type Trained, trained } from './trainer.ts';
import { setView, view } from './view.ts';

export const ready = computed(() => trained.value !== undefined);
export const model = computed(() => trained.value!.model);
/** Undefined while a saved tree is open without its table. */
export const fit = computed(() => trained.value?.fit);
export const finalTree = computed(() => new Tree(model.value.tree));

/** Training and held-out rows together. */
export const rowCount = computed(() =>
  sum(Object.values(model.value.scores), (score) => score?.rows),
);

/** The moment of the replay that is wanted; undefined for the finished tree. */
export const stage = signal<Stage>();

const fetched = signal<{ of: Trained; stage: Stage; tree: Tree; scores: Scores; dots?: Dots }>();
const staged = computed(() =>
  stage.value && fetched.value?.of === trained.value ? fetched.value : undefined,
);

effect(() => {
  const [of, wanted] = [trained.value, stage.value];
  if (!of?.fit || !wanted) {
    fetched.value = undefined;
    return;
  }
  const controller = new AbortController();
  void attempt(async () => {
    const answer = await ask((worker) => worker.training.stage(wanted), controller);
    fetched.value = { ...answer, of, stage: wanted, tree: new Tree(answer.tree) };
  });
  return () => controller.abort();
});

/** The stage that `tree` and `scores` show, which lags `stage` by one trip to the worker. */
export const shownStage = computed(() => staged.value?.stage);
export const tree = computed(() => staged.value?.tree ?? finalTree.value);
export const scores = computed(() => staged.value?.scores ?? model.value.scores);
export const dots = computed(() => (staged.value ?? trained.value)?.dots);

/** The nodes that are not folded away; undefined while the tree view is closed. */
export const drawn = signal<ReadonlySet<number>>();

/** The node that a path leads to or, where the tree has changed, the last one on the way. */
export function nearest(within: Tree, path: Path): number {
  const whole = within.find(path);
  if (whole !== undefined) return whole;
  let [reached, tooFar] = [0, path.length];
  let id = ROOT;
  while (tooFar - reached > 1) {
    const middle = (reached + tooFar) >> 1;
    const found = within.find(path.slice(0, middle));
    if (found === undefined) tooFar = middle;
    else [reached, id] = [middle, found];
  }
  return id;
}

const selectedPath = computed(() => view.value.selected);
export const selected = computed(() => nearest(tree.value, selectedPath.value ?? []));

export function select(id: number): void {
  setView({ selected: tree.peek().path(id) });
}

/** Nodes to light up, such as the path of a prediction. */
export const lit = signal<number[]>();
