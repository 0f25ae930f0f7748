// What the student sees of a step. It is plain data, and holds no answer that is still to be given.

import type { Block } from '../explain/blocks.ts';
import type { Choice, Path } from '../tree/types.ts';
import type { Marked, Verdict } from './marking.ts';
import { type Revision, wasUnaided } from './revision.ts';
import type { NodeTable } from './rows.ts';
import type { Scene } from './scene.ts';
import type { Ask, Hint, Option, Part, StepContext } from './types.ts';

export interface SheetLine extends Pick<Ask, 'kind' | 'label' | 'group' | 'column' | 'topic'> {
  /** Its place in the progress. */
  key: string;
  state: 'open' | 'given' | 'unaided' | 'aided';
  /** Once it is done. */
  value?: string;
  classIndex?: number;
  options?: (Pick<Option, 'id' | 'label' | 'classIndex'> & { tried: boolean })[];
  verdict?: Verdict;
  typed?: string;
  /** On the last answer. */
  feedback?: string;
  hint?: Hint;
  working?: Block[];
  /** The working was needed, and is not merely on offer. */
  worked: boolean;
}

export interface SheetStep {
  key: string;
  /** From 0. */
  number: number;
  part: Part;
  node: number;
  /** In the tree that was given. Absent where the student's own ties have led elsewhere. */
  path?: Path;
  title: string;
  given: string[];
  formula?: Hint['formula'];
  lines: SheetLine[];
  /** Once every line is done. */
  conclusion?: Block[];
}

export interface Sheet {
  rules: string[];
  /** The parts that these settings have. */
  parts: Part[];
  scene: Scene;
  /** Absent at the end. */
  step?: SheetStep;
  /** The steps that have been left behind. */
  passed: number;
  /** The node whose rows are listed, and its name. */
  place: { node: number; title: string };
  training: NodeTable;
  validation?: NodeTable;
  /** At the end. */
  revision?: Revision & { result?: string; choices: Choice[] };
}

function feedbackOn(
  { words, formatter }: StepContext,
  ask: Ask,
  marked: Marked,
): string | undefined {
  const { verdict, wrong, done } = marked;
  if (verdict === 'unreadable' && !done) return formatter.words.check.unreadable();
  if (verdict === 'coarse' && !done) return words.remarks.coarse;
  if (verdict === 'rounding') return words.remarks.rounding;
  if (verdict === 'right') return ask.kind === 'choice' ? ask.remark : undefined;
  const slips = verdict === 'wrong' ? wrong.at(-1)!.slips : undefined;
  return slips && (slips.length > 0 || !done) ? words.remarks.wrong(slips) : undefined;
}

/** `over`: the step is, so that one line's working can give no other line away. */
export function lineOf(context: StepContext, key: string, ask: Ask, marked: Marked, over: boolean) {
  const { kind, label, group, column, topic } = ask;
  const { done, verdict, typed, worked, picked } = marked;
  const given = kind === 'figure' && ask.given;
  const line: SheetLine = {
    ...{ key, kind, label, group, column, topic, verdict, typed, worked },
    state: !done ? 'open' : given ? 'given' : wasUnaided(marked) ? 'unaided' : 'aided',
    feedback: feedbackOn(context, ask, marked),
    hint: marked.hinted && !done ? ask.hint : undefined,
    working: worked || (over && kind === 'figure') ? ask.working() : undefined,
  };
  if (done) {
    const value = kind === 'figure' ? ask.printed : picked!.label;
    return { ...line, value, classIndex: picked?.classIndex };
  }
  if (kind === 'figure') return line;
  const options = ask.options.map(({ id, label, classIndex }) => ({
    ...{ id, label, classIndex },
    tried: marked.wrong.some((wrong) => wrong.typed === id),
  }));
  return { ...line, options };
}
