// Sets the engine's figures into the book's formulas. Nothing is computed here.

import type { Measure, Question } from '../tree/types.ts';
import type { Arithmetic, Tally } from '../workbench/reasons.ts';
import { type Equation, equation } from './blocks.ts';
import { bracketed, fraction, MOST_TERMS, plain, product, sum, tex } from './latex.ts';
import type { Voice } from './voice.ts';

const operator = (name: string) => tex`\operatorname{${name}}`;

const SYMBOLS: Record<Measure, { impurity: string; remaining: string; gain: string }> = {
  entropy: { impurity: operator('Ent'), remaining: operator('Ent'), gain: operator('Gain') },
  gini: {
    impurity: operator('Gini'),
    remaining: operator(tex`Gini\_index`),
    gain: operator(tex`Gini\_gain`),
  },
  variance: {
    impurity: operator('Var'),
    remaining: operator(tex`Var\_split`),
    gain: operator(tex`Var\_gain`),
  },
};
const IV = operator('IV');
const KNOWN = tex`\tilde{D}`;

const share = (part: number, whole: number, voice: Voice) =>
  fraction(voice.weight(part), voice.weight(whole));

function bits(weights: number[], whole: number, voice: Voice): string {
  const terms = weights
    .filter((weight) => weight > 0)
    .map((weight) => share(weight, whole, voice))
    .map((p) => tex`${p}\log_2${p}`);
  return `-${terms.length > 1 ? bracketed(sum(terms)) : terms[0]}`;
}

function impuritySteps(measure: Measure, tally: Tally, set: string, voice: Voice) {
  const { counts, weight, mean } = tally;
  if (measure === 'entropy') {
    return [tex`-\sum\nolimits_k p_k\log_2 p_k`, bits(counts, weight, voice)] as const;
  }
  if (measure === 'gini') {
    const squares = counts
      .filter((part) => part > 0)
      .map((part) => `${bracketed(share(part, weight, voice))}^2`);
    const taken = squares.length > 1 ? tex`\Bigl[${sum(squares)}\Bigr]` : squares[0];
    return [tex`1 - \sum\nolimits_k p_k^2`, `1 - ${taken}`] as const;
  }
  const centred = `y_i ${mean < 0 ? '+' : '-'} ${voice.figure(Math.abs(mean))}`;
  return [
    tex`${fraction('1', `|${set}|`)}\sum\nolimits_i (y_i - \bar{y})^2`,
    tex`${fraction('1', voice.weight(weight))}\sum\nolimits_i (${centred})^2`,
  ] as const;
}

/** Entropy, Gini or variance of the node's own rows, which must not be empty. */
export function nodeImpurity(measure: Measure, tally: Tally, voice: Voice): Equation {
  return equation(
    `${voice.words.quantities.impurity[measure]} · ${voice.tally(tally)}`,
    `${SYMBOLS[measure].impurity}(D)`,
    [...impuritySteps(measure, tally, 'D', voice)],
    voice.figure(tally.impurity),
  );
}

/** The same for a part of them, once the formula has been shown. */
function partImpurity(measure: Measure, tally: Tally, set: string, name: string, voice: Voice) {
  const mixed = tally.weight > 0 && tally.impurity > 0;
  return equation(
    `${name} · ${voice.tally(tally)}`,
    `${SYMBOLS[measure].impurity}(${set})`,
    mixed ? [impuritySteps(measure, tally, set, voice)[1]] : [],
    mixed ? voice.figure(tally.impurity) : '0',
  );
}

/** One split's arithmetic, a method for each line of the working. */
class Working {
  private readonly symbols;
  private readonly feature: string;
  /** The rows on which the split is scored: all, or those that have a value. */
  private readonly set: string;

  constructor(
    private readonly question: Question,
    private readonly figures: Arithmetic,
    private readonly voice: Voice,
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
    const { figures, voice } = this;
    return [
      equation(
        voice.words.quantities.knownShare,
        tex`\rho`,
        [fraction(`|${KNOWN}|`, '|D|'), share(figures.known.weight, figures.node.weight, voice)],
        voice.figure(figures.knownShare),
      ),
    ];
  }

  knownImpurity(): Equation[] {
    if (!this.incomplete) return [];
    const { figures, voice } = this;
    const name = voice.words.quantities.knownRows;
    return [partImpurity(figures.measure, figures.known, KNOWN, name, voice)];
  }

  branches(): Equation[] {
    const { figures, voice, question, set } = this;
    return figures.branches
      .slice(0, MOST_TERMS)
      .map((tally, at) =>
        partImpurity(
          figures.measure,
          tally,
          `${set}^{${at + 1}}`,
          voice.condition(question, at),
          voice,
        ),
      );
  }

