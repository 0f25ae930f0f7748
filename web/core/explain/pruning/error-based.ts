import { equation, paragraph } from '../blocks.ts';
import type { Expression } from '../expression.ts';
import { fraction, numeral, product } from '../latex.ts';
import { scaledRowWeight } from '../weighting.ts';
import type { PruningMethod } from './method.ts';

export const errorBased: PruningMethod = {
  working(decision, { asLeaf }, formatter) {
    if (!asLeaf) return [];
    const { confidence } = formatter.settings;
    const [rows, errors] = [
      formatter.weightFigure(asLeaf.weight),
      formatter.weightFigure(asLeaf.errors),
    ];
    const average = scaledRowWeight(formatter);
    const row = formatter.smallFigure(average);
    const inRows = (weight: string, of: string) => (average === 1 ? weight : fraction(weight, of));
    const limit = (e: string, n: string, w: string) =>
      `U_{${numeral(`${confidence}`)}}(${inRows(e, w)}, ${inRows(n, w)})`;
    // N × U moves by no more than this for each unit of E or N.
    const slope = 1 - Math.log(confidence);
    const worked: Expression = (extra) => {
      const [n, e, w] = [rows(extra), errors(extra), row(extra)];
      const offRows = Math.abs(n.value - asLeaf.weight) + Math.abs(e.value - asLeaf.errors);
      return {
        latex: product(n.latex, limit(e.latex, n.latex, w.latex)),
        value: decision.asLeaf,
        doubt: slope * offRows + decision.asLeaf * Math.abs(w.value / average - 1),
      };
    };
    const weighs = formatter.byWeight || formatter.tree.data.classCosts !== undefined;
    return [
      equation(
        formatter.words.quantities.pessimistic(errors(0).text, rows(0).text, weighs),
        product('N', limit('E', 'N', 'w')),
        [worked],
        formatter.scoreFigure(decision.asLeaf),
      ),
    ];
  },

  notation(formatter) {
    const { weighed, sentences } = formatter.words;
    const average = scaledRowWeight(formatter);
    const unit = average !== 1 && weighed.averageRow(formatter.smallFigure(average)(0).text);
    return [paragraph(sentences.join([weighed.pessimism, unit]))];
  },
};
