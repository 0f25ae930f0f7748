// The candidates at a node, as the columns of a table and as a verdict.

import type { TreeNode } from '../tree/types.ts';
import type { Candidate, Explanation } from '../workbench/reasons.ts';
import { averageGain } from './arithmetic.ts';
import type { Equation, Grid } from './blocks.ts';
import { type Quantity, quantityOf } from './judge.ts';
import type { Voice } from './voice.ts';

const MOST_NAMES = 5;
const TINY_SCORES = [0.01, 0.001];

/** The figures by which candidates are compared. The last is the score. */
export function rankedBy({ settings, measure }: Voice): Quantity[] {
  if (settings.criterion === 'gain-ratio') return ['gain', 'splitInformation', 'ratio'];
  return measure === 'gini' ? ['remaining', 'gain'] : ['gain'];
}

export function quantityName(quantity: Quantity, { words, measure }: Voice): string {
  const name = words.quantities[quantity];
  return typeof name === 'string' ? name : name[measure];
}

export const takenOf = ({ candidates }: Explanation) => candidates.find(({ taken }) => taken);

export const bestOf = ({ candidates }: Explanation) =>
  candidates.filter(({ standing }) => standing === 'best');

/** Under a rare class every score is tiny, and takes more decimals to be told from the next. */
export function extraDigits({ candidates }: Explanation): number {
  const { score = 0, measure } = candidates[0]?.arithmetic ?? {};
  if (measure === 'variance' || score <= 0) return 0;
  return TINY_SCORES.filter((limit) => score < limit).length;
}

/** A word or two on how a candidate fared; nothing where it simply scored lower. */
export function standingOf(candidate: Candidate, explanation: Explanation, voice: Voice): string {
  const { standings } = voice.words;
  if (candidate.taken) return standings.taken;
  if (candidate.standing === 'best' && bestOf(explanation).length > 1) return standings.tied;
  return standings[candidate.standing];
}

export function rankingGrid(explanation: Explanation, voice: Voice, most: number): Grid {
  const quantities = rankedBy(voice);
  return {
    kind: 'grid',
    head: [
      voice.words.sentences.feature,
      ...quantities.map((q) => quantityName(q, voice)),
      voice.words.sentences.outcome,
    ],
    rows: explanation.candidates.slice(0, most).map((candidate) => {
      const { feature, question, arithmetic } = candidate;
      return [
        voice.candidate(feature, question),
        ...quantities.map((q) => (arithmetic ? voice.figure(quantityOf(arithmetic, q)) : '–')),
        standingOf(candidate, explanation, voice),
      ];
    }),
  };
}

/** The working of the average-gain filter, where it applies. */
export function filterWorking(explanation: Explanation, voice: Voice): Equation[] {
  const gains = explanation.candidates.flatMap(({ averaged, arithmetic }) =>
    averaged && arithmetic ? [arithmetic.gain] : [],
  );
  if (explanation.averageGain === undefined || gains.length === 0) return [];
  return [averageGain(gains, explanation.averageGain, voice)];
}

function contest(node: TreeNode, explanation: Explanation, voice: Voice): string | undefined {
  const taken = takenOf(explanation);
  if (!taken?.arithmetic) return undefined;
  const { sentences } = voice.words;
  const nameOf = ({ feature, question }: Candidate) => voice.candidate(feature, question);
  const said = {
    name: nameOf(taken),
    criterion: voice.scoreName,
    score: voice.figure(taken.arithmetic.score),
  };
  if (explanation.fromCountsOnly) {
    const mixed = node.split?.missingWeight;
    return sentences.join([
      sentences.fromCounts(said),
      mixed ? sentences.countsIncludeMissing : '',
    ]);
  }
  const best = bestOf(explanation);
  if (best.length > 1 && best.includes(taken)) {
    const preferred = taken.feature !== null && voice.settings.prefer?.includes(taken.feature);
    const by = node.chosen ? 'choice' : preferred ? 'preference' : 'order';
    const names = sentences.names(
      best.map(({ feature }) => voice.candidate(feature)),
      MOST_NAMES,
    );
    return sentences.tie({ ...said, name: voice.candidate(taken.feature) }, names, by);
  }
  if (node.chosen) {
    const rival = best.find((candidate) => candidate !== taken);
    return rival?.arithmetic
      ? sentences.chosenOver(said, nameOf(rival), voice.figure(rival.arithmetic.score))
      : sentences.chosen(said);
  }
  const complete = explanation.candidates.every((one) => (one.arithmetic?.knownShare ?? 1) === 1);
  if (voice.measure === 'gini' && complete && voice.settings.thresholdCharge === 'off') {
    return sentences.lowestGini(said, voice.figure(taken.arithmetic.remaining));
  }
  return explanation.averageGain === undefined
    ? sentences.best(said)
    : sentences.bestAboveAverage(said, voice.figure(explanation.averageGain));
}

/** Why the node has the split that it has. */
export function verdict(node: TreeNode, explanation: Explanation, voice: Voice): string {
  const { sentences } = voice.words;
  const fruitless = !node.chosen && takenOf(explanation)?.arithmetic?.gain === 0;
  return sentences.join([contest(node, explanation, voice), fruitless && sentences.fruitless]);
}
