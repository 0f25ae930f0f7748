// Moodle XML: a category, with a question of the "embedded answers" (cloze) type for each variant.
import { type Content, Markup, markup } from '../export/html/markup.ts';
import type { Exercise, Figure } from './exercise.ts';

/** Stand for a field's braces until the user's own have been made harmless. Escaped text has neither. */
const [OPEN, CLOSE] = ['\u0001', '\u0002'];

const field = (kind: string, answers: string) => new Markup(`${OPEN}1:${kind}:${answers}${CLOSE}`);

const decimal = (value: number) => Number(value.toPrecision(6));

const numerical = ({ value, tolerance }: Figure) =>
  field(
    'NUMERICAL',
    `=${decimal(Math.abs(value) < tolerance / 1000 ? 0 : value)}:${decimal(tolerance)}`,
  );

/** Any other sign may mean something between a field's braces. */
const isPlain = (name: string) => /^[\p{L}\p{N}][\p{L}\p{M}\p{N} _.,()?（）-]*$/u.test(name);

function choiceOfRoot({ features, root, words }: Exercise): Markup {
  const plain = features.every(isPlain);
  const options = features.map(
    (name, at) => `${name === root ? '=' : ''}${plain ? name : words.nthFeature(at + 1)}`,
  );
  // Moodle refuses a choice of one.
  return features.length > 1 ? field('MULTICHOICE', options.join('~')) : markup`${root}`;
}

export function moodleQuestion(exercise: Exercise): Content {
  const { words, variant, tree } = exercise;
  const questions = exercise.questions({
    figure: numerical,
    root: choiceOfRoot(exercise),
    leaves: field('NUMERICAL', `=${tree.leaves()}:0`),
  });
  const method = words.method(exercise.method());
  const html = markup`${exercise.task()}<p>${method}</p>\n${exercise.table()}${questions}`.source
    .replaceAll('<table tabindex="0">', '<table class="generaltable">')
    .replace(/[{}$\\]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replaceAll(OPEN, '{')
    .replaceAll(CLOSE, '}');
  return markup`  <question type="cloze">
    <name><text>${words.sheetTitle(variant.number)}</text></name>
    <questiontext format="html"><text>${new Markup(`<![CDATA[${html}]]>`)}</text></questiontext>
    <generalfeedback format="html"><text></text></generalfeedback>
  </question>\n`;
}

/** A slash in a category's name is written twice. */
export const moodleQuiz = (category: string, questions: Content) =>
  markup`<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category">
    <category><text>$course$/${category.replaceAll('/', '//')}</text></category>
  </question>
${questions}</quiz>\n`.source;