  private weightedMean() {
    const { figures, voice, set, symbols } = this;
    const terms = figures.branches
      .filter(({ weight }) => weight > 0)
      .map(({ weight, impurity }) =>
        product(
          share(weight, figures.known.weight, voice),
          impurity > 0 ? voice.figure(impurity) : '0',
        ),
      );
    return {
      formula: tex`\sum\nolimits_v ${fraction(`|${set}^v|`, `|${set}|`)}${symbols.impurity}(${set}^v)`,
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
    const { formula, terms } = this.weightedMean();
    const name = this.voice.words.quantities.remaining[measure];
    return [equation(name, this.remainingName, [formula, terms], this.voice.figure(remaining))];
  }

  gain(): Equation[] {
    const { figures, voice, set, symbols, feature } = this;
    const { measure, known, remaining, knownGain } = figures;
    const { quantities } = voice.words;
    const { formula, terms } = this.weightedMean();
    const impurity = `${symbols.impurity}(${set})`;
    const steps =
      measure === 'entropy'
        ? [`${impurity} - ${formula}`, `${voice.figure(known.impurity)} - ${bracketed(terms)}`]
        : [`${impurity} - ${this.remainingName}`];
    const last = voice.operands(known.impurity, remaining, (a, b) => a - b, knownGain);
    const name = quantities.gain[measure];
    return [
      equation(
        this.incomplete ? quantities.onKnownRows(name) : name,
        `${symbols.gain}(${set}, ${feature})`,
        [...steps, last.join(' - ')],
        voice.figure(knownGain),
      ),
    ];
  }

  /** The gain after ρ and the charge for thresholds have been applied. */
  adjustedGain(): Equation[] {
    const { figures, voice, symbols, feature, set } = this;
    const { known, node, cuts, measure, knownShare, knownGain, charge, gain } = figures;
    if (!this.incomplete && cuts === 0) return [];
    let formula = `${symbols.gain}(${set}, ${feature})`;
    let [worked] = voice.operands(knownGain, 0, (shown) => knownShare * shown - charge, gain);
    if (this.incomplete) {
      formula = product(tex`\rho`, formula);
      worked = product(share(known.weight, node.weight, voice), worked);
    }
    if (cuts > 0) {
      formula += ` - ${fraction(tex`\log_2 T`, '|D|')}`;
      worked += ` - ${fraction(tex`\log_2 ${cuts}`, voice.weight(node.weight))}`;
    }
    const name = voice.words.quantities.gain[measure];
    const caption = cuts > 0 ? voice.words.quantities.charged(name, cuts) : name;
    return [equation(caption, this.finalGain, [formula, worked], voice.figure(gain))];
  }

  private get finalGain(): string {
    return `${this.symbols.gain}${this.figures.cuts > 0 ? "'" : ''}(D, ${this.feature})`;
  }

  private get byRatio(): boolean {
    return this.voice.settings.criterion === 'gain-ratio';
  }

  splitInformation(): Equation[] {
    if (!this.byRatio) return [];
    const { figures, voice } = this;
    const { quantities } = voice.words;
    const weights = figures.branches.map(({ weight }) => weight);
    if (this.incomplete) weights.push(figures.missingWeight);
    const part = fraction('|D^v|', '|D|');
    return [
      equation(
        this.incomplete ? quantities.splitInformationWithMissing : quantities.splitInformation,
        `${IV}(${this.feature})`,
        [tex`-\sum\nolimits_v ${part}\log_2${part}`, bits(weights, figures.node.weight, voice)],
        voice.figure(figures.splitInformation),
      ),
    ];
  }

  ratio(): Equation[] {
    if (!this.byRatio) return [];
    const { voice, feature } = this;
    const { gain, splitInformation, ratio } = this.figures;
    return [
      equation(
        voice.words.quantities.ratio,
        `${operator(tex`Gain\_ratio`)}(D, ${feature})`,
        [
          fraction(this.finalGain, `${IV}(${feature})`),
          fraction(...voice.operands(gain, splitInformation, (a, b) => a / b, ratio)),
        ],
        voice.figure(ratio),
      ),
    ];
  }
}

/** In the order of working on paper. A line that does not apply is empty; the last gives the score. */
const lineNames = [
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
  voice: Voice,
  lines: readonly Line[] = lineNames,
): Equation[] {
  const working = new Working(question, figures, voice);
  return lines.flatMap((line) => working[line]());
}

/** The working, parted into what gives the score and what leads up to that. */
export function scoreAndSteps(question: Question, figures: Arithmetic, voice: Voice) {
  const work = (lines: readonly Line[]) => splitWorking(question, figures, voice, lines);
  const score = [lineNames.findLast((line) => work([line]).length > 0)!];
  // The books compare Gini indices, and a charge is what sets Weka's ratio apart from theirs.
  if (score[0] === 'gain' && figures.measure === 'gini') score.unshift('remaining');
  if (score[0] === 'ratio' && figures.cuts > 0) score.unshift('adjustedGain');
  return { score: work(score), steps: work(lineNames.filter((line) => !score.includes(line))) };
}

export function averageGain(gains: number[], average: number, voice: Voice): Equation {
  return equation(
    voice.words.quantities.averageGain,
    tex`\overline{${SYMBOLS.entropy.gain}}`,
    [fraction('1', `${gains.length}`) + bracketed(sum(gains.map(voice.figure)))],
    voice.figure(average),
  );
}

/** What the weight of a row that lacks the tested value is multiplied by, branch by branch. */
export function fractionalWeights(question: Question, figures: Arithmetic, voice: Voice) {
  return figures.branches
    .slice(0, MOST_TERMS)
    .map(({ weight }, at) =>
      equation(
        voice.condition(question, at),
        tex`\tilde{r}_{${at + 1}}`,
        [share(weight, figures.known.weight, voice)],
        voice.figure(figures.shares[at]!),
      ),
    );
}
