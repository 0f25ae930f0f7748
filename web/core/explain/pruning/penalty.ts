import { equation, formula, paragraph } from '../blocks.ts';
import { exact, over, plus, sum, times } from '../expression.ts';
import type { Formatter } from '../formatter.ts';
import { fraction, product, tex, upright } from '../latex.ts';
import type { NamedFigure } from '../slips.ts';
import { leavesWeighed } from './evidence.ts';
import type { PruningMethod } from './method.ts';

const ESTIMATE = upright('err');

function estimate(
  name: string,
  of: string,
  node: number,
  leaves: number[],
  result: number,
  formatter: Formatter,
) {
  const { tree, settings } = formatter;
  // A long subtree's leaves mostly make no errors.
  const erring = leaves.map((leaf) => tree.errors(leaf)).filter((errors) => errors > 0);
  const errors = erring.length > 0 ? sum(erring.map(formatter.weightFigure)) : exact(0);
  const charged = plus(errors, times(exact(settings.penalty), exact(leaves.length)));
  return equation(
    name,
    `${ESTIMATE}(${of})`,
    [
      formula(fraction(`E + ${product(tex`\Omega`, 'k')}`, 'N')),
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
  const { penalty } = formatter.settings;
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
    paragraph(formatter.words.penalty.notation(formatter.settings.penalty)),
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
