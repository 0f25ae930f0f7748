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

/** A bare comma would be spaced as punctuation. */
const count = (weight: number, voice: Voice) => voice.weight(weight).replaceAll(',', '{,}');

const share = (part: number, whole: number, voice: Voice) =>
  fraction(count(part, voice), count(whole, voice));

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
    tex`${fraction('1', count(weight, voice))}\sum\nolimits_i (${centred})^2`,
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

  get incomplete(): boolean {
    return this.figures.knownShare < 1;
  }

  knownRows(): Equation[] {
    const { figures, voice } = this;
    const { known, node, measure } = figures;
    return [
      equation(
        voice.words.quantities.knownShare,
        tex`\rho`,
        [fraction(`|${KNOWN}|`, '|D|'), share(known.weight, node.weight, voice)],
        voice.figure(figures.knownShare),
      ),
      partImpurity(measure, known, KNOWN, voice.words.quantities.knownRows, voice),
    ];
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

  /** The book gives the Gini index a line of its own, but subtracts entropy in one go. */
  gainOnKnown(): Equation[] {
    const { figures, voice, set, symbols, feature } = this;
    const { measure, known, remaining, knownGain } = figures;
    const { quantities } = voice.words;
    const mean = this.weightedMean();
    const [before, after] = [voice.figure(known.impurity), voice.figure(remaining)];
    const gain = (subtracted: string, ...worked: string[]) =>
      equation(
        this.incomplete
          ? quantities.onKnownRows(quantities.gain[measure])
          : quantities.gain[measure],
        `${symbols.gain}(${set}, ${feature})`,
        [`${symbols.impurity}(${set}) - ${subtracted}`, ...worked, `${before} - ${after}`],
        voice.figure(knownGain),
      );
    if (measure === 'entropy') return [gain(mean.formula, `${before} - ${bracketed(mean.terms)}`)];
    const index = `${symbols.remaining}(${set}, ${feature})`;
    return [
      equation(quantities.remaining[measure], index, [mean.formula, mean.terms], after),
      gain(index),
    ];
  }

  /** The gain after ρ and the charge for thresholds have been applied. */
  adjustedGain(): Equation {
    const { figures, voice, symbols, feature, set } = this;
    const { known, node, cuts, measure } = figures;
    let formula = `${symbols.gain}(${set}, ${feature})`;
    let worked = voice.figure(figures.knownGain);
    if (this.incomplete) {
      formula = product(tex`\rho`, formula);
      worked = product(share(known.weight, node.weight, voice), worked);
    }
    if (cuts > 0) {
      formula += ` - ${fraction(tex`\log_2 T`, '|D|')}`;
      worked += ` - ${fraction(tex`\log_2 ${cuts}`, count(node.weight, voice))}`;
    }
    const name = voice.words.quantities.gain[measure];
    return equation(
      cuts > 0 ? voice.words.quantities.charged(name, cuts) : name,
      this.finalGain,
      [formula, worked],
      voice.figure(figures.gain),
    );
  }

  private get finalGain(): string {
    return `${this.symbols.gain}${this.figures.cuts > 0 ? "'" : ''}(D, ${this.feature})`;
  }

  ratio(): Equation[] {
    const { figures, voice, feature } = this;
    const { quantities } = voice.words;
    const weights = figures.branches.map(({ weight }) => weight);
    if (this.incomplete) weights.push(figures.missingWeight);
    const part = fraction('|D^v|', '|D|');
    const information = voice.figure(figures.splitInformation);
    return [
      equation(
        this.incomplete ? quantities.splitInformationWithMissing : quantities.splitInformation,
        `${IV}(${feature})`,
        [tex`-\sum\nolimits_v ${part}\log_2${part}`, bits(weights, figures.node.weight, voice)],
        information,
      ),
      equation(
        quantities.ratio,
        `${operator(tex`Gain\_ratio`)}(D, ${feature})`,
        [
          fraction(this.finalGain, `${IV}(${feature})`),
          fraction(voice.figure(figures.gain), information),
        ],
        voice.figure(figures.ratio),
      ),
    ];
  }
}

/** `parts` lead up to `scores`, each of which builds on those before; the last gives the score. */
export function splitWorking(question: Question, figures: Arithmetic, voice: Voice) {
  const working = new Working(question, figures, voice);
  return {
    parts: [...(working.incomplete ? working.knownRows() : []), ...working.branches()],
    scores: [
      ...working.gainOnKnown(),
      ...(working.incomplete || figures.cuts > 0 ? [working.adjustedGain()] : []),
      ...(voice.settings.criterion === 'gain-ratio' ? working.ratio() : []),
    ],
  };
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
