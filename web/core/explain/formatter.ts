import type { Settings } from '../settings/definitions.ts';
import type { Schema } from '../table/types.ts';
import type { Texts } from '../text/index.ts';
import { ROOT, Tree } from '../tree/tree.ts';
import type { Measure, Question, TreeNode } from '../tree/types.ts';
import {
  branchCondition,
  conditionText,
  edgeCondition,
  groupsText,
} from '../wording/conditions.ts';
import { className, isByWeight } from '../wording/labels.ts';
import type { Tally } from '../workbench/reasons.ts';
import type { Fit, Model, Score } from '../workbench/types.ts';
import { exact, type Figure, over, settle, times } from './expression.ts';
import { decimal, percent, quantity, weightOfRows } from './figures.ts';

const MOST_VALUES = 4;
const MOST_CLASSES = 6;
const MOST_STEPS = 4;

/** Puts one model's figures and names into one language, to so many digits. */
export class Formatter {
  readonly words: Texts['explain'];
  readonly optimal: Texts['optimal'];
  readonly cutoffWords: Texts['assess']['cutoff'];
  readonly ensemble: Texts['ensemble'];
  readonly search: Model['search'];
  readonly schema: Schema;
  readonly settings: Settings;
  readonly measure: Measure;
  /** The alpha that cost-complexity pruning used, where the model still knows it. */
  readonly alpha?: number;
  readonly oneStandardError?: Fit['oneStandardError'];
  /** The finished tree, with the answers that growth and pruning went by. */
  readonly tree: Tree;
  /** Rows count as their weights say. */
  readonly weighted: boolean;
  /** Those are no counts, so a node has a weight rather than so many rows. */
  readonly byWeight: boolean;
  /** What stands for one row in a rule that counts rows. */
  readonly rowWeight: number;

  constructor(
    model: Model & Pick<Fit, 'alpha' | 'oneStandardError'>,
    texts: Texts,
    readonly digits = 3,
  ) {
    this.words = texts.explain;
    this.ensemble = texts.ensemble;
    this.optimal = texts.optimal;
    this.cutoffWords = texts.assess.cutoff;
    this.search = model.search;
    this.schema = model.schema;
    this.settings = model.settings;
    this.measure = model.tree.measure;
    this.oneStandardError = model.oneStandardError;
    this.tree = new Tree(model.tree).beforeCutoff();
    this.weighted = model.scores.train.tableRows !== undefined;
    this.byWeight = isByWeight(model);
    this.rowWeight = model.tree.rowWeight ?? 1;
    this.alpha = model.alpha ?? model.settings.alpha ?? undefined;
  }

  /** An impurity, a gain or a mean. A variance can be of any size, so it gets significant digits. */
  readonly scoreFigure = (value: number): Figure =>
    this.measure === 'variance' ? quantity(value, this.digits + 1) : decimal(value, this.digits);

  readonly weightFigure = (weight: number): Figure => weightOfRows(weight, this.digits);

  /** Costs and alphas are often far below the last decimal shown. */
  readonly smallFigure = (value: number): Figure => quantity(value, this.digits + 1);

  readonly figure = (value: number): string => this.scoreFigure(value)(0).text;

  readonly weight = (weight: number): string => this.weightFigure(weight)(0).text;

  /** What the criterion ranks by. */
  get scoreName(): string {
    const { quantities } = this.words;
    return this.settings.criterion === 'gain-ratio'
      ? quantities.ratio
      : quantities.gain[this.measure];
  }

  /** `12 rows`, or `a weight of 0.3`. */
  rows(weight: number): string {
    return this.words.sentences.rows(this.weight(weight), this.byWeight);
  }

  /** Rows as the arithmetic has them: `是 × 8, 否 × 9`; `bad: 3 × 5 = 15` under costs; or their mean. */
  tally({ counts, weight, mean }: Pick<Tally, 'weight' | 'counts' | 'mean'>): string {
    const { classes } = this.schema;
    const { sentences } = this.words;
    if (weight === 0) return sentences.noRows;
    if (!classes) return sentences.rowsAndMean(this.rows(weight), this.figure(mean));
    const { classCosts } = this.tree.data;
    const parts = classes.flatMap((label, at) => {
      const [name, count] = [className(this.schema, label), counts[at]];
      if (!count) return [];
      return classCosts
        ? sentences.at(name, this.atCost(count, classCosts[at]!))
        : `${name} × ${this.weight(count)}`;
    });
    return sentences.list(parts, MOST_CLASSES);
  }

  private atCost(scaled: number, cost: number): string {
    if (cost === 1) return this.weight(scaled);
    const [count, each] = [this.weightFigure(scaled / cost), this.smallFigure(cost)];
    const { result, extras } = settle([times(count, each)], this.weightFigure(scaled));
    const [extra = 0] = extras;
    return `${count(extra).text} × ${each(extra).text} = ${result.text}`;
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

  /** A feature's name, with its cut or its groups unless it has a branch for each value. */
  candidate(feature: string | null, question?: Question): string {
    if (!question) return feature ?? this.words.sentences.oblique;
    const { test } = question;
    if (test.op !== 'in') return this.condition(question, 0);
    const multiway = this.settings.branching === 'multiway';
    if (multiway && test.groups.every((group) => group.length === 1)) return feature!;
    return test.groups.length > 2
      ? `${feature} ${groupsText(test.groups)}`
      : this.condition(question, 0);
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
    const [right, all] = [this.weightFigure(correct), this.weightFigure(rows)];
    const { result, extras } = settle(
      [times(over(right, all), exact(100))],
      percent(correct / rows),
    );
    const [extra = 0] = extras;
    return `${right(extra).text}/${all(extra).text} = ${result.text}%`;
  }

  score(score: Score): string {
    return 'accuracy' in score
      ? this.rightOutOf(score.correct, score.rows)
      : this.figure(score.rmse);
  }
}
