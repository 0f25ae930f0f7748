// The package's library. Whatever is exported here is promised to every later release.
import {
  allFormats,
  newWorkbench,
  type Opened,
  openText,
  trainOn,
  write,
} from './document/opened.ts';
import { checkTrainOptions } from './document/plan.ts';
import { predictTable, readToPredict } from './predict/index.ts';
import { checkSettings } from './settings/check.ts';
import type { Settings } from './settings/definitions.ts';
import { readTable, tableOf } from './table/index.ts';
import type { ReadOptions, Recipe, Table, TableSource } from './table/types.ts';
import { type Language, languages } from './text/index.ts';
import { type Notice, refuse, say } from './text/notice.ts';
import type { Choice } from './tree/types.ts';
import type { Scores } from './workbench/types.ts';

export { UserError } from './text/notice.ts';
export type { Choice, ReadOptions, Recipe, Scores, Settings };

/** A table's text, or the bytes of its file. */
export type TableInput = string | Uint8Array | Blob;
/** Values by column name; null or absent is missing. */
export type Row = Record<string, string | number | null | undefined>;
export type Format =
  'text' | 'json' | 'link' | 'solution' | 'rules' | 'dot' | 'svg' | 'sql' | 'python';

export interface TrainOptions {
  reading?: ReadOptions;
  recipes?: Recipe[];
  classNames?: Record<string, string>;
  choices?: Choice[];
}

export interface ExportOptions {
  lang?: Language;
  /** The address of the page that a link opens. */
  base?: string;
  /** Puts the table in `json` and `link` too. */
  withData?: boolean;
}

export interface DecisionTree {
  readonly target: string;
  /** Null for regression. */
  readonly classes: string[] | null;
  readonly scores: Scores;
  /** What was guessed, left out or not obvious. */
  readonly notices: string[];
  /** Matches columns by name. A value is a class, or a number in regression. */
  predict(
    table: TableInput | Row[],
    reading?: ReadOptions,
  ): Promise<{ values: (string | number)[]; notices: string[] }>;
  export(format: Format, options?: ExportOptions): Promise<{ content: string; notices: string[] }>;
}

const sentences = (notices: Notice[]) => notices.map((notice) => say(notice));

function sourceOf(table: TableInput): TableSource {
  if (typeof table === 'string') return { kind: 'text', name: '', text: table };
  return { kind: 'file', name: '', blob: new Blob([table as BlobPart]) };
}

function tableOfRows(rows: Row[]): Table {
  const names = [...new Set(rows.flatMap(Object.keys))];
  const cell = (row: Row, name: string) =>
    String((Object.hasOwn(row, name) ? row[name] : null) ?? '');
  return tableOf(
    names,
    rows.map((row) => names.map((name) => cell(row, name))),
  );
}

function decisionTree(opened: Opened): DecisionTree {
  const { schema, scores } = opened.tree.model;
  const { target, classes } = schema;
  return {
    target,
    classes,
    scores,
    notices: sentences(opened.notices),
    async predict(input, reading) {
      if (Array.isArray(input) && input.length === 0) return { values: [], notices: [] };
      const table = Array.isArray(input)
        ? tableOfRows(input)
        : await readToPredict(sourceOf(input), checkTrainOptions({ reading }).reading);
      const { predictions, notices } = predictTable(opened.tree, table);
      const values = Array.from(predictions.values, (value) => classes?.[value] ?? value);
      return { values, notices: sentences(notices) };
    },
    async export(format, { lang = 'en', ...options } = {}) {
      if (!allFormats.includes(format)) refuse('notOneOf', String(format), allFormats);
      if (!Object.hasOwn(languages, lang)) refuse('notOneOf', String(lang), Object.keys(languages));
      const { content, notices } = await write(opened, format, {
        ...options,
        texts: languages[lang],
      });
      return { content, notices: sentences(notices) };
    },
  };
}

/** Trains a tree. Bad input rejects with a `UserError`. */
export async function train(
  table: TableInput,
  settings: Partial<Settings> = {},
  options: TrainOptions = {},
): Promise<DecisionTree> {
  const { reading, recipes, classNames, choices } = checkTrainOptions(options);
  const source = sourceOf(table);
  const work = {
    source,
    reading,
    edits: [],
    settings: checkSettings(settings),
    recipes,
    classNames,
    choices,
  };
  return decisionTree(await trainOn(await newWorkbench(), await readTable(source, reading), work));
}

/** Opens a link, or the text of a saved file. */
export async function open(saved: string): Promise<DecisionTree> {
  return decisionTree(await openText(await newWorkbench(), saved));
}
