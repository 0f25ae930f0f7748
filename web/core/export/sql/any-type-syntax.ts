// SQL that reads a cell of any type, text included, in what SQLite, PostgreSQL and DuckDB share.
import { binLabels, HAS_VALUE } from '../../table/index.ts';
import type { Question, Term } from '../../tree/types.ts';
import type { Values } from '../code/features.ts';
import { type DateParts, ISO_LENGTH, leastParts, type Rewrite } from '../code/numbers.ts';
import { comparisonCode, type Syntax, sumCode } from '../code/program.ts';
import { chain } from './case.ts';
import { quoted, standardNumber, standardText } from './literals.ts';

/** Those that pad the categories in spreadsheets and web pages. */
const BLANKS = ' \t\u00a0\u3000';

export const literal = (value: string | number) =>
  typeof value === 'string' ? standardText(value) : standardNumber(value);

const list = (values: string[]) => `(${values.map(literal).join(', ')})`;
const asText = (cell: string) => `TRIM(CAST(${cell} AS VARCHAR))`;

type Arm = [when: string, then: string];

const cases = (arms: Arm[], otherwise?: string, subject?: string) =>
  [
    subject ? `CASE ${subject}` : 'CASE',
    ...arms.map(([when, then]) => `WHEN ${when} THEN ${then}`),
    otherwise ? `ELSE ${otherwise} END` : 'END',
  ].join(' ');

const nullIf = (value: string, markers: (string | number)[]) =>
  markers.reduce<string>((rest, marker) => `NULLIF(${rest}, ${literal(marker)})`, value);

const rewritten = (text: string, rewrites: Rewrite[]) =>
  rewrites.reduce((rest, [from, to]) => `REPLACE(${rest}, ${literal(from)}, ${literal(to)})`, text);

const NEXT_LINE = '\n        ';

const allOf = (truths: string[]) => truths.join(`${NEXT_LINE}AND `) + NEXT_LINE;

/** SQLite would cast `many` to 0 and `3-5` to 3, and DuckDB would stop. */
function isNumber(text: string): string {
  const unsigned = rewritten(`LOWER(LTRIM(${text}, '+-'))`, [
    ['e-', ''],
    ['e+', ''],
  ]);
  return allOf([
    `LTRIM(${text}, '+-.eE') <> ''`,
    `${text} NOT LIKE '%.%.%'`,
    `LTRIM(${unsigned}, '0123456789.e') = ''`,
  ]);
}

/** With each gap made wider than all the digits, each part falls in a window of its own. */
function dateArm(cell: string, dateParts: DateParts): Arm {
  const { rewrites, places } = dateParts;
  const WINDOW = 16;
  const text = rewritten(asText(cell), rewrites);
  const spread = rewritten(text, [[' ', ' '.repeat(WINDOW)]]);
  const parts = places.map((place, at) => {
    const digits = `TRIM(SUBSTR(${spread}, ${at * WINDOW + 1}, ${WINDOW}))`;
    return `${place.toExponential().replace('+', '')} * CAST('0' || ${digits} AS INTEGER)`;
  });
  const conditions = [
    `(${asText(cell)} NOT LIKE '____-__-__%' OR ${asText(cell)} LIKE '____-__-__ _:%')`,
    `${text} LIKE '${Array(leastParts(dateParts)).fill('_%').join(' ')}'`,
    `LTRIM(${text}, '0123456789 ') = ''`,
  ];
  return [allOf(conditions), `(${parts.join(`${NEXT_LINE}+ `)}) / 1e6${NEXT_LINE}`];
}

const asDouble = (value: string) => `CAST(${value} AS DOUBLE PRECISION)`;

/** SQLite's text keeps only 15 digits of a double. A `real` 0.3 is 0.3 only by way of its text. */
function exactly(cell: string): string {
  const [direct, printed] = [asDouble(cell), asDouble(asText(cell))];
  const single = `ABS(${printed} - ${direct}) > 1e-14 * ABS(${direct})`;
  return cases([[single, printed]], direct);
}

export const values: Values = {
  // Unqualified, SQLite would take an absent column's name for a string.
  cell: ({ heading }) => `data.${quoted(heading)}`,

  number(cell, { rewrites, markers, dated, dateParts }) {
    const whole = asText(cell);
    const text = rewritten(dated ? `SUBSTR(${whole}, 1, ${ISO_LENGTH})` : whole, rewrites);
    // PostgreSQL refuses to cast a time to a number, even in a branch that no row takes.
    const cast = rewrites.length > 0 || dateParts ? asDouble(text) : exactly(cell);
    const arms: Arm[] = [...(dateParts ? [dateArm(cell, dateParts)] : []), [isNumber(text), cast]];
    return nullIf(cases(arms), markers);
  },

  category(cell, { markers, aliases }) {
    const text = `TRIM(CAST(${cell} AS VARCHAR), ${literal(BLANKS)})`;
    const arms = [
      ...markers.map((marker): Arm => [literal(marker), 'NULL']),
      ...aliases.map(([other, level]): Arm => [literal(other), literal(level)]),
    ];
    return arms.length > 0 ? cases(arms, text, text) : text;
  },

  bin(number, bins) {
    const { cuts } = bins;
    const sides = [...cuts.map((cut) => `<= ${literal(cut)}`), `> ${literal(cuts.at(-1)!)}`];
    return cases(binLabels(bins).map((label, at) => [`${number} ${sides[at]}`, literal(label)]));
  },

  hasValue: (category) =>
    cases([[`${category} IS NOT NULL`, literal(HAS_VALUE[0])]], literal(HAS_VALUE[1])),

  calculate(operation, left, right) {
    if (operation === 'ratio') return `${left} / NULLIF(${right}, 0)`;
    return `${left} ${operation === 'sum' ? '+' : '-'} ${right}`;
  },

  fill: (value, fill) => `COALESCE(${value}, ${literal(fill)})`,
};

/** `column` gives the identifier under which a feature's value stands. */
export function syntax(column: (feature: string) => string): Syntax {
  const subjectOf = (subject: string | Term[]) =>
    typeof subject === 'string' ? column(subject) : sumCode(subject, literal, column);
  const asked = ({ feature, test }: Question) =>
    test.op === 'oblique' ? `(${subjectOf(test.terms)})` : column(feature!);

  return {
    holds(condition) {
      const subject = subjectOf(condition.subject);
      if (!('values' in condition)) return `${subject} ${comparisonCode(condition, literal)}`;
      const { values } = condition;
      return `${subject} ${values.length === 1 ? `= ${literal(values[0]!)}` : `IN ${list(values)}`}`;
    },
    answers(question) {
      const { test } = question;
      return `${asked(question)} ${test.op === 'in' ? `IN ${list(test.groups.flat())}` : 'IS NOT NULL'}`;
    },
    lacks(question) {
      const { test } = question;
      if (test.op !== 'in') return `${asked(question)} IS NULL`;
      return `COALESCE(${asked(question)} NOT IN ${list(test.groups.flat())}, TRUE)`;
    },
    constant: (truth) => (truth ? 'TRUE' : 'FALSE'),
    any: (truths) => `(${truths.join(' OR ')})`,
    all: (truths) => truths.join(' AND '),
    first: chain,
    route: chain,
  };
}
