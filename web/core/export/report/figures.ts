// How well the tree does, on rows that it did not learn from wherever there are any.
import { handoutWords } from '../../text/handouts.ts';
import { UserError } from '../../text/notice.ts';
import { costRule } from '../../wording/costs.ts';
import { className } from '../../wording/labels.ts';
import { formatPercent, formatWeight } from '../../wording/numbers.ts';
import { baselineText, costFigures, headline, rowCountOf } from '../../wording/summaries.ts';
import { type CrossValidation, rowSets, type Score } from '../../workbench/types.ts';
import { type Content, markup, table } from '../html/markup.ts';
import type { ExportSource } from '../source.ts';

const MOST_CLASSES = 10;
const MOST_FEATURES = 10;

/** In place of test rows. Some tables are too small for it. */
export async function crossValidation({ handle, model }: ExportSource) {
  if (!handle.prepared || model.scores.test) return undefined;
  try {
    return await handle.crossValidate();
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

export function verdict(
  { model: { scores, schema, tree }, texts }: ExportSource,
  folds?: CrossValidation,
): Content {
  const { judged, accuracy, error, flatters } = handoutWords(texts).report;
  const { test, validation, train } = scores;
  const atCosts = (score: Score) => {
    const costs = costFigures(score, schema);
    if (!costs) return;
    const total = texts.output.costs.total(costs.cost, costs.answer, costs.baseline);
    return `${costRule(tree, schema, texts) ?? ''} ${total} `;
  };
  const say = (where: string, score: Score, warning?: string) =>
    markup`<p class="verdict">${('accuracy' in score ? accuracy : error)(where, headline(score), baselineText(score))} ${atCosts(score)}${warning}</p>\n`;
  if (test) return say(judged.test(rowCountOf(test)), test);
  if (folds) return say(judged.folds(folds.folds.length), folds.pooled);
  if (validation)
    return say(judged.validation(rowCountOf(validation)), validation, flatters.validation);
  return say(judged.train(), train, flatters.train);
}

function confusion({ handle, model: { schema, scores }, texts }: ExportSource): Content {
  const words = handoutWords(texts).report;
  const { accuracy, rowSets: names } = texts.output;
  const set = (['test', 'validation'] as const).find((each) => scores[each]);
  if (!handle.prepared || !set || !schema.classes || schema.classes.length > MOST_CLASSES) return;
  const labels = schema.classes.map((label) => className(schema, label));
  const { matrix, recall } = handle.confusion(set);
  const rows = matrix.map((counts, at) => [
    labels[at],
    ...counts.map((count) => formatWeight(count)),
    recall[at] === null ? '–' : formatPercent(recall[at]!),
  ]);
  return [
    markup`<h3>${words.confusion(names[set])}</h3>\n`,
    table([accuracy.actual, ...labels.map(words.predictedAs), accuracy.recall], rows, 1),
  ];
}

export function scoresSection(source: ExportSource, folds?: CrossValidation): Content {
  const { model, texts } = source;
  const words = handoutWords(texts).report;
  const { accuracy, rowSets: names } = texts.output;
  const row = (name: string, score?: Score) => {
    if (!score) return [];
    const costs = costFigures(score, model.schema);
    const figures = [formatWeight(score.rows), headline(score), baselineText(score)];
    return [[name, ...figures, ...(costs ? [costs.cost, costs.baseline] : [])]];
  };
  const { costs } = texts.output;
  const costHeads = model.tree.classCosts ? [texts.page.costs.cost, costs.bestConstant] : [];
  const rows = [
    ...rowSets.flatMap((set) => row(names[set], model.scores[set])),
    ...row(accuracy.crossValidation, folds?.pooled),
  ];
  const measure = model.schema.classes ? accuracy.accuracy : accuracy.rmse;
  return [
    markup`<h2>${words.howWell}</h2>\n`,
    table(['', accuracy.rows, measure, words.baseline, ...costHeads], rows, 1),
    confusion(source),
  ];
}

export function importanceSection({ handle, model, texts }: ExportSource): Content {
  const shares = handle
    .importance()
    .map((share, at) => ({ share, name: model.schema.features[at]!.name }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST_FEATURES);
  if (shares.length === 0) return;
  const bars = shares.map(
    ({ name, share }) =>
      markup`<dt>${name}</dt><dd><i style="width: ${(80 * share).toFixed(1)}%"></i>${formatPercent(share)}</dd>\n`,
  );
  return markup`<h2>${handoutWords(texts).report.importance}</h2>
<dl>${bars}</dl>
<p class="muted">${texts.output.accuracy.importanceHelp}</p>\n`;
}
