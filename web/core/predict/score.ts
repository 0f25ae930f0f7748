import type { Forest } from '../forest/forest.ts';
import { type Answered, answersIfAny, answersIn, type Counting } from '../table/answers.ts';
import type { Table } from '../table/types.ts';
import type { Texts } from '../text/index.ts';
import { type Notice, notice, UserError } from '../text/notice.ts';
import { className } from '../wording/labels.ts';
import { formatScore, formatWeight } from '../wording/numbers.ts';
import { baselineText, headline } from '../wording/summaries.ts';
import type { TableScore } from '../workbench/scores.ts';
import type { AnyTree } from '../workbench/workbench.ts';

function scoreOf(tree: AnyTree | Forest, answered: Answered): TableScore {
  const { score, confusion, auc } = tree.assess(answered);
  const { classes } = answered;
  return { ...score, ...(auc !== undefined && { auc }), ...(classes && { classes, confusion }) };
}

/** How any tree or forest does on a table that holds the answers. */
export function scoreTable(
  tree: AnyTree | Forest,
  table: Table,
  counting: Counting = tree.model.settings,
) {
  const answered = answersIn(table, tree.model.schema, counting);
  return { score: scoreOf(tree, answered), notices: answered.notices };
}

/** Of a table that is given for prediction: its score, if it has answers, or why there is none. */
export function scoreIfAnswered(tree: AnyTree | Forest, table: Table) {
  try {
    const answered = answersIfAny(table, tree.model.schema, tree.model.settings);
    const told = answered?.notices.filter(({ code }) => code === 'newClasses') ?? [];
    return { score: answered && scoreOf(tree, answered), notices: told };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { score: undefined, notices: [error.notice] };
  }
}

export function scoreNotice(score: TableScore): Notice {
  const [figure, baseline] = [headline(score), baselineText(score)];
  const rows = formatWeight(score.rows);
  return 'accuracy' in score
    ? notice('answersScored', formatWeight(score.correct), rows, figure, baseline)
    : notice('answersScoredRmse', rows, figure, baseline);
}

/** The headline, then whatever else there is, then each class's rows by the answers given. */
export function scoreText(
  score: TableScore,
  { model }: AnyTree | Forest,
  { assess }: Texts,
): string {
  const [figure, baseline] = [headline(score), baselineText(score)];
  const rows = formatWeight(score.rows);
  if (!('accuracy' in score)) {
    const r2 = score.r2 === null ? [] : [`R²: ${formatScore(score.r2)}`];
    return `${[assess.rmseLine(rows, figure, baseline), ...r2].join('\n')}\n`;
  }
  const names = score.classes!.map((label) => className(model.schema, label).replace(/\s/g, ' '));
  const given = (counts: number[]) =>
    counts.flatMap((count, at) => (count > 0 ? `${names[at]}: ${formatWeight(count)}` : []));
  return `${[
    assess.accuracyLine(formatWeight(score.correct), rows, figure, baseline),
    ...(score.cost === undefined
      ? []
      : [assess.costLine(formatWeight(score.cost), formatWeight(score.baselineCost!))]),
    ...(score.auc === undefined ? [] : [`AUC: ${formatScore(score.auc)}`]),
    ...score.confusion!.flatMap((counts, at) =>
      given(counts).length > 0 ? assess.confusionLine(names[at]!, given(counts)) : [],
    ),
  ].join('\n')}\n`;
}
