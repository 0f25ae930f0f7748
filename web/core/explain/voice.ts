import type { Settings } from '../settings/definitions.ts';
import type { Schema } from '../table/types.ts';
import type { Texts } from '../text/index.ts';
import { ROOT, type Tree } from '../tree/tree.ts';
import type { Measure, Question, TreeNode } from '../tree/types.ts';
import { branchCondition, conditionText, edgeCondition } from '../wording/conditions.ts';
import { className } from '../wording/labels.ts';
import {
  formatPercent,
  formatQuantity,
  formatScore,
  formatSignificant,
  formatWeight,
} from '../wording/numbers.ts';
import type { Tally } from '../workbench/reasons.ts';
import type { Fit, Model, Score } from '../workbench/types.ts';

const MOST_VALUES = 4;
const MOST_CLASSES = 6;
const MOST_STEPS = 4;
/** Below this a score is only what rounding left of zero. */
const NOISE = 1e-12;
const EXTRA_DIGITS = [0, 1, 2];

/** Puts one model's figures and names into one language, to so many digits. */
export class Voice {
  readonly words: Texts['explain'];
  readonly schema: Schema;
  readonly settings: Settings;
  readonly measure: Measure;
  /** The alpha that cost-complexity pruning used, where the model still knows it. */
  readonly alpha?: number;

  constructor(
    model: Model & Pick<Fit, 'alpha'>,
    texts: Texts,
    readonly digits = 3,
  ) {
    this.words = texts.explain;
    this.schema = model.schema;
    this.settings = model.settings;
    this.measure = model.tree.measure;
    this.alpha = model.alpha ?? model.settings.alpha ?? undefined;
  }

  readonly figure = (value: number): string => this.figureTo(this.digits, value);

  /** A variance can be of any size, so it gets significant digits instead of decimals. */
  private figureTo(digits: number, value: number): string {
    if (this.measure === 'variance') return formatQuantity(value, digits + 1);
    // Under a rare class every gain is tiny, and none should read as 0.000.
    const tiny = value > NOISE && value < 10 ** -digits / 2;
    return tiny ? formatSignificant(value, 1) : formatScore(value, digits);
  }

  /**
   * Two figures with the digits that it takes for a reader who combines them to get `result` as it
   * is shown: 0.9975 − 0.8894 = 0.108, where 0.998 − 0.889 would seem a mistake.
   */
  operands(a: number, b: number, combine: (a: number, b: number) => number, result: number) {
    const read = (text: string) => Number(text.replaceAll(',', ''));
    const tries = EXTRA_DIGITS.map((extra) => this.digits + extra).map(
      (digits) => [this.figureTo(digits, a), this.figureTo(digits, b)] as const,
    );
    const agree = ([x, y]: readonly [string, string]) =>
      read(this.figure(combine(read(x), read(y)))) === read(this.figure(result));
    return tries.find(agree) ?? tries[0]!;
  }

  weight(weight: number): string {
    return formatWeight(weight, this.digits);
  }

  /** What the criterion ranks by. */
  get scoreName(): string {
    const { quantities } = this.words;
    return this.settings.criterion === 'gain-ratio'
      ? quantities.ratio
      : quantities.gain[this.measure];
  }

  /** `是 8, 否 9`, or the rows and their mean. */
  tally({ counts, weight, mean }: Tally): string {
    const { classes } = this.schema;
    const { sentences } = this.words;
    if (weight === 0) return sentences.noRows;
    if (!classes) return sentences.rowsAndMean(this.weight(weight), this.figure(mean));
    const parts = classes.flatMap((label, at) =>
      counts[at] ? [`${className(this.schema, label)} × ${this.weight(counts[at])}`] : [],
    );
    return sentences.list(parts, MOST_CLASSES);
  }

  prediction({ prediction }: TreeNode): string {
    return typeof prediction === 'string'
      ? className(this.schema, prediction)
      : this.figure(prediction);
  }

  /** `纹理 = 清晰` */
  condition(question: Question, branch: number): string {
    return conditionText(branchCondition(question, branch), MOST_VALUES);
  }

  /** A feature's name, with its cut where it splits in two by a rule. */
  candidate(feature: string | null, question?: Question): string {
    if (!question) return feature ?? this.words.sentences.oblique;
    const multiway = question.test.op === 'in' && this.settings.branching === 'multiway';
    return multiway ? feature! : this.condition(question, 0);
  }

  /** A node, by the last few branches that lead to it. */
  place(tree: Tree, id: number, steps = MOST_STEPS): string {
    if (id === ROOT) return this.words.sentences.root;
    const names: string[] = [];
    let at = id;
    for (; at !== ROOT && names.length < steps; at = tree.parent(at)) {
      names.unshift(conditionText(edgeCondition(tree, at), MOST_VALUES));
    }
    return [...(at === ROOT ? [] : ['…']), ...names].join(' › ');
  }

  /** `5/7 = 71.4%` */
  rightOutOf(correct: number, rows: number): string {
    return `${this.weight(correct)}/${this.weight(rows)} = ${formatPercent(correct / rows)}`;
  }

  score(score: Score): string {
    return 'accuracy' in score
      ? this.rightOutOf(score.correct, score.rows)
      : this.figure(score.rmse);
  }
}
