// Held-out rows from other tables. They follow the table's own rows in the engine's columns, and
// have no say in the features' types or values.
import { type Notice, notice, refuse, UserError } from '../text/notice.ts';
import { type Answered, answersIn, type Counting } from './answers.ts';
import { limits } from './limits.ts';
import { memoLatest } from './memo.ts';
import {
  type ColumnValues,
  type HeldOutSet,
  heldOutSets,
  type Prepared,
  type Table,
} from './types.ts';

/** With no more rows than this in all, the worked solution argues about rows by number. */
const MOST_NUMBERED = 100;

/** A tree's classes are shared with it, so none may be named after a cell of a second table. */
function withNewClassesAsOne(part: Answered, known: string[]): Answered {
  if ((part.classes?.length ?? 0) <= known.length) return part;
  let other = '(other)';
  while (known.includes(other)) other = `(${other})`;
  const target = part.target.map((code) => Math.min(code, known.length));
  return { ...part, target, classes: [...known, other] };
}

/** Remembered, like all that follows, because the engine knows a sorted column by its array. */
const answersOf = memoLatest((table: Table, key: string): Answered => {
  const { schema, counting } = JSON.parse(key);
  return withNewClassesAsOne(answersIn(table, schema, counting), schema.classes ?? []);
});

const stacked = memoLatest((own: ColumnValues, ...others: ColumnValues[]): ColumnValues => {
  const length = others.reduce((sum, values) => sum + values.length, own.length);
  const all = own instanceof Int32Array ? new Int32Array(length) : new Float64Array(length);
  let at = 0;
  for (const values of [own, ...others]) {
    all.set(values, at);
    at += values.length;
  }
  return all;
});

const ones = memoLatest((values: ColumnValues) => new Float64Array(values.length).fill(1));

function hasSameRows(own: Prepared, other: Answered): boolean {
  const same = (a: ColumnValues, b: ColumnValues) =>
    a.length === b.length && own.rows.every((row) => Object.is(a[row], b[row]));
  return (
    same(own.target, other.target) &&
    own.features.every((values, at) => same(values, other.features[at]!))
  );
}

/** Whatever is said of a second table, or refused in it, names the table. */
function inSecondTable<Value>(set: HeldOutSet, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw aboutSecondTable(set, error);
  }
}

export const aboutSecondTable = (set: HeldOutSet, error: unknown) =>
  error instanceof UserError ? new UserError({ ...error.notice, within: set }) : error;

export function withSecondTables(
  own: Prepared,
  tables: NonNullable<Table['secondTables']>,
  { weight, classCounts }: Counting,
): Prepared {
  const second: NonNullable<Prepared['second']> = {};
  const parts: Answered[] = [];
  const notices: Notice[] = [];
  let { schema } = own;
  let from = own.target.length;
  // A file's own weights are known by their column's name.
  const weighted = own.columns.find(({ role }) => role === 'weight')?.name;
  const counting = { weight: classCounts?.length ? null : (weight ?? weighted), classCounts };
  for (const set of heldOutSets) {
    const table = tables[set];
    if (!table) continue;
    const key = JSON.stringify({ schema: { ...own.schema, classNames: {} }, counting });
    const part = inSecondTable(set, () => answersOf(table, key));
    const start = from;
    second[set] = { table: part.table, from: start, rows: part.rows.map((row) => row + start) };
    const repeats = hasSameRows(own, part) ? [notice('sameAsFirstTable')] : [];
    notices.push(...[...part.notices, ...repeats].map((told) => ({ ...told, within: set })));
    const last = from + part.target.length;
    if (last <= MOST_NUMBERED)
      notices.push({ ...notice('rowsNumberedOn', from + 1, last), within: set });
    parts.push(part);
    if (part.classes?.length !== own.schema.classes?.length)
      schema = { ...schema, classes: part.classes };
    from += part.target.length;
  }
  if ((schema.classes?.length ?? 0) > limits.classes) {
    refuse('tooManyClasses', schema.target, schema.classes!.length, limits.classes);
  }

  const stack = (first: ColumnValues, of: (part: Answered) => ColumnValues) =>
    stacked(first, ...parts.map(of));
  const weights =
    [own, ...parts].some((part) => part.weights) &&
    stack(own.weights ?? ones(own.target), (part) => part.weights ?? ones(part.target));
  return {
    ...own,
    schema,
    features: own.features.map((values, at) => stack(values, (part) => part.features[at]!)),
    target: stack(own.target, (part) => part.target),
    ...(weights && { weights: weights as Float64Array }),
    second,
    notices: [...own.notices, ...notices],
  };
}
