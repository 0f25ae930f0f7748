// Plays a student's progress through the steps of one tree.

import type { Choice } from '../tree/types.ts';
import type { Practice } from '../work.ts';
import { growingOrder, growingStep } from './growing.ts';
import { type Marked, mark } from './marking.ts';
import { prePruningSteps, pruningStep } from './pruning.ts';
import type { Answered } from './revision.ts';
import type { Ask, Progress, Reveal, Step, StepContext } from './types.ts';

export interface Reached {
  step: Step;
  /** As far as the first that is open. */
  lines: { key: string; ask: Ask; marked: Marked }[];
  over: boolean;
}

/** A tie that the student broke otherwise than the engine. */
export interface Tie {
  key: string;
  entries: string;
  choice: Choice;
}

export const prePrunes = ({ formatter }: StepContext, { part }: Practice) =>
  formatter.settings.prune === 'pre' && part !== 'growing';

function* stepsOf(context: StepContext, practice: Practice): Generator<Step> {
  if (prePrunes(context, practice)) return yield* prePruningSteps(context);
  for (const id of growingOrder(context)) yield growingStep(context, id);
  // Ties in a tree that was given are still the student's to break.
  if (practice.part || practice.node) context.settled.clear();
  const decisions = practice.part === 'growing' ? 0 : context.formatter.tree.decisionCount;
  for (let index = 0; index < decisions; index++) yield pruningStep(context, index);
}

/** One tree's steps, each made when it is first reached. */
export class Script {
  private readonly made: Step[] = [];
  private readonly rest: Generator<Step>;

  constructor(
    readonly context: StepContext,
    readonly practice: Practice,
  ) {
    this.rest = stepsOf(context, practice);
  }

  *steps(): Generator<Step> {
    yield* this.made;
    for (let next = this.rest.next(); !next.done; next = this.rest.next()) {
      this.made.push(next.value);
      yield next.value;
    }
  }
}

/** Stops at the step that the student is on, or at a tie that is yet to be followed. */
export function play(script: Script, progress: Progress, followed: Tie[]) {
  const { context, practice } = script;
  const only = practice.node && context.grown.find(practice.node);
  const reached: Reached[] = [];
  const reveals: Reveal[] = [];
  const answered: Answered[] = [];
  let earned = 0;
  for (const step of script.steps()) {
    const asked = (practice.part ?? step.part) === step.part && (only ?? step.node) === step.node;
    const left = !asked || step.key in progress;
    const lines: Reached['lines'] = [];
    const waiting = [...step.asks];
    for (let ask = waiting.shift(); ask; ask = waiting.shift()) {
      const key = `${step.key}/${ask.key}`;
      const marked = mark(ask, asked ? progress[key] : []);
      const choice = marked.picked?.follow;
      if (choice && !followed.some((tie) => tie.key === key)) {
        return { tie: { key, entries: JSON.stringify(progress[key]), choice } };
      }
      if (asked && key in progress) answered.push({ ask, marked, step: reached.length });
      // A step that was left stays so, though more arithmetic has been asked for since.
      if (marked.done || !left) lines.push({ key, ask, marked });
      if (!marked.done && !left) break;
      reveals.push(ask.reveals ?? {});
      if (ask.kind === 'choice') waiting.unshift(...(ask.sequel?.(marked.picked) ?? []));
    }
    const over = lines.every(({ marked }) => marked.done);
    if (over) reveals.push(...step.reveals);
    if (!asked) continue;
    reached.push({ step, lines, over });
    earned = reveals.length;
    if (!left) return { reached, reveals, answered, finished: false };
  }
  if (practice.node) reveals.length = earned;
  return { reached, reveals, answered, finished: true };
}
