// Why a node is a leaf: growth stopped there, or pruning cut it.

import type { Decision, TreeNode } from '../tree/types.ts';
import { className } from '../wording/labels.ts';
import { formatSignificant } from '../wording/numbers.ts';
import { type Equation, equation, type Grid } from './blocks.ts';
import { fraction, tex } from './latex.ts';
import type { Voice } from './voice.ts';

const MOST_CLASSES = 5;

function stopSentence(node: TreeNode, voice: Voice): string | undefined {
  const { stops } = voice.words;
  // Midway through pre-pruning, a node that awaits its decision stands as a cut.
  if (node.cut) return node.decision ? decisionSentence(node.decision, voice) : stops.undecided();
  if (!node.stop) return undefined;
  const { maxDepth, maxLeaves, minSplit, minLeaf, minGain } = voice.settings;
  const limits = {
    'max-depth': maxDepth,
    'max-leaves': maxLeaves,
    'min-split': minSplit,
    'min-leaf': minLeaf,
    'min-gain': minGain,
  };
  const limit = node.stop in limits ? limits[node.stop as keyof typeof limits] : null;
  const reason = node.stop === 'pure' && !voice.schema.classes ? 'constant' : node.stop;
  return stops[reason](limit ?? 0);
}

/** What a leaf answers, and why. */
function answerSentence(node: TreeNode, voice: Voice): string {
  const { sentences } = voice.words;
  const answer = voice.prediction(node);
  if (node.weight === 0) return sentences.answerOfParent(answer);
  if (node.stop === 'pure') return sentences.answerPure(answer);
  if (!voice.schema.classes) return sentences.answerMean(answer);
  if (node.tiedClasses.length === 0) return sentences.answerMajority(answer);
  const names = node.tiedClasses.map((label) => className(voice.schema, label));
  const first = node.prediction === node.tiedClasses[0];
  return sentences.answerTied(answer, sentences.names(names, MOST_CLASSES), first);
}

export function leafReasons(node: TreeNode, voice: Voice): string {
  return voice.words.sentences.join([stopSentence(node, voice), answerSentence(node, voice)]);
}

/** Costs and alphas are often far below the last decimal shown. */
export const small = (value: number, voice: Voice) => formatSignificant(value, voice.digits + 1);

/** The figures that a decision weighed, as text. */
function evidence(decision: Decision, voice: Voice) {
  const { kind, rows } = decision;
  const text = (value: number) => {
    if (kind === 'cost-complexity') return small(value, voice);
    if (kind === 'collapse') return voice.weight(value);
    return rows !== undefined && voice.schema.classes
      ? voice.rightOutOf(value, rows)
      : voice.figure(value);
  };
  return {
    leaf: text(decision.asLeaf),
    subtree: text(decision.asSubtree),
    raised: decision.asRaised === undefined ? undefined : text(decision.asRaised),
    alpha: small(decision.alpha ?? 0, voice),
    limit: voice.alpha === undefined ? undefined : small(voice.alpha, voice),
    equal: decision.asLeaf === decision.asSubtree,
    regression: !voice.schema.classes,
    slack: voice.settings.pruneSlack,
    verdict: decision.verdict,
  };
}

export function decisionSentence(decision: Decision, voice: Voice): string {
  return voice.words.decisions[decision.kind](evidence(decision, voice));
}

/** The same figures, one above the other. */
export function decisionGrid(decision: Decision, voice: Voice): Grid {
  const { weighed } = voice.words;
  const { subtree, raised, leaf, regression } = evidence(decision, voice);
  const { kind } = decision;
  const measure =
    kind === 'pre' || kind === 'reduced-error'
      ? voice.words.sentences.scoreOn('validation', regression)
      : weighed.by[kind];
  const options = [
    ['keep', subtree],
    ['raise', raised],
    ['cut', leaf],
  ] as const;
  return {
    kind: 'grid',
    head: [weighed.option, measure],
    rows: options.flatMap(([option, figure]) =>
      figure ? [[weighed[option] + (option === decision.verdict ? ' ✓' : ''), figure]] : [],
    ),
  };
}

/** The weakest link's alpha; the other kinds of decision only compare figures. */
export function decisionWorking(decision: Decision, voice: Voice): Equation[] {
  const { alpha, asLeaf, asSubtree } = decision;
  if (decision.kind !== 'cost-complexity' || !alpha) return [];
  const { leaf, subtree } = evidence(decision, voice);
  // A decision records the cost saved for each leaf given up, and so how many those were.
  const leaves = Math.round((asLeaf - asSubtree) / alpha) + 1;
  return [
    equation(
      voice.words.quantities.alpha,
      tex`\alpha`,
      [fraction('R(t) - R(T_t)', '|T_t| - 1'), fraction(`${leaf} - ${subtree}`, `${leaves} - 1`)],
      small(alpha, voice),
    ),
  ];
}
