import Papa from 'papaparse';
import { type Control, checkpoint } from '../control.ts';
import type { Content } from '../export/html/markup.ts';
import { page } from '../export/html/page.ts';
import { guards } from '../predict/index.ts';
import { handoutWords } from '../text/handouts.ts';
import type { Texts } from '../text/index.ts';
import { leafConditions } from '../wording/conditions.ts';
import { predictionText } from '../wording/labels.ts';
import { clauseText } from '../wording/summaries.ts';
import type { Workbench } from '../workbench/workbench.ts';
import { Exercise, type Figure } from './exercise.ts';
import { moodleQuestion, moodleQuiz } from './moodle.ts';
import { keyOf, PRINTED_STYLES, sheetOf, typesetter } from './printed.ts';
import type { Homework, Variant } from './types.ts';
import { trainVariant } from './variants.ts';

function csv(rows: string[][]): string {
  const guarded = rows.map((row) => row.map((cell) => (guards.formulas(cell) ? `'${cell}` : cell)));
  return `${Papa.unparse(guarded, { newline: '\n' })}\n`;
}

function answersOf({ variant, fitted, tree, root, impurity, scores, texts }: Exercise): string[] {
  const figure = (each?: Figure) => (each ? String(Number(each.value.toFixed(6))) : '');
  const rules = Array.from(leafConditions(tree), ([leaf, path]) =>
    texts.output.rules.sentence(
      path.map((condition) => clauseText(condition, texts)),
      predictionText(fitted.model.schema, tree.value(leaf)),
    ),
  );
  const figures = [impurity, ...scores].map(figure);
  return [`${variant.number}`, root, `${tree.leaves()}`, ...figures, rules.join('; ')];
}

/** By name: each variant's table, the sheets, the keys, the answers and the Moodle questions. */
export async function homeworkFiles(
  workbench: Workbench,
  { seed }: Homework,
  variants: Variant[],
  texts: Texts,
  control: Control = {},
): Promise<Map<string, string>> {
  const words = handoutWords(texts).homework;
  const { header } = variants[0]!;
  const scoreNames = header.slice(0, -1).map((feature) => `score: ${feature}`);
  const answers = [['variant', 'root', 'leaves', 'impurity', ...scoreNames, 'rules']];
  const [sheets, keys, questions]: [Content[], Content[], Content[]] = [[], [], []];
  const typeset = typesetter();
  for (const variant of variants) {
    await checkpoint(control, sheets.length / variants.length);
    const fitted = await trainVariant(workbench, variant);
    try {
      const exercise = new Exercise(variant, fitted, texts);
      sheets.push(sheetOf(exercise));
      keys.push(keyOf(exercise, typeset));
      questions.push(moodleQuestion(exercise));
      answers.push(answersOf(exercise));
    } finally {
      fitted.dispose();
    }
  }
  return new Map([
    ...variants.map(({ number, rows }) => [`${number}.csv`, csv([header, ...rows])] as const),
    ['sheets.html', page(words.sheets, texts, sheets, PRINTED_STYLES)],
    ['keys.html', page(words.keys, texts, keys, PRINTED_STYLES)],
    ['answers.csv', csv(answers)],
    ['moodle.xml', moodleQuiz(words.category(header.at(-1)!, seed), questions)],
  ]);
}
