// The candidates at a node, as the columns of a table and as a verdict.

import { featuresDrawn } from '../settings/forest.ts';
import type { TreeNode } from '../tree/types.ts';
import type { Arithmetic, Candidate, Explanation } from '../workbench/reasons.ts';
import { averageGain } from './arithmetic.ts';
import type { Equation, Grid } from './blocks.ts';
import { digitsFor } from './expression.ts';
import type { Formatter } from './formatter.ts';
import { comparesRemaining } from './impurity.ts';
import { lookAheadSentences } from './optimal.ts';
import { type NamedFigure, type Quantity, quantityOf, splitFigure } from './slips.ts';

const MOST_NAMES = 5;
const MOST_DRAWN = 8;
const TINY_SCORES = [0.01, 0.001];

/** The figures by which candidates are compared. The last is the score. */
export function rankedBy({ settings, measure }: Formatter): Quantity[] {
  if (settings.criterion === 'gain-ratio') return ['gain', 'splitInformation', 'ratio'];
  return comparesRemaining(measure) ? ['remaining', 'gain'] : ['gain'];
}

export function quantityName(quantity: Quantity, { words, measure }: Formatter): string {
  const name = words.quantities[quantity];
  return typeof name === 'string' ? name : name[measure];
}

/** What a student may have worked out for a split. */
export function splitChecks(figures: Arithmetic, formatter: Formatter): NamedFigure[] {
  const quantities = new Set<Quantity>(['impurity', 'remaining', ...rankedBy(formatter)]);
  return Array.from(quantities, (quantity) => ({
    name: quantityName(quantity, formatter),
    ...splitFigure(figures, quantity),
  }));
}

export const takenOf = ({ candidates }: Explanation) => candidates.find(({ taken }) => taken);

/** A test of the user's own stands beside the best that the search found for its feature. */
export const isOwnTest = (candidate: Candidate, { candidates }: Explanation) =>
  candidate.taken && candidates.some((one) => !one.taken && one.feature === candidate.feature);

export const bestOf = ({ candidates }: Explanation) =>
  candidates.filter(({ standing }) => standing === 'best');

/** Under a rare class every score is tiny, and takes more decimals to be told from the next. */
export function extraDigits({ candidates }: Explanation): number {
  const { score = 0, measure } = candidates[0]?.arithmetic ?? {};
  if (measure === 'variance' || score <= 0) return 0;
  return TINY_SCORES.filter((limit) => score < limit).length;
}

/** A word or two on how a candidate fared; nothing where it simply scored lower. */
export function standingOf(
  candidate: Candidate,
  explanation: Explanation,
  formatter: Formatter,
): string {
  const { standings } = formatter.words;
  if (candidate.taken) return standings.taken;
  if (candidate.standing === 'best' && bestOf(explanation).length > 1) return standings.tied;
  return standings[candidate.standing];
}

export function rankingGrid(explanation: Explanation, formatter: Formatter, most: number): Grid {
  const quantities = rankedBy(formatter);
  return {
    kind: 'grid',
    head: [
      formatter.words.sentences.feature,
      ...quantities.map((q) => quantityName(q, formatter)),
      formatter.words.sentences.outcome,
    ],
    rows: explanation.candidates.slice(0, most).map((candidate) => {
      const { feature, question, arithmetic } = candidate;
      return [
        formatter.candidate(feature, question),
        ...quantities.map((q) => (arithmetic ? formatter.figure(quantityOf(arithmetic, q)) : '–')),
        standingOf(candidate, explanation, formatter),
      ];
    }),
  };
}

/** The working of the average-gain filter, where it applies. */
export function filterWorking(explanation: Explanation, formatter: Formatter): Equation[] {
  const gains = explanation.candidates.flatMap(({ averaged, arithmetic }) =>
    averaged && arithmetic ? [arithmetic.gain] : [],
  );
  if (explanation.averageGain === undefined || gains.length === 0) return [];
  return [averageGain(gains, explanation.averageGain, formatter)];
}

