// Sets the engine's figures into the book's formulas. Nothing is computed here.

import type { Question } from '../tree/types.ts';
import type { Arithmetic } from '../workbench/reasons.ts';
import { type Equation, equation, formula } from './blocks.ts';
import {
  beside,
  type Expression,
  exact,
  grouped,
  log2,
  MOST_TERMS,
  minus,
  over,
  sum,
  times,
} from './expression.ts';
import type { Formatter } from './formatter.ts';
import { bits, comparesRemaining, partImpurity, SYMBOLS, share } from './impurity.ts';
import { fraction, plain, product, tex, upright } from './latex.ts';
import { countedWeight } from './weighting.ts';

const IV = upright('IV');
const KNOWN = tex`\tilde{D}`;

/** One split's arithmetic, a method for each line of the working. */
class Working {
  private readonly symbols;
  private readonly feature: string;
  /** The rows on which the split is scored: all, or those that have a value. */
  private readonly set: string;

  constructor(
    private readonly question: Question,
    private readonly figures: Arithmetic,
    private readonly formatter: Formatter,
  ) {
    this.symbols = SYMBOLS[figures.measure];
    this.feature = question.feature === null ? 'a' : plain(question.feature);
    this.set = this.incomplete ? KNOWN : 'D';
  }

  private get incomplete(): boolean {
    return this.figures.knownShare < 1;
  }

  knownShare(): Equation[] {
    if (!this.incomplete) return [];
    const { figures, formatter } = this;
    return [
      equation(
        formatter.words.quantities.knownShare,
        tex`\rho`,
        [
          formula(fraction(`|${KNOWN}|`, '|D|')),
          share(figures.known.weight, figures.node.weight, formatter),
        ],
        formatter.scoreFigure(figures.knownShare),
      ),
    ];
  }

  knownImpurity(): Equation[] {
    if (!this.incomplete) return [];
    const { figures, formatter } = this;
    const name = formatter.words.quantities.knownRows;
    return [partImpurity(figures.measure, figures.known, KNOWN, name, formatter)];
  }

  branches(): Equation[] {
    const { figures, formatter, question, set } = this;
    return figures.branches
      .slice(0, MOST_TERMS)
      .map((tally, at) =>
        partImpurity(
          figures.measure,
          tally,
          `${set}^{${at + 1}}`,
          formatter.condition(question, at),
          formatter,
        ),
      );
  }

  private weightedMean() {
    const { figures, formatter, set, symbols } = this;
    const terms = figures.branches
      .filter(({ weight }) => weight > 0)
      .map(({ weight, impurity }) =>
        times(share(weight, figures.known.weight, formatter), formatter.scoreFigure(impurity)),
      );
    return {
      symbolic: tex`\sum\nolimits_v ${fraction(`|${set}^v|`, `|${set}|`)}${symbols.impurity}(${set}^v)`,
      terms: sum(terms),
    };
  }

  private get remainingName(): string {
    return `${this.symbols.remaining}(${this.set}, ${this.feature})`;
  }

  /** The book gives the Gini index a line of its own, but subtracts entropy in one go. */
  remaining(): Equation[] {
    const { measure, remaining } = this.figures;
    if (measure === 'entropy') return [];
    const { symbolic, terms } = this.weightedMean();
    const name = this.formatter.words.quantities.remaining[measure];
    return [
      equation(
        name,
        this.remainingName,
        [formula(symbolic), terms],
        this.formatter.scoreFigure(remaining),
      ),
    ];
  }

  gain(): Equation[] {
    const { figures, formatter, set, symbols, feature } = this;
    const { measure, known, remaining, knownGain } = figures;
    const { quantities } = formatter.words;
    const { symbolic, terms } = this.weightedMean();
    const impurity = `${symbols.impurity}(${set})`;
    const before = formatter.scoreFigure(known.impurity);
    const steps =
      measure === 'entropy'
        ? [formula(`${impurity} - ${symbolic}`), minus(before, grouped(terms))]
        : [formula(`${impurity} - ${this.remainingName}`)];
    const name = quantities.gain[measure];
    return [
      equation(
        this.incomplete ? quantities.onKnownRows(name) : name,
        `${symbols.gain}(${set}, ${feature})`,
        [...steps, minus(before, formatter.scoreFigure(remaining))],
        formatter.scoreFigure(knownGain),
      ),
    ];
  }

