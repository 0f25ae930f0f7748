// The making of a tree as one numbered run of moments: the bare root, each split, the grown tree,
// each pruning decision. A link stores the number, so it does not depend on what is on screen.

import { ROOT, type Tree } from '../tree/tree.ts';
import type { Explanation } from '../workbench/reasons.ts';
import { rowSets, type Scores, type Stage } from '../workbench/types.ts';
import { decisionSentence } from './pruning.ts';
import { verdict } from './ranking.ts';
import type { Voice } from './voice.ts';

export interface Moment {
  /** A `look` is the pause before a split, with the node's rows and candidates on show. */
  kind: 'start' | 'look' | 'split' | 'grown' | 'decision';
  stage: Stage;
  /** The node that the moment is about. */
  node: number;
}

export class Replay {
  /** The step at which growth is over and pruning begins. */
  readonly grownAt: number;
  readonly length: number;

  /** Pre-pruning decides as it grows, so its decisions are the whole story. */
  constructor(
    private readonly tree: Tree,
    private readonly prePruned: boolean,
  ) {
    this.grownAt = prePruned ? 0 : tree.data.splitOrder.length + 1;
    this.length = this.grownAt + (prePruned || tree.decisionCount > 0 ? tree.decisionCount + 1 : 0);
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
    const kind = made > 0 ? 'decision' : this.prePruned ? 'start' : 'grown';
    return { kind, stage: { decisions: made }, node: decisions.node[made - 1] ?? ROOT };
  }

  /** How a step begins where there is time to dwell on it. */
  opening(step: number): Moment | undefined {
    const moment = this.moment(step);
    if (moment?.kind !== 'split') return moment;
    return { ...moment, kind: 'look', stage: { splits: step - 1 } };
  }

  /** The steps about nodes that pass `shown`, ascending. */
  steps(shown: (node: number) => boolean): number[] {
    const steps: number[] = [];
    for (let step = 0; step < this.length; step++) {
      if (shown(this.moment(step)!.node)) steps.push(step);
    }
    return steps;
  }
}

/** `9 leaves, training accuracy 17/17 = 100%` */
export function summary(leaves: number, scores: Scores, voice: Voice): string {
  const { sentences } = voice.words;
  const named = rowSets.flatMap((set) => {
    const score = scores[set];
    return score
      ? { name: sentences.scoreOn(set, 'rmse' in score), score: voice.score(score) }
      : [];
  });
  return sentences.summary(leaves, named);
}

/** The tree as it stands at a moment, with the reasons for its node if that has just split. */
export interface Scene {
  tree: Tree;
  scores: Scores;
  explanation?: Explanation;
}

export function caption({ kind, stage, node }: Moment, final: Tree, scene: Scene, voice: Voice) {
  const { replay, sentences } = voice.words;
  const { tree, scores, explanation } = scene;
  const here = (sentence = '') => sentences.at(voice.place(tree, node, 2), sentence);
  if (kind === 'start') return replay.start(voice.weight(tree.weight(ROOT)));
  if (kind === 'look') return here(replay.look(voice.weight(tree.weight(node))));
  if (kind === 'grown') return replay.grown(summary(tree.leaves(), scores, voice));
  if ('decisions' in stage)
    return here(decisionSentence(final.decision(stage.decisions - 1), voice));
  return here(explanation && verdict(tree.node(node), explanation, voice));
}
