// The arithmetic that is asked at a node: its impurity, and each feature's way to its score.

import { type Line, splitWorking } from '../explain/arithmetic.ts';
import { digitsFor } from '../explain/expression.ts';
import { comparesRemaining, nodeImpurity, partImpurity } from '../explain/impurity.ts';
import { filterWorking, quantityName } from '../explain/ranking.ts';
import { type Quantity, splitFigure } from '../explain/slips.ts';
import { trialFigures, trialsInWords } from '../explain/trials.ts';
import { branchLabel, groupsText } from '../wording/conditions.ts';
import type { Arithmetic, Explanation, Tally } from '../workbench/reasons.ts';
import { type BestTrial, type Contender, toleranceAt } from './contenders.ts';
import { figureAsk, formulaOf, worded } from './figures.ts';
import type { Ask, ChoiceAsk, FigureAsk, StepContext } from './types.ts';

/** More thresholds or groupings than this are not tried by hand, and more branches not listed. */
const MOST_TRIALS = 20;
const MOST_BRANCHES = 8;

type Score = Exclude<Quantity, 'impurity'>;

const TO_REMAINING: Line[] = ['knownShare', 'knownImpurity', 'branches', 'remaining'];
const LINES: Record<Score, Line[]> = {
  remaining: TO_REMAINING,
  gain: [...TO_REMAINING, 'gain', 'adjustedGain'],
  splitInformation: ['splitInformation'],
  ratio: ['splitInformation', 'ratio'],
};

/** The figures by which the books compare splits. A Gini index decides only where nothing is missing. */
export function comparedBy({ formatter }: StepContext, contenders: Contender[]): Score[] {
  if (formatter.settings.criterion === 'gain-ratio') return ['gain', 'ratio'];
  const plain = contenders.every(({ best: [first] }) => {
    const { knownShare, charge } = first!.arithmetic;
    return knownShare === 1 && charge === 0;
  });
  return comparesRemaining(formatter.measure) && plain ? ['remaining'] : ['gain'];
}

function impurityAsk(context: StepContext, figures: Arithmetic, tally: Tally) {
  const { formatter, words } = context;
  const equation = nodeImpurity(formatter.measure, tally, formatter);
  return {
    topic: 'impurity' as const,
    figure: worded(context, splitFigure({ ...figures, node: tally, known: tally }, 'impurity')),
    hint: {
      text: words.hints.impurity(formatter.measure === 'variance'),
      counts: [formatter.tally(tally)],
      formula: formulaOf(equation),
    },
    working: () => [equation],
  };
}

function trialAsk(context: StepContext, id: number, { candidate, trials, best }: Contender) {
  const { fitted, stage, formatter, words } = context;
  const { feature, question } = candidate;
  const type = question!.test.op === 'in' ? 'categorical' : 'numeric';
  const [quantity] = trialFigures(formatter);
  const hint = words.hints.trial(type, quantityName(quantity, formatter), quantity === 'gain');
  return {
    kind: 'choice',
    key: 'trial',
    label: words.asks.trial[type],
    topic: 'trials',
    hint: { text: hint },
    working: () => trialsInWords(fitted.profile(id, feature!, stage), question!.test, formatter),
    remark: best.length > 1 ? words.remarks.tiedTrials(best.length) : undefined,
    options: trials.map(({ id, question, arithmetic }) => ({
      id,
      label:
        question.test.op === 'in' ? groupsText(question.test.groups) : branchLabel(question, 0),
      slip: arithmetic ? undefined : words.slips.worseTrial[type],
    })),
  } satisfies ChoiceAsk;
}

/** What leads up to a score, where all the arithmetic is asked. */
function partAsks(context: StepContext, { question, arithmetic: figures }: BestTrial): FigureAsk[] {
  const { formatter, words } = context;
  const { measure, known, knownShare, branches } = figures;
  const name = quantityName('impurity', formatter);
  const part = (key: string, tally: Tally, set: string, of: string) =>
    figureAsk(context, 'all', {
      ...impurityAsk(context, figures, tally),
      key,
      label: words.asks.of(name, of),
      working: () => [partImpurity(measure, tally, set, of, formatter)],
    });
  const asks = branches.flatMap((tally, at) =>
    tally.weight > 0
      ? part(`b${at}`, tally, `D^{${at + 1}}`, formatter.condition(question, at))
      : [],
  );
  if (asks.length > MOST_BRANCHES) asks.length = 0;
  if (knownShare === 1) return asks;
  const working = splitWorking(question, figures, formatter, ['knownShare']);
  const share = figureAsk(context, 'all', {
    key: 'share',
    label: formatter.words.quantities.knownShare,
    topic: 'missing',
    figure: { value: knownShare, scale: 1, slips: [[words.slips.missingShare, 1 - knownShare]] },
    hint: { text: words.hints.knownShare, formula: formulaOf(working[0]!) },
    working: () => working,
  });
  return [share, part('known', known, '\\tilde{D}', words.asks.knownRows), ...asks];
}

