// Every change goes through `commit`: the controls show it at once, the tree follows, and a change
// that is refused or cancelled is taken back, so that the controls always describe the tree.

import { batch, computed, signal } from '@preact/signals';
import type { Settings } from '../../core/settings/definitions.ts';
import type { TableSource } from '../../core/table/types.ts';
import type { Choice, Path } from '../../core/tree/types.ts';
import type { View, Work } from '../../core/work.ts';
import type { ModelOutline } from '../../core/workbench/types.ts';
import { startingSettings } from './defaults.ts';
import { attempt, failure } from './messages.ts';
import { descend, originOf } from './origin.ts';
import { finalTree, lit, stage } from './shown.ts';
import { exclusively, read, type Subject, train, trained } from './trainer.ts';
import { view } from './view.ts';

interface History {
  past: Subject[];
  present?: Subject;
  future: Subject[];
  /** A change with the same key replaces the present, so that a drag is one step. */
  merge?: unknown;
}

const UNDO_LIMIT = 200;

const history = signal<History>({ past: [], future: [] });
/** The history of the tree on screen. */
let accepted = history.peek();
let lastTurn = 0;

export const work = computed(() => history.value.present?.work);
export const outline = computed(() => history.value.present?.outline);
/** Both what is on screen and what is on its way have a table. */
export const hasTable = computed(
  () => work.value !== undefined && trained.value?.fit !== undefined,
);
export const canUndo = computed(() => history.value.past.length > 0);
export const canRedo = computed(() => history.value.future.length > 0);

function after(present: Subject, merge?: unknown): History {
  const before = history.peek();
  const keep = before.present && (merge === undefined || merge !== before.merge);
  const past = keep ? [...before.past, before.present!].slice(-UNDO_LIMIT) : before.past;
  return { past, present, future: [], merge };
}

/** Runs a job that may leave the controls ahead of the tree, and takes them back if it fails. */
async function orRollBack(job: () => Promise<void>): Promise<void> {
  const turn = ++lastTurn;
  failure.value = undefined;
  try {
    await job();
  } catch (error) {
    const { present } = accepted;
    if (turn === lastTurn) {
      history.value = accepted;
      if (present) {
        void attempt(async () => {
          trained.value = await exclusively((steps) => train(steps, present));
        });
      }
    }
    throw error;
  }
}

function commit(next: History, nextView: (now: View) => View): Promise<void> {
  return orRollBack(async () => {
    history.value = next;
    const result = await exclusively((steps) => train(steps, next.present!));
    accepted = next;
    batch(() => {
      stage.value = undefined;
      lit.value = undefined;
      trained.value = result;
      view.value = nextView(view.peek());
    });
  });
}

const atFinishedTree = (now: View): View => ({ ...now, step: undefined });
/** What of a view still makes sense for another table. */
const afresh = ({ layout, digits, presenting }: View): View => ({ layout, digits, presenting });

export interface ChangeOptions {
  /** Changes in a row with the same key are undone together. */
  merge?: unknown;
  /** Applied together with the new tree. */
  view?: View;
}

/** Resolves to whether the change took effect; a refusal is shown in the alert. */
export function change(patch: Partial<Work>, options: ChangeOptions = {}): Promise<boolean> {
  if (patch.source) descend(patch.source, work.peek()!.source);
  const next = after({ work: { ...work.peek()!, ...patch } }, options.merge);
  return attempt(() => commit(next, (now) => ({ ...atFinishedTree(now), ...options.view })));
}

/** An undefined value hands a setting back to its preset. */
export function setSettings(patch: Partial<Settings>, options?: ChangeOptions): Promise<boolean> {
  const entries = Object.entries({ ...work.peek()!.settings, ...patch });
  const settings = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  return change({ settings }, options);
}

/** Replaces what the user decided at a node; undefined hands it back to the algorithm. */
export function setChoice(
  path: Path,
  choice: Omit<Choice, 'path'> | undefined,
  options?: ChangeOptions,
): Promise<boolean> {
  // A group of categories has many names, so two paths are also the same if their node is.
  const identity = (of: Path) => finalTree.peek().find(of) ?? JSON.stringify(of);
  const others = work.peek()!.choices.filter((other) => identity(other.path) !== identity(path));
  return change({ choices: choice ? [...others, { ...choice, path }] : others }, options);
}

function travel(next: History): Promise<boolean> {
  const [from, to] = [work.peek(), next.present?.work].map((of) => of && originOf(of.source));
  const sameTable = from === to;
  return attempt(() => commit(next, sameTable ? atFinishedTree : afresh));
}

export function undo(): void {
  const { past, present, future } = history.peek();
  if (past.length === 0) return;
  void travel({ past: past.slice(0, -1), present: past.at(-1), future: [present!, ...future] });
}

export function redo(): void {
  const { past, present, future } = history.peek();
  if (future.length === 0) return;
  void travel({ past: [...past, present!], present: future[0], future: future.slice(1) });
}

// The three ways to open something reject with a refusal, so that a dialog can show it in place.

export function openWork(next: Work, nextView?: View): Promise<void> {
  return commit(after({ work: next }), (now) => ({ ...afresh(now), ...nextView }));
}

export function openOutline(next: ModelOutline, nextView?: View): Promise<void> {
  return commit(after({ outline: next }), (now) => ({ ...afresh(now), ...nextView }));
}

/** Opens a table on the defaults that suit it, but for any `settings` given. */
export function openTable(
  source: TableSource,
  options: Partial<Pick<Work, 'reading' | 'settings' | 'classNames'>> & { view?: View } = {},
): Promise<void> {
  const { reading = {}, settings: given = {}, classNames = {} } = options;
  return orRollBack(async () => {
    const shape = await exclusively(async (steps) => {
      const key = await read(steps, { source, reading });
      return steps('reading').training.shapeOf(key, given);
    });
    const settings = { ...startingSettings(shape), ...given };
    const plan = { settings, recipes: [], classNames, choices: [] };
    await openWork({ source, reading, edits: [], ...plan }, options.view);
  });
}
