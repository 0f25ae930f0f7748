import Papa from 'papaparse';
import { cellText, type Schema, type Table } from '../table/index.ts';
import { columnNamed } from '../table/table.ts';
import { isNumber } from '../table/values/numbers.ts';
import type { Predictions } from '../workbench/types.ts';

export interface CsvOptions {
  /** Columns of the table to write before the prediction. */
  keep?: string[];
  /** Adds a column for each class; the predictions must have been made with them. */
  probabilities?: boolean;
  /** Which cells get an apostrophe, after which a spreadsheet shows text and runs nothing. */
  guard?: keyof typeof guards;
}

const ROWS_AT_A_TIME = 10_000;
/** A sign with nothing after it but more signs, such as the class `+`, calculates nothing. */
const FORMULA = /^\s*[=+\-@＝＋－＠]+[^=+\-@]/;

/** Such as `+ve`. A spreadsheet takes it for an unknown name, but it can call nothing. */
const SIGNED_WORDS = /^[+\-@＋－＠][\p{L}\p{M}\p{N} ._]+$/u;

const looksLikeFormula = (text: string) => FORMULA.test(text) && !isNumber(text);

export const guards = {
  /** For a file that is made for a spreadsheet. */
  lookalikes: looksLikeFormula,
  /** For one that a program may read too. */
  formulas: (text: string) => looksLikeFormula(text) && !SIGNED_WORDS.test(text),
  none: () => false,
};

const lines = (rows: string[][]) => `${Papa.unparse(rows, { newline: '\n' })}\n`;

/** The kept columns, then the prediction under the target's name, in the table's order. */
export function predictionCsv(
  table: Table,
  { target, classes }: Schema,
  predictions: Omit<Predictions, 'leaves'>,
  { keep = [], probabilities = false, guard = 'lookalikes' }: CsvOptions = {},
): string {
  const guarded = (text: string) => (guards[guard](text) ? `'${text}` : text);
  const kept = keep.map((name) => table.columns.indexOf(columnNamed(table.columns, name)));
  const labels = classes?.map(guarded);
  const chances = probabilities ? (classes ?? []) : [];
  const header = [
    ...keep.map((name) => (name === target ? `${name} (actual)` : name)),
    target,
    ...chances.map((label) => `P(${label})`),
  ];

  function cells(row: number): string[] {
    const value = predictions.values[row]!;
    return [
      ...kept.map((column) => guarded(cellText(table, row, column))),
      labels ? labels[value]! : String(value),
      ...chances.map((_, at) => String(predictions.probabilities![row * chances.length + at])),
    ];
  }

  const parts = [lines([header.map(guarded)])];
  for (let from = 0; from < table.rowCount; from += ROWS_AT_A_TIME) {
    const length = Math.min(ROWS_AT_A_TIME, table.rowCount - from);
    parts.push(lines(Array.from({ length }, (_, at) => cells(from + at))));
  }
  return parts.join('');
}
