// An exercise is a run of steps, each about one node, and a step is a run of questions. They hold
// their answers; a `Sheet` is the part of them that the student has earned.

import type { Block } from '../explain/blocks.ts';
import type { CheckableBy } from '../explain/check.ts';
import type { Formatter } from '../explain/formatter.ts';
import type { PracticeWords } from '../text/practice.ts';
import type { Tree } from '../tree/tree.ts';
import type { Choice } from '../tree/types.ts';
import type { Practice } from '../work.ts';
import type { Stage } from '../workbench/types.ts';
import type { FittedTree } from '../workbench/workbench.ts';

export type Topic = keyof PracticeWords['topics'];
export type Part = NonNullable<Practice['part']>;

/** What the tree may show once something is answered. Each is a node, but for `decisions`. */
export interface Reveal {
  split?: number;
  /** Its class or mean. */
  answer?: number;
  /** Its counts and impurity. */
  figures?: number;
  decisions?: number;
}

export interface Hint {
  text: string;
  /** The counts to work from, a line for each set of rows. */
  counts?: string[];
  /** In LaTeX. */
  formula?: string;
}

interface AnyAsk {
  /** Unique in its step, and the same at every level of arithmetic. */
  key: string;
  label: string;
  /** The heading that it shares with its neighbours. */
  group?: string;
  /** The feature that it is about. */
  column?: string;
  topic: Topic;
  hint: Hint;
  working(): Block[];
  reveals?: Reveal;
}

/** Its slips are sentences. */
export type WordedFigure = CheckableBy<string>;

export interface FigureAsk extends AnyAsk {
  kind: 'figure';
  figure: WordedFigure;
  printed: string;
  /** Shown, and not asked. */
  given: boolean;
  /** A count out of so many, which may also be typed as a share. */
  outOf?: number;
}

export interface Option {
  /** Holds nothing of the table, since it is stored. */
  id: string;
  label: string;
  classIndex?: number;
  /** Why it is wrong. Absent from every right option. */
  slip?: string;
  /** What makes the engine take a tied option that is not its own. */
  follow?: Choice;
}

export interface ChoiceAsk extends AnyAsk {
  kind: 'choice';
  options: Option[];
  /** Said once it is answered. */
  remark?: string;
  /** The questions that go on from the option that was picked. */
  sequel?(picked?: Option): Ask[];
}

export type Ask = FigureAsk | ChoiceAsk;

export interface Step {
  key: string;
  part: Part;
  node: number;
  title: string;
  /** The tree in which its node has its rows. */
  stage?: Stage;
  /** What has to be known to answer. */
  given: string[];
  formula?: Hint['formula'];
  /** It is judged on the validation rows. */
  validates?: boolean;
  asks: Ask[];
  /** Why the node came out as it did. */
  conclusion(): Block[];
  /** What the tree shows once it is over, besides what its questions revealed. */
  reveals: Reveal[];
}

/** What steps are made from. */
export interface StepContext {
  fitted: FittedTree;
  formatter: Formatter;
  words: PracticeWords;
  arithmetic: Practice['arithmetic'];
  /** The tree before any pruning, and its stage. */
  grown: Tree;
  stage: Stage;
  /** Nodes whose class has been asked, so that a tie there is broken only once. */
  settled: Set<number>;
}

/** By question, all that the student has entered, in order; and by step, that it was left. */
export type Progress = Record<string, string[]>;
