// The step that settles one node of the growing tree: stop or go on, the scores, the split.

import { type Block, paragraph } from '../explain/blocks.ts';
import { leafReasons } from '../explain/leaves.ts';
import { missingValues } from '../explain/missing.ts';
import { quantityName, rankingGrid, takenOf, verdict } from '../explain/ranking.ts';
import type { StopReason, TreeNode } from '../tree/types.ts';
import type { Explanation } from '../workbench/reasons.ts';
import { answerAsk, nodeKey } from './answers.ts';
import {
  type BestTrial,
  type Contender,
  contendersAt,
  isSameTest,
  toleranceAt,
  wins,
} from './contenders.ts';
import { comparedBy, scoreAsks } from './scores.ts';
import type { Ask, ChoiceAsk, Option, Step, StepContext } from './types.ts';

const MOST_NAMES = 5;
const MOST_RANKED = 40;
/** Only the scores can tell these. */
const AFTER_SCORES: (StopReason | undefined)[] = ['no-gain', 'min-gain'];

function stopAsk(context: StepContext, node: TreeNode, searched: boolean): ChoiceAsk {
  const { formatter, words } = context;
  const { stop } = node;
  const { stops } = formatter.words;
  const plain = stop === 'pure' || stop === 'empty' || stop === 'no-split';
  const reason = stop === 'pure' && !formatter.schema.classes ? 'constant' : stop;
  const goOn = plain ? words.slips.splitAnyway(stops[reason!](0)) : words.slips.pastLimit;
  return {
    kind: 'choice',
    key: 'stop',
    label: words.asks.stop,
    topic: 'stopping',
    hint: { text: words.hints.stop },
    working: () => [paragraph(searched ? words.working.goesOn : leafReasons(node, formatter))],
    options: [
      { id: 'on', label: words.options.goOn, slip: searched ? undefined : goOn },
      { id: 'stop', label: words.options.stop, slip: node.split && words.slips.stoppedEarly },
    ],
  };
}

function splitAsk(
  context: StepContext,
  node: TreeNode,
  why: Explanation,
  all: Contender[],
): ChoiceAsk {
  const { formatter, words, grown } = context;
  const [quantity] = comparedBy(context, all).slice(-1);
  const tolerance = toleranceAt(context, why);
  const figures = all.map(({ best }) => best[0]!.arithmetic);
  const least = Math.min(...figures.map(({ score }) => score));
  const most = Math.max(...figures.map(({ score }) => score));
  const mostGain = Math.max(...figures.map(({ gain }) => gain));

  function slipOf(contender: Contender, trial: BestTrial): string | undefined {
    const { slips } = words;
    if (!node.split) return slips.gainsTooLittle;
    if (wins(contender, trial, all, tolerance)) return undefined;
    if (contender.candidate.standing === 'below-average') return slips.belowAverage;
    if (quantity === 'ratio' && trial.arithmetic.gain === mostGain) return slips.gainForRatio;
    if (formatter.figure(trial.arithmetic.score) === formatter.figure(most)) return slips.nearTie;
    if (trial.arithmetic.score > least) return slips.notBest;
    return quantity === 'remaining' ? slips.tookHighest : slips.tookLowest;
  }

  const splits = all.flatMap((contender) =>
    contender.best.map((trial): Option => {
      const { feature, test } = trial.question;
      const slip = slipOf(contender, trial);
      const split = trial === contender.best[0] ? { feature } : { feature, test };
      const own = slip || isSameTest(trial.question, node.split);
      return {
        id: `${contender.index}.${trial.id}`,
        label: formatter.candidate(feature, trial.question),
        slip,
        follow: own ? undefined : { path: grown.path(node.id), split },
      };
    }),
  );
  const tied = splits.flatMap(({ slip, label }) => (slip ? [] : label));
  const { sentences } = formatter.words;
  const filtered = why.averageGain !== undefined;
  const { minGain, zeroGain } = formatter.settings;
  const none = { id: 'none', label: words.options.noSplit };
  // Offered wherever it could be right, or its presence would say that it is.
  const uncertain = figures.some(({ knownShare, cuts }) => knownShare < 1 || cuts > 0);
  const mayStop = minGain !== null || zeroGain === 'stop' || uncertain || !node.split;
  return {
    kind: 'choice',
    key: 'split',
    label: words.asks.split,
    topic: 'split',
    hint: { text: words.hints.split(quantityName(quantity!, formatter), quantity!, filtered) },
    working: () => [
      rankingGrid(why, formatter, MOST_RANKED),
      paragraph(node.split ? verdict(node, why, formatter) : leafReasons(node, formatter)),
    ],
    remark: tied.length > 1 ? words.remarks.tie(sentences.names(tied, MOST_NAMES)) : undefined,
    options: mayStop
      ? [...splits, { ...none, slip: node.split && words.slips.gainsEnough }]
      : splits,
    reveals: node.split && { split: node.id, figures: node.id },
  };
}

