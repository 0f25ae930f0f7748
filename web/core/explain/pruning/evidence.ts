// A pruning decision in words, with as many digits as it takes for them to be true.

import { usesValidation } from '../../settings/applies.ts';
import type { Evidence } from '../../text/en/explain/pruning.ts';
import type { Tree } from '../../tree/tree.ts';
import type { Decision } from '../../tree/types.ts';
import { formatSignificant } from '../../wording/numbers.ts';
import type { Grid } from '../blocks.ts';
import { digitsFor, exact, type Figure, minus, over, settle } from '../expression.ts';
import type { Formatter } from '../formatter.ts';
import { scaledRowWeight } from '../weighting.ts';

/** Sums taken in different orders differ by about this share. */
const NOISE = 1e-10;

const alike = (a: number, b: number) =>
  Math.abs(a - b) <= NOISE * Math.max(Math.abs(a), Math.abs(b));
const order = (a: number, b: number) => (alike(a, b) ? 0 : Math.sign(a - b));

const slackOf = (formatter: Formatter) =>
  formatter.settings.pruneSlack * scaledRowWeight(formatter);

/** The leaves of the subtree that a decision weighed. Cuts beneath it were made before it. */
export function leavesWeighed(tree: Tree, { node, kind }: Decision): number[] {
  const beneath = tree.children(node, { ghosts: true });
  if (kind === 'pre') return beneath;
  const leaves: number[] = [];
  for (const id of beneath) {
    if (tree.isLeaf(id)) leaves.push(id);
    else beneath.push(...tree.children(id, { ghosts: true }));
  }
  return leaves;
}

/** Digits enough for every two figures to compare, `slack` allowed, as the engine's do. */
function digitsToCompare(values: number[], figureOf: (value: number) => Figure, slack = 0): number {
  const orders = (all: number[]) =>
    all.flatMap((a, at) => all.slice(at + 1).map((b) => order(a, b + slack))).join();
  return digitsFor(values.map(figureOf), (...printed) => orders(printed) === orders(values));
}

/** g(t), and the digits that its three figures need, in the sentence and the equation alike. */
export function weakestLink(decision: Decision, formatter: Formatter) {
  const { asLeaf, asSubtree, alpha = 0 } = decision;
  const [leaf, subtree] = [formatter.smallFigure(asLeaf), formatter.smallFigure(asSubtree)];
  const leaves = leavesWeighed(formatter.tree, decision).length;
  const longer = digitsToCompare([alpha, formatter.alpha ?? alpha], formatter.smallFigure);
  const result: Figure = (extra) => formatter.smallFigure(alpha)(longer + extra);
  const worked = over(minus(leaf, subtree), minus(exact(leaves), exact(1)));
  return { leaf, subtree, leaves, worked, result, longer };
}

function costs(decision: Decision, formatter: Formatter) {
  const { leaf, subtree, leaves, worked, result, longer } = weakestLink(decision, formatter);
  const settled = settle([worked], result);
  const [extra] = settled.extras;
  // Where it is α itself, g(t) may have gained a digit.
  const isLimit = formatter.alpha !== undefined && alike(formatter.alpha, decision.alpha ?? 0);
  const limit =
    formatter.alpha === undefined ? undefined : formatter.smallFigure(formatter.alpha)(longer).text;
  return {
    leaf: leaf(extra ?? 0).text,
    subtree: subtree(extra ?? 0).text,
    leaves: extra === undefined ? undefined : leaves,
    alpha: settled.result.text,
    limit: isLimit ? settled.result.text : limit,
  };
}

function scores({ kind, asLeaf, asRaised, asSubtree, rows }: Decision, formatter: Formatter) {
  if (rows !== undefined && formatter.schema.classes) {
    return {
      leaf: formatter.rightOutOf(asLeaf, rows),
      subtree: formatter.rightOutOf(asSubtree, rows),
    };
  }
  const figureOf = kind === 'collapse' ? formatter.weightFigure : formatter.scoreFigure;
  const slack = kind === 'error-based' ? slackOf(formatter) : 0;
  const values = asRaised === undefined ? [asLeaf, asSubtree] : [asLeaf, asRaised, asSubtree];
  const extra = digitsToCompare(values, figureOf, slack);
  const text = (value: number) => figureOf(value)(extra).text;
  return {
    leaf: text(asLeaf),
    subtree: text(asSubtree),
    raised: asRaised === undefined ? undefined : text(asRaised),
  };
}

/** The figures that a decision weighed, as text. */
export function evidence(decision: Decision, formatter: Formatter): Evidence {
  const figures = (decision.kind === 'cost-complexity' ? costs : scores)(decision, formatter);
  return {
    ...figures,
    equal: figures.leaf === figures.subtree,
    regression: !formatter.schema.classes,
    atCosts: formatter.tree.data.classCosts !== undefined,
    slack: Number(formatSignificant(slackOf(formatter))),
    significance: formatSignificant(formatter.settings.significance * 100),
    verdict: decision.verdict,
  };
}

export function decisionSentence(decision: Decision, formatter: Formatter): string {
  return formatter.words.decisions[decision.kind](evidence(decision, formatter));
}

/** The same figures, one above the other. */
export function decisionGrid(decision: Decision, formatter: Formatter): Grid[] {
  const { weighed } = formatter.words;
  const { subtree, raised, leaf, regression, atCosts } = evidence(decision, formatter);
  const { kind } = decision;
  // A statistic and its limit are no choice between two trees.
  if (kind === 'chi-square') return [];
  const measure = usesValidation(kind)
    ? formatter.words.sentences.scoreOn('validation', regression)
    : weighed.by[kind];
  const figures = { keep: subtree, raise: raised, cut: leaf };
  const options = (['keep', 'raise', 'cut'] as const).filter((option) => figures[option]);
  return [
    {
      kind: 'grid',
      head: [
        weighed.option,
        atCosts && kind !== 'cost-complexity' ? weighed.weighted(measure) : measure,
      ],
      rows: options.map((option) => [weighed[option], figures[option]!]),
      chosen: options.indexOf(decision.verdict),
    },
  ];
}