  /** The gain after ρ and the charge for thresholds have been applied. */
  adjustedGain(): Equation[] {
    const { figures, formatter, symbols, feature, set } = this;
    const { known, node, cuts, measure, knownGain, gain } = figures;
    if (!this.incomplete && cuts === 0) return [];
    let symbolic = `${symbols.gain}(${set}, ${feature})`;
    let worked: Expression = formatter.scoreFigure(knownGain);
    if (this.incomplete) {
      symbolic = product(tex`\rho`, symbolic);
      worked = times(share(known.weight, node.weight, formatter), worked);
    }
    if (cuts > 0) {
      const { rowWeight } = formatter;
      const weight = formatter.weightFigure((figures.costs?.node ?? node).weight);
      const rows = rowWeight === 1 ? weight : over(weight, formatter.smallFigure(rowWeight));
      symbolic += ` - ${fraction(tex`\log_2 T`, rowWeight === 1 ? '|D|' : '|D|/w')}`;
      worked = minus(worked, over(log2(exact(cuts)), rows));
    }
    const name = formatter.words.quantities.gain[measure];
    const caption = cuts > 0 ? formatter.words.quantities.charged(name, cuts) : name;
    return [
      equation(caption, this.finalGain, [formula(symbolic), worked], formatter.scoreFigure(gain)),
    ];
  }

  private get finalGain(): string {
    return `${this.symbols.gain}${this.figures.cuts > 0 ? "'" : ''}(D, ${this.feature})`;
  }

  private get byRatio(): boolean {
    return this.formatter.settings.criterion === 'gain-ratio';
  }

  splitInformation(): Equation[] {
    if (!this.byRatio) return [];
    const { figures, formatter } = this;
    const { quantities } = formatter.words;
    const weights = figures.branches.map(({ weight }) => weight);
    if (this.incomplete) weights.push(figures.missingWeight);
    const part = fraction('|D^v|', '|D|');
    return [
      equation(
        this.incomplete ? quantities.splitInformationWithMissing : quantities.splitInformation,
        `${IV}(${this.feature})`,
        [
          formula(tex`-\sum\nolimits_v ${part}\log_2${part}`),
          bits(weights, figures.node.weight, formatter),
        ],
        formatter.scoreFigure(figures.splitInformation),
      ),
    ];
  }

  ratio(): Equation[] {
    if (!this.byRatio) return [];
    const { formatter, feature } = this;
    const { gain, splitInformation, ratio } = this.figures;
    return [
      equation(
        formatter.words.quantities.ratio,
        `${upright(tex`Gain\_ratio`)}(D, ${feature})`,
        [
          formula(fraction(this.finalGain, `${IV}(${feature})`)),
          over(formatter.scoreFigure(gain), formatter.scoreFigure(splitInformation)),
        ],
        formatter.scoreFigure(ratio),
      ),
    ];
  }
}

/** In the order of working on paper. A line that does not apply is empty; the last gives the score. */
export const lineNames = [
  'knownShare',
  'knownImpurity',
  'branches',
  'remaining',
  'gain',
  'adjustedGain',
  'splitInformation',
  'ratio',
] as const;
export type Line = (typeof lineNames)[number];

export function splitWorking(
  question: Question,
  figures: Arithmetic,
  formatter: Formatter,
  lines: readonly Line[] = lineNames,
): Equation[] {
  const working = new Working(question, figures, formatter);
  return lines.flatMap((line) => working[line]());
}

/** The working, parted into what gives the score and what leads up to that. */
export function scoreAndSteps(question: Question, figures: Arithmetic, formatter: Formatter) {
  const work = (lines: readonly Line[]) => splitWorking(question, figures, formatter, lines);
  const score = [lineNames.findLast((line) => work([line]).length > 0)!];
  // A charge is what sets Weka's ratio apart from theirs.
  if (score[0] === 'gain' && comparesRemaining(figures.measure)) score.unshift('remaining');
  if (score[0] === 'ratio' && figures.cuts > 0) score.unshift('adjustedGain');
  return { score: work(score), steps: work(lineNames.filter((line) => !score.includes(line))) };
}

export function averageGain(gains: number[], average: number, formatter: Formatter): Equation {
  return equation(
    formatter.words.quantities.averageGain,
    tex`\overline{${SYMBOLS.entropy.gain}}`,
    [beside(over(exact(1), exact(gains.length)), grouped(sum(gains.map(formatter.scoreFigure))))],
    formatter.scoreFigure(average),
  );
}

/** What the weight of a row that lacks the tested value is multiplied by, branch by branch. */
export function fractionalWeights(question: Question, figures: Arithmetic, formatter: Formatter) {
  // Rows are shared out by their true weights, whatever the costs.
  const weights = (figures.costs ?? figures).branches.map(({ weight }) => weight);
  const known = figures.costs ? countedWeight(figures.known, formatter) : figures.known.weight;
  return weights
    .slice(0, MOST_TERMS)
    .map((weight, at) =>
      equation(
        formatter.condition(question, at),
        tex`\tilde{r}_{${at + 1}}`,
        [share(weight, known, formatter)],
        formatter.scoreFigure(figures.costs ? weight / known : figures.shares[at]!),
      ),
    );
}
