// Phrases about nodes, rules and scores, shared by the exports and the page.
import type { ForestScores } from '../forest/members.ts';
import type { Schema } from '../table/types.ts';
import type { Texts } from '../text/index.ts';
import type { Figures } from '../tree/types.ts';
import { type Model, rowSets, type Score } from '../workbench/types.ts';
import { conditionText, type PathCondition } from './conditions.ts';
import { className, isByWeight } from './labels.ts';
import { formatPercent, formatQuantity, formatScore, formatWeight } from './numbers.ts';

/** `Age > 6.5 (or missing)` */
export function clauseText(condition: PathCondition, texts: Texts, mostValues?: number): string {
  const text = conditionText(condition, mostValues);
  return condition.orMissing ? texts.output.orMissing(text) : text;
}

/** `yes 9, no 5`, leaving out absent classes; in regression, the mean and spread. */
export function countsText(node: Figures, schema: Schema, texts: Texts): string {
  if (!schema.classes) {
    return texts.output.meanAndSpread(
      formatQuantity(+node.prediction),
      formatQuantity(node.spread),
    );
  }
  return schema.classes.reduce((text, label, index) => {
    const count = node.counts[index];
    return count
      ? `${text}${text && ', '}${className(schema, label)}: ${formatWeight(count)}`
      : text;
  }, '');
}

/** `14 rows`; or `weight 0.357`, where the weights are no counts. */
export const sizeText = (weight: number, model: Model, { output }: Texts) =>
  (isByWeight(model) ? output.weight : output.rows)(formatWeight(weight));

/** `entropy 0.940` */
export function impurityText({ impurity }: Figures, { tree }: Model, texts: Texts): string {
  const format = tree.measure === 'variance' ? formatQuantity : formatScore;
  return `${texts.output.measures[tree.measure]} ${format(impurity)}`;
}

/** How many rows a score is of. Weights that are no counts do not say. */
export function rowCountOf({ rows, tableRows = rows }: Score): number {
  return Number.isInteger(rows) && rows >= tableRows ? rows : tableRows;
}

/** The figure that a score is known by: accuracy, or RMSE. */
export function headline(score: Score): string {
  return 'accuracy' in score ? formatPercent(score.accuracy) : formatQuantity(score.rmse);
}

export function baselineText(score: Score): string {
  return ('accuracy' in score ? formatPercent : formatQuantity)(score.baseline);
}

/** Unlike the cards, a score's line does not group thousands. */
export const weightText = (weight: number) => formatWeight(weight).replaceAll(',', '');

/** Under class costs: what the errors cost, beside the cheapest constant answer and its cost. */
export function costFigures(score: Score, schema: Schema) {
  if (!('accuracy' in score) || score.cost === undefined) return undefined;
  const { cost, baselineCost, constantCosts } = score;
  const constant = schema.classes?.[constantCosts?.indexOf(baselineCost!) ?? -1];
  if (constant === undefined) return undefined;
  return {
    cost: formatWeight(cost),
    answer: className(schema, constant),
    baseline: formatWeight(baselineCost!),
  };
}

/** One sentence for each set of rows, and under class costs another. */
export function scoreLines(
  { scores, schema }: { scores: ForestScores; schema: Schema },
  { output, ensemble }: Texts,
): string[] {
  const names = { ...output.rowSets, outOfBag: ensemble.outOfBag };
  return [...rowSets, 'outOfBag' as const].flatMap((set) => {
    const score = scores[set];
    if (!score) return [];
    const [rows, figure, baseline] = [names[set], headline(score), baselineText(score)];
    if (!('accuracy' in score)) {
      return output.rmseLine(rows, rowCountOf(score), figure, baseline);
    }
    const line = output.accuracyLine(
      rows,
      weightText(score.correct),
      weightText(score.rows),
      figure,
      baseline,
    );
    const costs = costFigures(score, schema);
    return costs ? [line, output.costLine(rows, costs.cost, costs.answer, costs.baseline)] : line;
  });
}

/** Where a row goes that lacks a tested value, or has one that the tree never saw. */
export function missingRule({ tree, settings }: Model, { output }: Texts): string {
  if (tree.fills.length > 0) return output.missingRules.fill;
  if (tree.blend) return output.missingRules.blend;
  if (settings.missing === 'surrogate') return output.missingRules.surrogate;
  return settings.missing === 'best-side' ? output.missingRules.side : output.missingRules.heaviest;
}
