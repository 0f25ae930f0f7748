import { equation, formula, paragraph } from '../blocks.ts';
import { exact, inSmallBrackets, over, plus, sum, times } from '../expression.ts';
import type { Formatter } from '../formatter.ts';
import { fraction, product, tex, upright } from '../latex.ts';
import type { NamedFigure } from '../slips.ts';
import { scaledErrors } from '../weighting.ts';
import { leavesWeighed } from './evidence.ts';
import type { PruningMethod } from './method.ts';

const ESTIMATE = upright('err');
const MOST_LISTED = 4;

function estimate(
  name: string,
  of: string,
  node: number,
  leaves: number[],
  result: number,
  formatter: Formatter,
) {
  const { tree, settings, rowWeight } = formatter;
  // A long subtree's leaves mostly make no errors.
  const erring = leaves.map((leaf) => scaledErrors(tree, leaf)).filter((errors) => errors > 0);
  const all = erring.reduce((total, errors) => total + errors, 0);
  // A fraction cannot be broken across lines.
  const errors =
    erring.length > 1 && erring.length <= MOST_LISTED
      ? inSmallBrackets(sum(erring.map(formatter.weightFigure)))
      : formatter.weightFigure(all);
  const each =
    rowWeight === 1
      ? exact(settings.penalty)
      : times(exact(settings.penalty), formatter.smallFigure(rowWeight));
  const charged = plus(errors, times(each, exact(leaves.length)));
  return equation(
    name,
    `${ESTIMATE}(${of})`,
    [
      formula(fraction(`E + ${product(rowWeight === 1 ? tex`\Omega` : tex`\Omega w`, 'k')}`, 'N')),
      over(charged, formatter.weightFigure(tree.weight(node))),
    ],
    formatter.scoreFigure(result),
  );
}

function check(
  name: string,
  value: number,
  rows: number,
  leaves: number,
  formatter: Formatter,
): NamedFigure {
  const penalty = formatter.settings.penalty * formatter.rowWeight;
  const plain = value - (penalty * leaves) / rows;
  return {
    name,
    value,
    scale: 1,
    slips: [
      ['noPenalty', plain],
      ['onePenalty', plain + penalty / rows],
      ['penaltyNotDivided', plain + penalty * leaves],
      ['errorsNotDivided', value * rows],
    ],
  };
}

export const penalty: PruningMethod = {
  working(decision, _, formatter) {
    const { node, asLeaf, asSubtree } = decision;
    const words = formatter.words.penalty;
    const leaves = leavesWeighed(formatter.tree, decision);
    return [
      ...(leaves.length > 0
        ? [estimate(words.subtree, 'T_t', node, leaves, asSubtree, formatter)]
        : []),
      estimate(words.leaf, 't', node, [node], asLeaf, formatter),
    ];
  },

  notation: (formatter) => [
    paragraph(
      formatter.words.penalty.notation(
        formatter.settings.penalty,
        formatter.tree.data.classCosts !== undefined,
      ),
    ),
  ],

  checks(decision, _, formatter) {
    const words = formatter.words.penalty;
    const rows = formatter.tree.weight(decision.node);
    const leaves = leavesWeighed(formatter.tree, decision).length;
    return [
      check(words.leaf, decision.asLeaf, rows, 1, formatter),
      ...(leaves > 0 ? [check(words.subtree, decision.asSubtree, rows, leaves, formatter)] : []),
    ];
  },
};
