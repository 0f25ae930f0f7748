import { equation, paragraph } from '../blocks.ts';
import type { Expression } from '../expression.ts';
import { numeral, product } from '../latex.ts';
import type { PruningMethod } from './method.ts';

export const errorBased: PruningMethod = {
  working(decision, { asLeaf }, formatter) {
    if (!asLeaf) return [];
    const { confidence } = formatter.settings;
    const [rows, errors] = [
      formatter.weightFigure(asLeaf.weight),
      formatter.weightFigure(asLeaf.errors),
    ];
    const limit = (of: string) => `U_{${numeral(`${confidence}`)}}(${of})`;
    // N × U moves by no more than this for each unit of E or N.
    const slope = 1 - Math.log(confidence);
    const worked: Expression = (extra) => {
      const [n, e] = [rows(extra), errors(extra)];
      return {
        latex: product(n.latex, limit(`${e.latex}, ${n.latex}`)),
        value: decision.asLeaf,
        doubt: slope * (Math.abs(n.value - asLeaf.weight) + Math.abs(e.value - asLeaf.errors)),
      };
    };
    return [
      equation(
        formatter.words.quantities.pessimistic(errors(0).text, rows(0).text),
        product('N', limit('E, N')),
        [worked],
        formatter.scoreFigure(decision.asLeaf),
      ),
    ];
  },

  notation: (formatter) => [paragraph(formatter.words.weighed.pessimism)],
};
