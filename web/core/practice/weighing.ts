// The figures that each kind of pruning decision weighs, as questions.

import { type Block, type Equation, paragraph } from '../explain/blocks.ts';
import { evidence, leavesWeighed } from '../explain/pruning/evidence.ts';
import type { DecisionFacts } from '../explain/pruning/method.ts';
import { decisionChecks, decisionWorking } from '../explain/pruning/working.ts';
import { scaledErrors, scaledRows } from '../explain/weighting.ts';
import type { Tree } from '../tree/tree.ts';
import type { Decision } from '../tree/types.ts';
import { figureAsk, formulaOf, givenFigure, worded } from './figures.ts';
import type { FigureAsk, StepContext } from './types.ts';

export interface Weighed {
  decision: Decision;
  facts: DecisionFacts;
  /** The tree in which it was made. */
  then: Tree;
  /** No decision before it has given the tree's score. */
  first: boolean;
}

type Way = 'asLeaf' | 'asSubtree';
type Weighing = (context: StepContext, weighed: Weighed) => FigureAsk[];

const isEquation = (block: Block): block is Equation => block.kind === 'equation';
const plain = (value: number, scale = 1) => ({ value, scale: scale || 1, slips: [] });

const byValidation: Weighing = (context, { decision, facts, then, first }) => {
  const { formatter, words } = context;
  const { rows = 0, node } = decision;
  const regression = !formatter.schema.classes;
  const costs = then.data.classCosts;
  const ask = (way: Way, from: 'scores' | 'all') => {
    const value = decision[way];
    const here = facts.answers?.reduce((right, { answer, actual, weight }) => {
      const given = way === 'asLeaf' ? then.value(node) : answer;
      return given === actual ? right + weight * (costs?.[actual] ?? 1) : right;
    }, 0);
    const slips: [string, number][] = regression
      ? [[words.slips.noRoot, value * value]]
      : [[words.slips.errorsForRight, rows - value]];
    if (!regression && here !== undefined) slips.push([words.slips.onlyThisNode, here]);
    const printed = regression ? formatter.figure(value) : formatter.rightOutOf(value, rows);
    const group = words.asks.validation(regression, formatter.weight(rows));
    const elsewhere =
      !regression && here !== undefined
        ? words.working.right(formatter.weight(here), formatter.weight(value - here), printed)
        : words.working.comesTo(printed);
    return figureAsk(context, from, {
      ...{ key: way, label: words.asks.way[way], group, printed, topic: 'validation' },
      figure: { value, scale: regression ? value || 1 : 1, slips },
      outOf: regression ? undefined : rows,
      hint: { text: words.hints.validation(way, regression, costs !== undefined) },
      working: () => [...decisionWorking(decision, facts, formatter), paragraph(elsewhere)],
    });
  };
  const [now, tried]: [Way, Way] =
    decision.kind === 'pre' ? ['asLeaf', 'asSubtree'] : ['asSubtree', 'asLeaf'];
  return [ask(now, first ? 'scores' : 'all'), ask(tried, 'scores')];
};

/** A figure that is a sum over the leaves that the node would have, one way or the other. */
function overLeaves(context: StepContext, { decision, then }: Weighed, way: Way, printed: string) {
  const { formatter, words } = context;
  const leaves = way === 'asLeaf' ? [decision.node] : leavesWeighed(then, decision);
  const row = (id: number) => {
    const node = then.node(id);
    const third =
      decision.kind === 'cost-complexity' && formatter.settings.cost === 'impurity'
        ? formatter.figure(node.impurity)
        : formatter.weight(scaledErrors(then, id));
    return [formatter.place(then, id, 2), formatter.weight(scaledRows(then, node).weight), third];
  };
  const byImpurity = decision.kind === 'cost-complexity' && formatter.settings.cost === 'impurity';
  const third = byImpurity ? formatter.words.quantities.impurity[formatter.measure] : 'E';
  return {
    key: way,
    printed,
    topic: 'estimates' as const,
    working: (): Block[] => [
      { kind: 'grid', head: [words.working.leaf, 'N', third], rows: leaves.map(row) },
      paragraph(words.working.comesTo(printed)),
    ],
  };
}

const WAYS = ['asSubtree', 'asLeaf'] as const;

const collapse: Weighing = (context, weighed) => {
  const { formatter, words } = context;
  return WAYS.map((way) =>
    figureAsk(context, 'scores', {
      ...overLeaves(context, weighed, way, formatter.weight(weighed.decision[way])),
      label: words.asks.of(formatter.words.weighed.by.collapse, words.ways[way]),
      figure: plain(weighed.decision[way]),
      hint: { text: words.hints.trainingErrors },
    }),
  );
};

