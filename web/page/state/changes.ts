// Every change goes through `commit`: the controls show it at once, the tree follows, and a change
// that is refused or cancelled is taken back, so that the controls always describe the tree.

import { batch, computed, signal } from '@preact/signals';
import type { Settings } from '../../core/settings/definitions.ts';
import type { TableSource } from '../../core/table/types.ts';
import type { Choice, Path } from '../../core/tree/types.ts';
import type { View, Work } from '../../core/work.ts';
import type { ModelOutline } from '../../core/workbench/types.ts';
import { startingSettings } from './defaults.ts';
import { type History, pushed, redone, undone } from './history.ts';
import type { Messages } from './messages.ts';
import type { ShownState } from './shown.ts';
import type { Trainer } from './trainer.ts';
import { type Input, withChoice } from './trees.ts';
import type { ViewState } from './view.ts';

export interface ChangeOptions {
  /** Changes in a row with the same key are undone together. */
  merge?: unknown;
  /** Applied together with the new tree. */
  view?: View;
  /** The algorithm that the user picks by this change, which outlasts a change of table. */
  picked?: Settings['algorithm'];
}

type Step = Input & Pick<ChangeOptions, 'picked'>;
type TableOptions = Partial<Pick<Work, 'reading' | 'settings' | 'classNames'>> & { view?: View };

/** What of a view still makes sense for another table. */
const afresh = ({ layout, digits, presenting }: View): View => ({ layout, digits, presenting });

export function createChanges(
  { trained, exclusively, read, train, adopt }: Trainer,
  { finalTree, selectedPath, lit }: ShownState,
  { view }: ViewState,
  { attempt, failure }: Messages,
) {
  const history = signal<History<Step>>({ past: [], future: [] });
  /** The history of the tree on screen. */
  let accepted = history.peek();
  let lastTurn = 0;
  const origins = new WeakMap<TableSource, TableSource>();

  /** What the controls show, which is ahead of the tree while that trains. */
  const work = computed(() => history.value.present?.work);

  /** A drawing is a new source at every stroke, and is still the same table to the user. */
  const originOf = (source: TableSource) => origins.get(source) ?? source;

  function after(input: Input, { merge, picked }: ChangeOptions = {}): History<Step> {
    const before = history.peek();
    return pushed(before, { ...input, picked: picked ?? before.present?.picked }, merge);
  }

  /** Runs a job that may leave the controls ahead of the tree, and takes them back if it fails. */
  async function orRollBack(job: () => Promise<void>): Promise<void> {
    const turn = ++lastTurn;
    failure.value = undefined;
    try {
      await job();
    } catch (error) {
      if (turn === lastTurn) history.value = accepted;
      throw error;
    }
  }

  function commit(next: History<Step>, nextView: (now: View) => View): Promise<void> {
    return orRollBack(async () => {
      history.value = next;
      const tree = await train(next.present!);
      accepted = next;
      batch(() => {
        view.value = nextView(view.peek());
        lit.value = undefined;
        adopt(tree);
      });
    });
  }

  const atFinishedTree = (now: View): View => ({
    ...now,
    selected: selectedPath.peek(),
    step: undefined,
  });

  /** Resolves to whether the change took effect; a refusal is shown in the alert. */
  function change(patch: Partial<Work>, options: ChangeOptions = {}): Promise<boolean> {
    if (patch.source) origins.set(patch.source, originOf(work.peek()!.source));
    const next = after({ work: { ...work.peek()!, ...patch } }, options);
    return attempt(() => commit(next, (now) => ({ ...atFinishedTree(now), ...options.view })));
  }

  /** An undefined value hands a setting back to its preset. */
  function setSettings(patch: Partial<Settings>, options?: ChangeOptions): Promise<boolean> {
    const entries = Object.entries({ ...work.peek()!.settings, ...patch });
    const settings = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    return change({ settings }, options);
  }

  function setChoice(
    path: Path,
    choice: Omit<Choice, 'path'> | undefined,
    options?: ChangeOptions,
  ) {
    const choices = withChoice(finalTree.peek(), work.peek()!.choices, path, choice);
    return change({ choices }, options);
  }

  async function travel(next: History<Step> | undefined): Promise<void> {
    if (!next) return;
    const [from, to] = [work.peek(), next.present?.work].map((of) => of && originOf(of.source));
    await attempt(() => commit(next, from === to ? atFinishedTree : afresh));
  }

  // The ways to open something reject with a refusal, so that a dialog can show it in place.

  const open = (input: Input, nextView?: View) =>
    commit(after(input), (now) => ({ ...afresh(now), ...nextView }));

  /** Opens a table on the defaults that suit it, but for any `settings` given. */
  function openTable(source: TableSource, options: TableOptions = {}): Promise<void> {
    const { reading = {}, settings: given = {}, classNames = {} } = options;
    return orRollBack(async () => {
      const shape = await exclusively(async (steps) => {
        const key = await read(steps, { source, reading });
        return steps('reading').training.shapeOf(key, given, source.kind !== 'sample');
      });
      const suited = startingSettings(shape, history.peek().present?.picked);
      const settings = { ...shape.columns, ...suited, ...given };
      const plan = { settings, recipes: [], classNames, choices: [] };
      await open({ work: { source, reading, edits: [], ...plan } }, options.view);
    });
  }

  return {
    work,
    /** Both what is on screen and what is on its way have a table. */
    hasTable: computed(() => work.value !== undefined && trained.value?.fit !== undefined),
    canUndo: computed(() => history.value.past.length > 0),
    canRedo: computed(() => history.value.future.length > 0),
    originOf,
    change,
    setSettings,
    setChoice,
    undo: () => travel(undone(history.peek())),
    redo: () => travel(redone(history.peek())),
    openWork: (next: Work, nextView?: View) => open({ work: next }, nextView),
    openOutline: (next: ModelOutline, nextView?: View) => open({ outline: next }, nextView),
    openTable,
  };
}