/** A choice that came with the exercise, and that the algorithm would not have made. */
function isImposed({ formatter }: StepContext, node: TreeNode, split: ChoiceAsk): boolean {
  if (!node.chosen || !node.split) return false;
  const { maxDepth, minSplit } = formatter.settings;
  return (
    !split.options.some(({ slip, follow }) => !slip && !follow) ||
    node.impurity === 0 ||
    node.depth >= (maxDepth ?? Infinity) ||
    node.weight < (minSplit ?? 0) * formatter.rowWeight
  );
}

/** `inTurn`: nodes come in the order in which they grew, so a limit on leaves can be foreseen. */
export function growingStep(context: StepContext, id: number, inTurn = true): Step {
  const { fitted, formatter, words, grown, stage } = context;
  const node = grown.node(id);
  const key = `grow${nodeKey(grown, id)}`;
  const why = fitted.explain(id, stage);
  const all = node.split || AFTER_SCORES.includes(node.stop) ? contendersAt(context, id, why) : [];
  const split = all.length > 0 ? splitAsk(context, node, why, all) : undefined;
  const foreseen = inTurn && grown.leaves() === formatter.settings.maxLeaves;
  const imposed = node.split
    ? !split || isImposed(context, node, split)
    : node.stop === 'chosen' || (node.stop === 'max-leaves' && !foreseen);

  const asks: Ask[] = imposed ? [] : [stopAsk(context, node, split !== undefined)];
  if (split && !imposed) asks.push(...scoreAsks(context, id, why, all), split);
  if (!node.split && inTurn) asks.push(answerAsk(context, grown, id, words.asks.answer));

  const conclusion = (): Block[] => {
    if (!node.split) return [paragraph(leafReasons(node, formatter))];
    // The remark on a tie has said it, and without "comes first in the table".
    const said = split?.remark && !imposed ? [] : [paragraph(verdict(node, why, formatter))];
    return [...said, ...missingValues(grown, node.split, takenOf(why)?.arithmetic, formatter)];
  };
  return {
    ...{ key, node: id, stage, conclusion },
    title: formatter.place(grown, id),
    given: imposed ? [node.split ? words.given.split : words.given.leaf] : [],
    part: 'growing',
    asks,
    reveals: [node.split ? { split: id } : { answer: id }, { figures: id }],
  };
}

/** Depth first; or, under a limit on leaves, best first, with each leaf as soon as it is known. */
export function growingOrder({ grown, formatter }: StepContext): number[] {
  const all = [...grown.walk()];
  if (formatter.settings.maxLeaves === null) return all;
  const atOnce = (id: number) => grown.isLeaf(id) && grown.node(id).stop !== 'max-leaves';
  const splits = [...grown.data.splitOrder];
  return [
    ...new Set([...splits.flatMap((id) => [id, ...grown.children(id).filter(atOnce)]), ...all]),
  ];
}
