import { ROOT } from '../../tree/tree.ts';
import type { OneStandardError } from '../../workbench/types.ts';
import { type Block, equation, formula, paragraph } from '../blocks.ts';
import {
  beside,
  digitsFor,
  exact,
  type Figure,
  inSmallBrackets,
  minus,
  over,
  plus,
  root,
  squared,
} from '../expression.ts';
import type { Formatter } from '../formatter.ts';
import { fraction, tex, upright } from '../latex.ts';
import type { NamedFigure } from '../slips.ts';
import { scaledRows } from '../weighting.ts';
import { weakestLink } from './evidence.ts';
import type { PruningMethod } from './method.ts';

const SE = upright('SE');

function oneStandardErrorWorking(rule: OneStandardError, formatter: Formatter): Block[] {
  const words = formatter.words.oneStandardError;
  const [least, rows] = [formatter.smallFigure(rule.least), formatter.weightFigure(rule.rows)];
  const error = formatter.smallFigure(rule.standardError);
  // A loss of 0 or 1 is its own square.
  const isRate = formatter.schema.classes !== null && rule.meanSquare === rule.least;
  const [symbolic, spread] = isRate
    ? ['R(1 - R)', beside(least, inSmallBrackets(minus(exact(1), least)))]
    : [
        tex`\overline{L^2} - R^2`,
        minus(formatter.smallFigure(rule.meanSquare), squared(inSmallBrackets(least))),
      ];
  const [loss, limit] = [formatter.smallFigure(rule.loss), formatter.smallFigure(rule.limit)];
  const longer = digitsFor([loss, limit], (a, b) => a < b || rule.loss >= rule.limit);
  const shownLimit: Figure = (extra) => limit(longer + extra);
  const bound = equation(words.limit, `R + ${SE}`, [plus(least, error)], shownLimit);
  return [
    paragraph(
      words.least(least(0).text, rule.bestLeaves, rows(0).text, isRate, !formatter.schema.classes),
    ),
    equation(
      words.standardError,
      SE,
      [formula(tex`\sqrt{${fraction(symbolic, 'N')}}`), root(over(spread, rows))],
      error,
    ),
    bound,
    paragraph(words.chosen(rule.leaves, loss(longer).text)),
  ];
}

function standardErrorCheck(rule: OneStandardError, formatter: Formatter): NamedFigure {
  const { standardError: value, rows, limit } = rule;
  return {
    name: formatter.words.oneStandardError.standardError,
    value,
    scale: value || 1,
    slips: [
      ['noRoot', value * value],
      ['deviationForError', value * Math.sqrt(rows)],
      ['foldsForRows', value * Math.sqrt(rows / formatter.settings.folds)],
      ['limitForError', limit],
    ],
  };
}

export const costComplexity: PruningMethod = {
  working(decision, _, formatter) {
    const { worked, result } = weakestLink(decision, formatter);
    const definition = formula(fraction('R(t) - R(T_t)', '|T_t| - 1'));
    return [equation(formatter.words.quantities.alpha, 'g(t)', [definition, worked], result)];
  },

  notation(formatter) {
    const { weighed, sentences } = formatter.words;
    const { alpha, cp, folds, cost } = formatter.settings;
    const byErrors = cost === 'errors' && formatter.schema.classes !== null;
    const byFolds = weighed.alphaByFolds(folds, formatter.settings.oneSe === 'on');
    const origin = alpha === null && (cp === null ? byFolds : weighed.alphaByCp(cp));
    const rule = formatter.oneStandardError;
    return [
      paragraph(
        sentences.join([
          weighed.costs(byErrors ? undefined : formatter.measure),
          formatter.tree.data.classCosts && weighed.atCosts,
          origin,
        ]),
      ),
      ...(rule ? oneStandardErrorWorking(rule, formatter) : []),
    ];
  },

  checks(decision, _, formatter) {
    const { alpha: value = 0 } = decision;
    const { tree } = formatter;
    const { leaves } = weakestLink(decision, formatter);
    const rule = formatter.oneStandardError;
    const link: NamedFigure = {
      name: 'g(t)',
      value,
      scale: value || 1,
      slips: [
        ['allLeaves', leaves > 1 ? (value * (leaves - 1)) / leaves : value],
        ['costForAllLeaves', decision.asLeaf - decision.asSubtree],
        ['costNotShare', value * scaledRows(tree, tree.node(ROOT)).weight],
      ],
    };
    return rule ? [standardErrorCheck(rule, formatter), link] : [link];
  },
};
