import type { Decision } from '../../tree/types.ts';
import { predictionText } from '../../wording/labels.ts';
import type { ChiSquareTest } from '../../workbench/reasons.ts';
import { type Block, equation, formula, type Grid, paragraph } from '../blocks.ts';
import { exact, inSmallBrackets, minus, over, squared, sum, times } from '../expression.ts';
import { significant } from '../figures.ts';
import type { Formatter } from '../formatter.ts';
import { fraction, tex, upright } from '../latex.ts';
import type { PruningMethod } from './method.ts';

const MOST_BRANCHES = 12;
const MOST_CLASSES = 6;
const CONTINUITY = 0.5;

type Cell = ChiSquareTest['cells'][number];

/** Each branch's rows of each class, with what chance would give in brackets. */
function contingencyGrid({ node }: Decision, test: ChiSquareTest, formatter: Formatter): Grid[] {
  const { cells, branches, classes } = test;
  if (branches > MOST_BRANCHES || classes > MOST_CLASSES) return [];
  const split = formatter.tree.split(node)!;
  const byBranch = Array.from({ length: branches }, (_, at) =>
    cells.slice(at * classes, (at + 1) * classes),
  );
  const counts = ({ observed, expected }: Cell) =>
    `${formatter.weight(observed)} (${formatter.weight(expected)})`;
  return [
    {
      kind: 'grid',
      head: [
        formatter.words.chiSquare.table,
        ...byBranch[0]!.map(({ label }) => predictionText(formatter.schema, label)),
      ],
      rows: byBranch.map((row) => [formatter.condition(split, row[0]!.branch), ...row.map(counts)]),
    },
  ];
}

function working(decision: Decision, test: ChiSquareTest, formatter: Formatter): Block[] {
  const words = formatter.words.chiSquare;
  const terms = test.cells.map(({ observed, expected }) => {
    const [o, e] = [formatter.weightFigure(observed), formatter.weightFigure(expected)];
    return over(squared(inSmallBrackets(minus(o, e))), e);
  });
  const lessOne = (count: number) => inSmallBrackets(minus(exact(count), exact(1)));
  return [
    ...contingencyGrid(decision, test, formatter),
    equation(
      words.statistic,
      tex`\Delta`,
      [formula(tex`\sum ${fraction('(O - E)^2', 'E')}`), sum(terms)],
      formatter.scoreFigure(test.statistic),
    ),
    equation(
      words.degreesFrom(test.branches, test.classes),
      upright('df'),
      [times(lessOne(test.branches), lessOne(test.classes))],
      exact(test.degrees),
    ),
    equation(
      words.pValue,
      'p',
      [formula(tex`P(\chi^2_{${test.degrees}} \ge \Delta)`)],
      test.pValue < 10 ** -formatter.digits
        ? significant(test.pValue, 2)
        : formatter.scoreFigure(test.pValue),
    ),
  ];
}

export const chiSquare: PruningMethod = {
  working: (decision, facts, formatter) =>
    facts.chiSquare?.degrees ? working(decision, facts.chiSquare, formatter) : [],

  notation({ words, tree, rowWeight }) {
    const uncosted = tree.data.classCosts && words.chiSquare.uncosted;
    return [
      paragraph(
        words.sentences.join([
          words.chiSquare.notation,
          rowWeight !== 1 && words.chiSquare.inRows,
          uncosted,
        ]),
      ),
    ];
  },

  checks(decision, { chiSquare: test }, formatter) {
    if (!test?.degrees) return [];
    const { cells, branches, classes, statistic, degrees } = test;
    const total = (term: (deviation: number, cell: Cell) => number) =>
      cells.reduce((all, cell) => all + term(Math.abs(cell.observed - cell.expected), cell), 0);
    const ofOneClass = cells
      .slice(0, classes)
      .map(({ label }) => total((d, cell) => (cell.label === label ? (d * d) / cell.expected : 0)));
    const words = formatter.words.chiSquare;
    return [
      {
        name: words.degrees,
        value: degrees,
        scale: 1,
        slips: [
          ['cellsLessOne', branches * classes - 1],
          ['allCells', branches * classes],
        ],
      },
      {
        name: words.statistic,
        value: statistic,
        scale: Math.max(1, statistic),
        slips: [
          ['continuity', total((d, { expected }) => Math.max(0, d - CONTINUITY) ** 2 / expected)],
          ['overObserved', total((d, { observed }) => (observed > 0 ? (d * d) / observed : 0))],
          ['notOverExpected', total((d) => d * d)],
          ...ofOneClass.map((value): ['oneClass', number] => ['oneClass', value]),
          ['criticalForStatistic', decision.asLeaf],
        ],
      },
    ];
  },
};
