// The tree on screen and the selection in it, derived from the page's tree and the view. Views mount
// only once there is a tree.

import { computed, effect, signal } from '@preact/signals';
import { sum } from 'd3-array';
import { type Moment, Replay } from '../../core/explain/replay.ts';
import { ROOT, Tree } from '../../core/tree/tree.ts';
import { rowSets } from '../../core/workbench/types.ts';
import type { Messages } from './messages.ts';
import type { Trainer } from './trainer.ts';
import { finished, nearest, type Shown, type Trained } from './trees.ts';
import type { ViewState } from './view.ts';

export function createShown(
  { trained, ask }: Trainer,
  { view, setView }: ViewState,
  { attempt }: Messages,
) {
  const model = computed(() => trained.value!.model);
  /** Undefined while a saved tree is open without its table. */
  const fit = computed(() => trained.value?.fit);
  const finalTree = computed(() => trained.value!.tree);

  const replay = computed(
    () => fit.value && new Replay(finalTree.value, fit.value.settings.prune === 'pre'),
  );
  const step = computed(() => view.value.step);
  /** The step that is still in its opening. */
  const dwelling = signal<number>();
  /** The moment of the replay that is wanted; undefined for the finished tree. */
  const moment = computed(() => {
    const at = step.value;
    if (at === undefined) return undefined;
    return at === dwelling.value ? replay.value?.opening(at) : replay.value?.moment(at);
  });

  /** The worker's last answer for a moment, which stays on screen until the next comes. */
  const fetched = signal<Shown & { moment: Moment }>();
  effect(() => {
    const [of, wanted] = [trained.value, moment.value];
    if (!of || !wanted) {
      fetched.value = undefined;
      return;
    }
    const controller = new AbortController();
    const { stage } = wanted;
    void attempt(async () => {
      const asking = { about: of, signal: controller.signal };
      const answer = await ask((worker) => worker.training.stage(stage), asking);
      fetched.value = { ...answer, of, stage, moment: wanted, tree: new Tree(answer.tree) };
    });
    return () => controller.abort();
  });
  const staged = computed(() =>
    moment.value && fetched.value?.of === trained.value ? fetched.value : undefined,
  );
  const whole = computed(() => finished(trained.value!));
  const shown = computed((): Shown => staged.value ?? whole.value);
  const tree = computed(() => shown.value.tree);

  const picked = computed(() => view.value.selected);
  /** Until a node is picked, the selection follows the replay. */
  const selected = computed(() =>
    picked.value ? nearest(tree.value, picked.value) : (staged.value?.moment.node ?? ROOT),
  );
  const selectedPath = computed(
    () => picked.value ?? (staged.value && tree.value.path(selected.value)),
  );

  return {
    ready: computed(() => trained.value !== undefined),
    model,
    fit,
    finalTree,
    /** Training and held-out rows together, but for those of second tables. */
    rowCount: computed(() => {
      const apart = trained.value!.work?.secondTables ?? {};
      const { scores } = model.value;
      return sum(rowSets, (set) =>
        set in apart ? 0 : (scores[set]?.tableRows ?? scores[set]?.rows),
      );
    }),
    /** The best tree is all one choice, and a forest's member grows by itself. */
    takesChoices: computed(() => !model.value.search && !model.value.settings.trees),
    replay,
    dwelling,
    moment,
    shown,
    tree,
    /** The stage that `tree` and `scores` show, which lags `moment` by one trip to the worker. */
    shownStage: computed(() => staged.value?.stage),
    scores: computed(() => shown.value.scores),
    dots: computed(() => shown.value.dots),
    selected,
    selectedPath,
    select: (id: number) => setView({ selected: tree.peek().path(id) }),
    /** A node of another tree, which the Why panel explains in the selection's place. */
    aside: signal<{ of: Trained; name: string; node: number }>(),
    /** Nodes to light up, such as the path of a prediction. */
    lit: signal<number[]>(),
  };
}

export type ShownState = ReturnType<typeof createShown>;
