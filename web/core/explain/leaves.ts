// Why a node is a leaf: growth stopped there, or pruning cut it.

import { orderOf } from '../table/order.ts';
import type { TreeNode } from '../tree/types.ts';
import { formatCutoff, formatRateBeside } from '../wording/cutoff.ts';
import { className } from '../wording/labels.ts';
import type { Formatter } from './formatter.ts';
import { decisionSentence } from './pruning/evidence.ts';
import { scaledRows } from './weighting.ts';

const MOST_CLASSES = 5;

function stopSentence(node: TreeNode, formatter: Formatter): string | undefined {
  const { stops } = formatter.words;
  // Midway through pre-pruning, a node that awaits its decision stands as a cut.
  if (node.cut)
    return node.decision ? decisionSentence(node.decision, formatter) : stops.undecided();
  if (!node.stop) return undefined;
  if (node.origin === 'optimal' && node.stop === 'chosen') {
    return formatter.optimal.leaf(formatter.search?.proved ?? false);
  }
  const { maxDepth, maxLeaves, minSplit, minLeaf, minGain } = formatter.settings;
  const limits = {
    'max-depth': maxDepth,
    'max-leaves': maxLeaves,
    'min-split': minSplit,
    'min-leaf': minLeaf,
    'min-gain': minGain,
  };
  const limit = node.stop in limits ? limits[node.stop as keyof typeof limits] : null;
  const reason = node.stop === 'pure' && !formatter.schema.classes ? 'constant' : node.stop;
  return stops[reason](limit ?? 0);
}

/** What a leaf answers, and why. */
function answerSentence(node: TreeNode, formatter: Formatter): string {
  const { sentences } = formatter.words;
  const answer = formatter.prediction(node);
  if (node.weight === 0) return sentences.answerOfParent(answer);
  if (node.cutoff) {
    const { positive, rate } = node.cutoff;
    const label = formatter.schema.classes![positive]!;
    return formatter.cutoffWords.answer(
      answer,
      className(formatter.schema, label),
      formatRateBeside(node.rates[positive]!, rate),
      formatCutoff(rate),
      node.prediction === label,
    );
  }
  if (node.stop === 'pure') return sentences.answerPure(answer);
  if (!formatter.schema.classes) return sentences.answerMean(answer);
  const { tree } = formatter;
  const atCost = tree.data.classCosts && formatter.tally(scaledRows(tree, node));
  if (node.tiedClasses.length === 0) {
    return atCost ? sentences.answerAtCost(answer, atCost) : sentences.answerMajority(answer);
  }
  const names = node.tiedClasses.map((label) => className(formatter.schema, label));
  const first = node.prediction === node.tiedClasses[0];
  const usual = orderOf(formatter.settings, formatter.schema.target) ? 'order' : 'table';
  return sentences.answerTied(
    answer,
    sentences.names(names, MOST_CLASSES),
    first ? usual : 'hand',
    atCost,
  );
}

export function leafReasons(node: TreeNode, formatter: Formatter): string {
  return formatter.words.sentences.join([
    stopSentence(node, formatter),
    answerSentence(node, formatter),
  ]);
}
