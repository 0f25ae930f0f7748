// Every change goes through `commit`: the controls show it at once, the tree follows, and a change
// that is refused or cancelled is taken back, so that the controls always describe the tree.

import { batch, computed, signal } from '@preact/signals';
import type { Settings } from '../../core/settings/definitions.ts';
import type { TableSource } from '../../core/table/types.ts';
import { notice } from '../../core/text/notice.ts';
import type { Choice, Path } from '../../core/tree/types.ts';
import type { View, Work } from '../../core/work.ts';
import type { ModelOutline } from '../../core/workbench/types.ts';
import { startingSettings } from './defaults.ts';
import { type History, pushed, redone, undone } from './history.ts';
import type { Messages, Remedy } from './messages.ts';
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

/** Stands for one thing that was opened, through all the changes made to it. */
export interface Project {
  /** It came in someone's link or file. */
  received?: boolean;
  /** It is a lesson's slide, which the lesson can bring back. */
  slide?: boolean;
}

/** A step of the undo history. */
export type Step = Input & Pick<ChangeOptions, 'picked'> & { project: Project; changed: boolean };

interface TableOptions extends Partial<Pick<Work, 'reading' | 'settings' | 'classNames'>> {
  view?: View;
  project?: Project;
}

/** Something on its way to the screen. */
interface Opening {
  project: Project;
  view?: View;
  again(): Promise<void>;
  /** Set while its table is read, when the controls still show the work before it. */
  reading?: Promise<unknown>;
}

/** What of a view still makes sense for another table. */
const afresh = ({ layout, digits, presenting }: View): View => ({ layout, digits, presenting });

/** A change of settings, such as another target, can take the user's own decisions with it. */
const dropsDecisions = (before: Work, after: Work) =>
  after.choices.length < before.choices.length ||
  Object.keys(after.classNames).length < Object.keys(before.classNames).length;

export function createChanges(
  { trained, exclusively, read, train, adopt }: Trainer,
  { finalTree, selectedPath, lit }: ShownState,
  { view }: ViewState,
  { attempt, failure, tell }: Messages,
) {
  const history = signal<History<Step>>({ past: [], future: [] });
  /** The history of the tree on screen. */
  const accepted = signal(history.peek());
  let lastTurn = 0;
  let opening: Opening | undefined;
  const origins = new WeakMap<TableSource, TableSource>();

  /** What the controls show, which is ahead of the tree while that trains. */
  const work = computed(() => history.value.present?.work);
  const shownStep = computed(() => accepted.value.present);

  /** A drawing is a new source at every stroke, and is still the same table to the user. */
  const originOf = (source: TableSource) => origins.get(source) ?? source;
  const tableOf = (step?: Step) => (step?.work ? originOf(step.work.source) : step?.outline);

  /** Runs a job that may leave the controls ahead of the tree, and takes them back if it fails. */
  async function orRollBack(job: () => Promise<void>, opens?: Opening): Promise<void> {
    const turn = ++lastTurn;
    opening = opens ?? opening;
    failure.value = undefined;
    try {
      await job();
    } catch (error) {
      if (turn === lastTurn) history.value = accepted.peek();
      throw error;
    } finally {
      if (turn === lastTurn) {
        if (opening && !opens && opening.project !== shownStep.peek()?.project) offer(opening);
        opening = undefined;
      }
    }
  }

  function offer({ again }: Opening): void {
    tell(notice('notOpened'), { label: (t) => t.storage.openNow, run: () => attempt(again) });
  }

  function viewFor(next: Step): View {
    const now = view.peek();
    // A change may have overtaken the opening that it builds on.
    if (next.project === opening?.project) return { ...afresh(now), ...opening.view };
    if (tableOf(next) !== tableOf(shownStep.peek())) return afresh(now);
    return { ...now, selected: selectedPath.peek(), step: undefined };
  }

  function commit(next: History<Step>, patch?: View, opens?: Opening): Promise<void> {
    return orRollBack(async () => {
      history.value = next;
      const tree = await train(next.present!);
      const present = { ...next.present!, ...(tree.work && { work: tree.work }) } as Step;
      const reached = tree.work === next.present!.work ? next : { ...next, present };
      batch(() => {
        view.value = { ...viewFor(next.present!), ...patch };
        if (history.peek() === next) history.value = reached;
        accepted.value = reached;
        lit.value = undefined;
        adopt(tree);
      });
    }, opens);
  }

  /** Resolves to whether the change took effect; a refusal is shown in the alert. */
  function change(patch: Partial<Work>, options: ChangeOptions = {}): Promise<boolean> {
    const before = history.peek().present!;
    const { merge, picked = before.picked } = options;
    if (patch.source) origins.set(patch.source, originOf(before.work!.source));
    const work = { ...before.work!, ...patch };
    const step = { work, picked, project: before.project, changed: true };
    return attempt(async () => {
      await commit(pushed(history.peek(), step, merge), options.view);
      if (patch.settings && dropsDecisions(before.work!, work)) {
        tell(notice('decisionsDropped'), undoing());
      }
    });
  }

  /** An undefined value hands a setting back to its preset. */
  async function setSettings(patch: Partial<Settings>, options?: ChangeOptions): Promise<boolean> {
    // An algorithm suits any table, so it waits for the one that is being read.
    if (options?.picked && opening?.reading) {
      await opening.reading;
      const pick = { algorithm: options.picked, criterion: undefined, branching: undefined };
      return setSettings(pick, options);
    }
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
    // Undoing what is still on its way is no accident.
    if (!opening?.reading) opening = undefined;
    await attempt(() => commit(next));
  }

  /** Goes back to before the latest step, even if others have followed it by then. */
  function undoing(): Remedy {
    const before = undone(history.peek())?.present;
    const run = () => {
      const back = undone(history.peek());
      return travel(back?.present === before ? back : before && pushed(history.peek(), before));
    };
    return { label: (t) => t.page.undo, run };
  }

  // The ways to open something reject with a refusal, so that a dialog can show it in place.

  function open(input: Input, view?: View, project: Project = {}): Promise<void> {
    const before = history.peek();
    const step = { ...input, picked: before.present?.picked, project, changed: false };
    const again = () => open(input, view, project);
    return commit(pushed(before, step), undefined, { project, view, again });
  }

  /** Opens a table on the defaults that suit it, but for any `settings` given. */
  function openTable(source: TableSource, options: TableOptions = {}): Promise<void> {
    const { reading = {}, settings: given = {}, classNames = {}, project = {} } = options;
    const opens: Opening = { project, again: () => openTable(source, options) };
    const opened = orRollBack(async () => {
      const shape = await exclusively(async (steps) => {
        const key = await read(steps, { source, reading });
        return steps('reading').training.shapeOf(key, given, source.kind !== 'sample');
      });
      const suited = startingSettings(shape, history.peek().present?.picked);
      const settings = { ...shape.columns, ...suited, ...given };
      const plan = { settings, recipes: [], classNames, choices: [] };
      await open({ work: { source, reading, edits: [], ...plan } }, options.view, project);
    }, opens);
    opens.reading = opened
      .catch(() => {})
      .then(() => {
        opens.reading = undefined;
      });
    return opened;
  }

  return {
    work,
    shownStep,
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
    undoing,
    openWork: (work: Work, view?: View, project?: Project) => open({ work }, view, project),
    openOutline: (outline: ModelOutline, view?: View, project?: Project) =>
      open({ outline }, view, project),
    openTable,
  };
}