/** Scores that differ do not print alike. */
function scoresApart(first: number, second: number, formatter: Formatter): string[] {
  const figures = [first, second].map(formatter.scoreFigure);
  const tied = Math.abs(first - second) <= formatter.settings.tolerance * Math.max(1, first);
  const extra = tied ? 0 : digitsFor(figures, (a, b) => a !== b);
  return figures.map((one) => one(extra).text);
}

function contest(
  node: TreeNode,
  explanation: Explanation,
  formatter: Formatter,
): string | undefined {
  const taken = takenOf(explanation);
  if (!taken?.arithmetic) return undefined;
  const { sentences } = formatter.words;
  const nameOf = ({ feature, question }: Candidate) => formatter.candidate(feature, question);
  const said = {
    name: nameOf(taken),
    criterion: formatter.scoreName,
    score: formatter.figure(taken.arithmetic.score),
  };
  if (node.origin === 'optimal') {
    return sentences.join(
      lookAheadSentences(formatter.candidate(taken.feature), explanation, formatter),
    );
  }
  if (explanation.fromCountsOnly) {
    const mixed = node.split?.missingWeight;
    return sentences.join([
      sentences.fromCounts(said),
      mixed ? sentences.countsIncludeMissing : '',
    ]);
  }
  const best = bestOf(explanation);
  if (best.length > 1 && best.includes(taken)) {
    const preferred = taken.feature !== null && formatter.settings.prefer?.includes(taken.feature);
    const by = node.chosen ? 'choice' : preferred ? 'preference' : 'order';
    const names = sentences.names(
      best.map(({ feature }) => formatter.candidate(feature)),
      MOST_NAMES,
    );
    return sentences.tie({ ...said, name: formatter.candidate(taken.feature) }, names, by);
  }
  if (node.chosen) {
    const rival = best.find((candidate) => candidate !== taken);
    if (!rival?.arithmetic) return sentences.chosen(said);
    const [own, theirs] = scoresApart(taken.arithmetic.score, rival.arithmetic.score, formatter);
    return sentences.chosenOver({ ...said, score: own! }, nameOf(rival), theirs!);
  }
  const complete = explanation.candidates.every((one) => (one.arithmetic?.knownShare ?? 1) === 1);
  if (formatter.measure === 'gini' && complete && formatter.settings.thresholdCharge === 'off') {
    return sentences.lowestGini(said, formatter.figure(taken.arithmetic.remaining));
  }
  return explanation.averageGain === undefined
    ? sentences.best(said)
    : sentences.bestAboveAverage(said, formatter.figure(explanation.averageGain));
}

/** Which features a forest's member could choose from; nothing where it had them all. */
function drawSentence({ candidates }: Explanation, formatter: Formatter): string {
  const { ensemble, schema, settings, words } = formatter;
  const left = new Set(
    candidates.flatMap((one) => (one.standing === 'not-drawn' ? one.feature : [])),
  );
  if (left.size === 0) return '';
  const drawn = schema.features.flatMap(({ name }) =>
    left.has(name) ? [] : formatter.candidate(name),
  );
  const { length } = schema.features;
  return words.sentences.join([
    ensemble.drawn(words.sentences.names(drawn, MOST_DRAWN), drawn.length, length),
    drawn.length > featuresDrawn(settings, length) && ensemble.drawnAgain,
  ]);
}

/** Why the node has the split that it has. */
export function verdict(node: TreeNode, explanation: Explanation, formatter: Formatter): string {
  const { sentences } = formatter.words;
  const fruitless = node.origin === 'greedy' && takenOf(explanation)?.arithmetic?.gain === 0;
  return sentences.join([
    drawSentence(explanation, formatter),
    contest(node, explanation, formatter),
    fruitless && sentences.fruitless,
  ]);
}
