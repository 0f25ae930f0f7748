// The making of a tree as one numbered run of moments: the bare root, each split, the grown tree,
// each pruning decision. A link stores the number, so it does not depend on what is on screen.

import { ROOT, type Tree } from '../tree/tree.ts';
import type { Explanation } from '../workbench/reasons.ts';
import { rowSets, type Scores, type Stage } from '../workbench/types.ts';
import type { Formatter } from './formatter.ts';
import { decisionSentence } from './pruning/evidence.ts';
import { verdict } from './ranking.ts';

export interface Moment {
  /** A `look` is the pause before a split, with the node's rows and candidates on show. */
  kind: 'start' | 'look' | 'split' | 'grown' | 'decision';
  stage: Stage;
  /** The node that the moment is about. */
  node: number;
}

export interface PassedOver {
  splits: number;
  cuts: number;
}

export class Replay {
  /** The step at which growth is over and pruning begins. */
  readonly grownAt: number;
  readonly length: number;
  /** Subtrees that were collapsed before pre-pruning began, and that it never shows. */
  private readonly unasked: number = 0;

  /** Pre-pruning decides as it grows, so its decisions are the whole story. */
  constructor(
    private readonly tree: Tree,
    private readonly prePruned: boolean,
  ) {
    this.grownAt = prePruned ? 0 : tree.data.splitOrder.length + 1;
    this.length = this.grownAt + (prePruned || tree.decisionCount > 0 ? tree.decisionCount + 1 : 0);
    const collapsed = (at: number) =>
      at < tree.decisionCount && tree.decision(at).kind === 'collapse';
    while (prePruned && collapsed(this.unasked)) this.unasked++;
  }

  /** Undefined past the end, where the finished tree is shown. */
  moment(step: number): Moment | undefined {
    if (step < 0 || step >= this.length) return undefined;
    const { splitOrder, decisions } = this.tree.data;
    if (step < this.grownAt) {
      const node = splitOrder[step - 1] ?? ROOT;
      return { kind: step === 0 ? 'start' : 'split', stage: { splits: step }, node };
    }
    const made = step - this.grownAt;
    if (made > this.unasked) {
      return { kind: 'decision', stage: { decisions: made }, node: decisions.node[made - 1]! };
    }
    const kind = this.prePruned ? 'start' : 'grown';
    return { kind, stage: { decisions: this.unasked }, node: ROOT };
  }

  /** How a step begins where there is time to dwell on it. */
  opening(step: number): Moment | undefined {
    const moment = this.moment(step);
    if (moment?.kind !== 'split') return moment;
    return { ...moment, kind: 'look', stage: { splits: step - 1 } };
  }

  /** What happened between two steps, where those between them are not shown. */
  passedOver(previous: number, step: number): PassedOver {
    const passed = { splits: 0, cuts: 0 };
    for (let at = previous + 1; at < Math.min(step, this.length); at++) {
      const { kind } = this.moment(at)!;
      const kept =
        kind === 'decision' && this.tree.decision(at - this.grownAt - 1).verdict === 'keep';
      if (kind === 'split' || (kept && this.prePruned)) passed.splits++;
      else if (kind === 'decision' && !kept && !this.prePruned) passed.cuts++;
    }
    return passed;
  }

  /** The steps about nodes that pass `shown`, ascending. */
  steps(shown: (node: number) => boolean): number[] {
    const steps: number[] = [];
    for (let step = 0; step < this.length; step++) {
      const repeatsStart = step > 0 && step <= this.unasked;
      if (!repeatsStart && shown(this.moment(step)!.node)) steps.push(step);
    }
    return steps;
  }
}

/** `9 leaves, training accuracy 17/17 = 100%` */
export function summary(leaves: number, scores: Scores, formatter: Formatter): string {
  const { sentences } = formatter.words;
  const named = rowSets.flatMap((set) => {
    const score = scores[set];
    if (!score) return [];
    const name = sentences.scoreOn(set, 'rmse' in score);
    const cost =
      'cost' in score && score.cost !== undefined ? formatter.weight(score.cost) : undefined;
    return { name, score: formatter.score(score), cost };
  });
  return sentences.summary(leaves, named);
}

/** The tree as it stands at a moment, with the reasons for its node if that has just split. */
export interface Scene {
  tree: Tree;
  scores: Scores;
  explanation?: Explanation;
  /** Since the step shown before it. */
  passedOver?: PassedOver;
}

function sentenceOn({ kind, stage, node }: Moment, scene: Scene, formatter: Formatter): string {
  const { replay, sentences } = formatter.words;
  const { tree, scores, explanation } = scene;
  const here = (sentence = '') => sentences.at(formatter.place(tree, node, 2), sentence);
  if (kind === 'start')
    return replay.start(formatter.weight(tree.weight(ROOT)), formatter.byWeight);
  if (kind === 'look')
    return here(replay.look(formatter.weight(tree.weight(node)), formatter.byWeight));
  if (kind === 'grown') return replay.grown(summary(tree.leaves(), scores, formatter));
  if ('decisions' in stage)
    return here(decisionSentence(formatter.tree.decision(stage.decisions - 1), formatter));
  return here(explanation && verdict(tree.node(node), explanation, formatter));
}

/** Unseen steps are owned up to, or a step that keeps its subtree would seem to lose leaves. */
export function caption(moment: Moment, scene: Scene, formatter: Formatter): string {
  const { replay, sentences } = formatter.words;
  const { splits = 0, cuts = 0 } = scene.passedOver ?? {};
  const unseen = splits + cuts > 0 && replay.passedOver(splits, cuts);
  return sentences.join([sentenceOn(moment, scene, formatter), unseen]);
}