/** The digits that it takes for scores that differ not to print alike. */
function digitsApart(context: StepContext, why: Explanation, all: Contender[], quantity: Score) {
  const values = all.map(({ best }) => best[0]!.arithmetic[quantity]).sort((a, b) => a - b);
  const distinct = values.filter(
    (value, at) => !(value - values[at - 1]! <= toleranceAt(context, why)),
  );
  const figures = distinct.map(context.formatter.scoreFigure);
  return digitsFor(figures, (...printed) => new Set(printed).size === printed.length);
}

function scoreAsk(
  context: StepContext,
  trial: BestTrial,
  quantity: Score,
  extra: number,
): FigureAsk {
  const { formatter, words } = context;
  const { question, arithmetic: figures } = trial;
  const { sentences } = formatter.words;
  const working = splitWorking(question, figures, formatter, LINES[quantity]);
  const branches = figures.branches.flatMap((tally, at) =>
    tally.weight > 0 ? sentences.at(formatter.condition(question, at), formatter.tally(tally)) : [],
  );
  const incomplete = figures.knownShare < 1;
  const advice = sentences.join([
    words.hints[quantity],
    incomplete && (quantity === 'gain' ? words.hints.timesKnownShare : words.hints.missingBranch),
    quantity === 'gain' && figures.cuts > 0 && words.hints.charge(figures.cuts),
  ]);
  const [definition] = splitWorking(question, figures, formatter, [quantity]);
  const byRatio = quantity === 'ratio' || quantity === 'splitInformation';
  return figureAsk(context, 'scores', {
    key: quantity,
    label: quantityName(quantity, formatter),
    topic: byRatio ? 'ratio' : incomplete ? 'missing' : 'score',
    figure: worded(context, splitFigure(figures, quantity)),
    printed: formatter.scoreFigure(figures[quantity])(extra).text,
    hint: { text: advice, counts: branches, formula: formulaOf(definition!) },
    working: () => working,
  });
}

function averageAsk(context: StepContext, explanation: Explanation): FigureAsk[] {
  const { formatter, words } = context;
  const working = filterWorking(explanation, formatter);
  if (working.length === 0) return [];
  const averaged = explanation.candidates.filter((one) => one.averaged);
  const names = averaged.map(({ feature }) => formatter.candidate(feature));
  const value = explanation.averageGain!;
  return [
    figureAsk(context, 'all', {
      key: 'average',
      label: formatter.words.quantities.averageGain,
      topic: 'ratio',
      figure: { value, scale: 1, slips: [[words.slips.sumForMean, value * names.length]] },
      hint: { text: words.hints.average(formatter.words.sentences.names(names, MOST_TRIALS)) },
      working: () => working,
    }),
  ];
}

export function scoreAsks(
  context: StepContext,
  id: number,
  explanation: Explanation,
  contenders: Contender[],
): Ask[] {
  const { formatter, arithmetic, words } = context;
  const compared = comparedBy(context, contenders);
  const inFull = arithmetic === 'all';
  const { measure } = formatter;
  const remaining = inFull && measure !== 'entropy' && compared[0] !== 'remaining';
  const quantities: Score[] = [...(remaining ? (['remaining'] as const) : []), ...compared];
  if (inFull && compared.includes('ratio')) quantities.splice(-1, 0, 'splitInformation');

  const extra = digitsApart(context, explanation, contenders, compared.at(-1)!);

  const ofFeature = (contender: Contender): Ask[] => {
    const { index, candidate, trials, best } = contender;
    const column = candidate.feature!;
    const ofTrial = (trial: BestTrial): Ask[] => {
      const name = formatter.candidate(column, trial.question);
      const asks = [
        ...(inFull ? partAsks(context, trial) : []),
        ...quantities.map((quantity) => scoreAsk(context, trial, quantity, extra)),
      ];
      return asks.map((ask) => ({
        ...{ ...ask, column, key: `${index}.${trial.id}.${ask.key}` },
        ...(asks.length > 1 ? { group: name } : { label: words.asks.of(ask.label, name) }),
      }));
    };
    if (!inFull || trials.length < 2 || trials.length > MOST_TRIALS) return ofTrial(best[0]!);
    const sequel: ChoiceAsk['sequel'] = (picked) =>
      ofTrial(best.find((trial) => trial.id === picked?.id) ?? best[0]!).map((ask) => ({
        ...ask,
        group: column,
      }));
    const search = trialAsk(context, id, contender);
    return [{ ...search, key: `${index}.trial`, group: column, column, sequel }];
  };

  const impurity = figureAsk(context, 'scores', {
    ...impurityAsk(context, contenders[0]!.best[0]!.arithmetic, explanation.node),
    key: 'impurity',
    label: words.asks.impurity(quantityName('impurity', formatter)),
  });
  return [impurity, ...contenders.flatMap(ofFeature), ...averageAsk(context, explanation)];
}
