// Another table that holds the answers, read as the training table was.
import type { Settings } from '../settings/definitions.ts';
import { type Notice, notice, refuse, UserError } from '../text/notice.ts';
import { rowsWithValue } from './kept.ts';
import { applySchema, findColumn } from './schema.ts';
import { type ColumnValues, type Schema, type Table, UNSEEN_CODE } from './types.ts';
import { categoriesOf } from './values/convert.ts';
import { byClass, rowsWithWeight, weightsOf } from './weights.ts';

export type Counting = Partial<Pick<Settings, 'weight' | 'classCounts'>>;

export interface Answered {
  /** With class counts, it has a row for each row and class. */
  table: Table;
  features: ColumnValues[];
  target: ColumnValues;
  /** The schema's, and then any that only this table has. */
  classes: string[] | null;
  weights?: Float64Array;
  /** Those that have an answer, and some weight. */
  rows: Uint32Array;
  notices: Notice[];
}

const SHOWN_VALUES = 5;

function withClassesAsRows(table: Table, { classCounts }: Counting): Table {
  const has = (name: string) => table.columns.some((column) => column.name === name);
  return classCounts?.length && classCounts.every(has) ? byClass(table, ...classCounts) : table;
}

function readTarget(table: Table, schema: Schema) {
  const { target: name, classes } = schema;
  const names = table.columns.map((column) => column.name);
  const column = findColumn(table, name, schema) ?? refuse('noAnswers', name, names);
  const type = classes ? 'categorical' : 'numeric';
  const alone = { ...table, columns: [{ ...column, name }], notices: [], blankRows: 0 };
  const { features, notices } = applySchema(alone, {
    ...schema,
    features: [{ name, type, levels: classes ?? [] }],
  });
  const target = features[0]!;
  if (!classes) return { target, classes, notices };

  // A class that training never met is one that the tree gets wrong, not one to leave out.
  const own = categoriesOf({ ...column, type });
  const all = new Map(classes.map((label, code) => [label, code]));
  let [known, strange] = [0, 0];
  target.forEach((code, row) => {
    if (code >= 0) known++;
    if (code !== UNSEEN_CODE) return;
    const label = own.levels[own.codes[row]!]!;
    if (!all.has(label)) all.set(label, all.size);
    target[row] = all.get(label)!;
    strange++;
  });
  const added = [...all.keys()].slice(classes.length, classes.length + SHOWN_VALUES);
  if (strange > 0 && known === 0)
    refuse('otherAnswers', name, added, classes.slice(0, SHOWN_VALUES));
  const told = strange > 0 ? [notice('newClasses', name, added, strange)] : [];
  return { target, classes: [...all.keys()], notices: told };
}

/** Refuses a table without answers. A count column is used where the table has one. */
export function answersIn(given: Table, schema: Schema, counting: Counting): Answered {
  const table = withClassesAsRows(given, counting);
  const applied = applySchema(table, schema);
  const { target, classes, notices: aboutTarget } = readTarget(table, schema);
  const labelled = rowsWithValue(target);
  if (labelled.length === 0) refuse('emptyTarget', schema.target);

  const named = counting.weight == null ? undefined : findColumn(table, counting.weight, schema);
  const weight = named ?? table.columns.find(({ role }) => role === 'weight');
  const notices = [
    ...applied.notices.filter(({ code }) => code !== 'blankRowsNotPredicted'),
    ...aboutTarget,
  ];
  if (labelled.length < target.length) {
    const first = labelled.findIndex((row, at) => row !== at);
    const row = (first < 0 ? labelled.length : first) + 1;
    notices.push(notice('rowsWithoutTarget', schema.target, target.length - labelled.length, row));
  }
  if (counting.weight != null && !weight) notices.push(notice('rowsCountOnce', counting.weight));
  const rows = weight ? rowsWithWeight(labelled, weight) : labelled;
  const weights = weight && weightsOf(weight);
  return { table, features: applied.features, target, classes, weights, rows, notices };
}

/** The same, but undefined where the table has no answers to read. */
export function answersIfAny(table: Table, schema: Schema, counting: Counting) {
  try {
    return answersIn(table, schema, counting);
  } catch (error) {
    const code = error instanceof UserError && error.notice.code;
    if (code === 'noAnswers' || code === 'emptyTarget') return undefined;
    throw error;
  }
}