const errorBased: Weighing = (context, weighed) => {
  const { formatter, words } = context;
  const { decision, facts } = weighed;
  const { leaf, subtree, raised } = evidence(decision, formatter);
  const labelOf = (way: keyof typeof words.ways) =>
    words.asks.of(formatter.words.weighed.by['error-based'], words.ways[way]);
  const describe = (way: Way, printed: string) => ({
    ...overLeaves(context, weighed, way, printed),
    label: labelOf(way),
    figure: plain(decision[way], Math.max(1, decision[way])),
    hint: { text: words.hints.pessimism },
  });
  const asLeaf = describe('asLeaf', leaf);
  const { errors, weight } = facts.asLeaf!;
  const slips: [string, number][] = [
    [words.slips.noMargin, errors],
    [words.slips.rateForErrors, decision.asLeaf / weight],
  ];
  return [
    figureAsk(context, 'all', describe('asSubtree', subtree)),
    ...(raised ? [givenFigure('asRaised', labelOf('asRaised'), raised)] : []),
    figureAsk(context, 'scores', {
      ...asLeaf,
      figure: { ...asLeaf.figure, slips },
      working: () => decisionWorking(decision, facts, formatter),
    }),
  ];
};

const costComplexity: Weighing = (context, weighed) => {
  const { formatter, words } = context;
  const { decision, facts, then } = weighed;
  const working = decisionWorking(decision, facts, formatter).filter(isEquation);
  const { leaf, subtree, alpha, limit } = evidence(decision, formatter);
  const rows = scaledRows(then, then.node(0)).weight;
  const cost = (way: Way, label: string, printed: string) =>
    figureAsk(context, 'all', {
      ...overLeaves(context, weighed, way, printed),
      label,
      figure: {
        ...plain(decision[way], decision.asLeaf),
        slips: [[formatter.words.check.slips.costNotShare, decision[way] * rows]],
      },
      hint: { text: words.hints.cost(formatter.weight(rows)) },
    });
  return [
    cost('asLeaf', words.asks.costAsLeaf, leaf),
    cost('asSubtree', words.asks.costOfSubtree, subtree),
    figureAsk(context, 'scores', {
      key: 'link',
      label: words.asks.link,
      topic: 'estimates',
      figure: worded(context, decisionChecks(decision, facts, formatter).at(-1)!),
      printed: alpha,
      hint: { text: words.hints.link, formula: formulaOf(working[0]!) },
      working: () => working,
    }),
    givenFigure('alpha', 'α', limit!),
  ];
};

const chiSquare: Weighing = (context, { decision, facts }) => {
  const { formatter, words } = context;
  const [degrees, statistic] = decisionChecks(decision, facts, formatter);
  const working = decisionWorking(decision, facts, formatter);
  const [sum, product] = working.filter(isEquation);
  const topic = 'estimates';
  const printed = evidence(decision, formatter);
  const critical = givenFigure('critical', words.asks.critical(printed.significance), printed.leaf);
  if (!degrees || !statistic) {
    return [
      givenFigure('statistic', formatter.words.chiSquare.statistic, printed.subtree),
      critical,
    ];
  }
  return [
    figureAsk(context, 'scores', {
      ...{ key: 'statistic', label: statistic.name, topic, figure: worded(context, statistic) },
      printed: printed.subtree,
      hint: { text: words.hints.statistic, formula: formulaOf(sum!) },
      working: () => working.slice(0, working.indexOf(sum!) + 1),
    }),
    figureAsk(context, 'all', {
      ...{ key: 'degrees', label: degrees.name, topic, figure: worded(context, degrees) },
      printed: product!.result,
      hint: { text: words.hints.degrees },
      working: () => [product!],
    }),
    critical,
  ];
};

const penalty: Weighing = (context, { decision, facts }) => {
  const { formatter, words } = context;
  const working = decisionWorking(decision, facts, formatter).filter(isEquation);
  const printed = evidence(decision, formatter);
  const checks = decisionChecks(decision, facts, formatter).toReversed();
  return checks.map((figure, at) =>
    figureAsk(context, 'scores', {
      key: WAYS[at]!,
      label: figure.name,
      printed: at === 0 ? printed.subtree : printed.leaf,
      topic: 'estimates',
      figure: worded(context, figure),
      hint: { text: words.hints.penalty, formula: formulaOf(working[at]!) },
      working: () => [working[at]!],
    }),
  );
};

export const weighings: Record<Decision['kind'], Weighing> = {
  pre: byValidation,
  'reduced-error': byValidation,
  collapse,
  'error-based': errorBased,
  'cost-complexity': costComplexity,
  'chi-square': chiSquare,
  penalty,
};
