// The defaults for what each column is: the target, a feature, or left out.
import { type Notice, notice } from '../text/notice.ts';
import { valuesOf } from './kept.ts';
import { memo, memoLatest } from './memo.ts';
import { type Column, type ColumnType, MISSING_CODE } from './types.ts';
import { categoriesOf, isMissing, numbersOf } from './values/convert.ts';

/** The more telling names first. */
const TARGET_NAMES = [
  /^(target|survived|好瓜|目标|目标变量)$/i,
  /^(label|class|outcome|类别|标签|分类结果)$/i,
  /^(species|diagnosis|churn|attrition|exited|play|edibility)$/i,
];
const REMARKS = /^(remarks?|notes|comments?|备注|備註|说明)$/i;
const ID_NAMES = [
  /(^|[\W_])(id|uuid|no\.|nr|row ?(number|names?))\W{0,2}\d{0,3}\W{0,2}$/i,
  /[a-z](Id|ID)$/,
  // What pandas, R and this reader call a column of row labels.
  /^(#|no|idx|index( \(\d+\))?|unnamed: \d+(\.\d+)?|\.{3}1)$/i,
  /(编号|序号|学号|工号|单号|账号|卡号|号码|手机号|編號|序號)$/,
];

export const hasTargetName = ({ name }: Column) => TARGET_NAMES.some((usual) => usual.test(name));
export const hasIdentifierName = ({ name }: Column) => ID_NAMES.some((usual) => usual.test(name));

const MANY_VALUES = 8;
const HANDFUL = 3;
/** From this many rows, consecutive numbers count the rows in any order and from any start. */
const LONG_RUN = 30;
const MOST_WHOLE_CLASSES = 12;

function whyTextIsLeftOut(column: Column): Notice | undefined {
  const { codes, levels } = categoriesOf(column);
  if (levels.length === 0) return notice('emptyColumn', column.name);
  let filled = 0;
  for (let row = 0; row < codes.length; row++) {
    if (codes[row] !== MISSING_CODE && ++filled > 2 * levels.length) return undefined;
  }
  const distinct = levels.length === filled && filled > 1;
  if (distinct || (levels.length > MANY_VALUES && levels.length > filled / 2)) {
    return notice('identifierText', column.name, levels.length, filled);
  }
  return undefined;
}

/** The values, where they are whole and no two are alike. */
function distinctWholes(all: Float64Array): Set<number> | undefined {
  const seen = new Set<number>();
  for (const value of all) {
    if (Number.isNaN(value)) continue;
    if (!Number.isInteger(value) || seen.has(value)) return undefined;
    seen.add(value);
  }
  return seen;
}

function countsRows(values: number[]): boolean {
  const least = values.reduce((a, b) => Math.min(a, b));
  if (values.length >= LONG_RUN) return values.every((value) => value < least + values.length);
  const inOrder = values.every((value, at) => value === least + at);
  return inOrder && values.length > 2 && (least === 0 || least === 1);
}

function whyNumbersAreLeftOut(column: Column): Notice | undefined {
  const { name, format } = column;
  const values = distinctWholes(numbersOf(column));
  if (values?.size === 0) return notice('emptyColumn', name);
  if (!values || values.size < 2 || format.dateOrder) return undefined;
  if (hasIdentifierName(column)) return notice('identifierNumbers', name);
  return countsRows([...values]) ? notice('countsRows', name) : undefined;
}

/** Why a column is no feature unless the user asks for it: it is empty, or names the rows. */
export const whyLeftOut = memo((column: Column) =>
  column.type === 'numeric' ? whyNumbersAreLeftOut(column) : whyTextIsLeftOut(column),
);

/** The same, where a row counts `repeats` times: its value then recurs, as in the rows repeated. */
export function whyLeftOutOfCounted(column: Column, repeats: number): Notice | undefined {
  const reason =
    column.role === 'left-out' ? notice('leftOutByFile', column.name) : whyLeftOut(column);
  const byItsValues = reason?.code === 'identifierText' || reason?.code === 'countsRows';
  if (!byItsValues || repeats <= 1) return reason;
  const distinct = categoriesOf(column).levels.length;
  const manyStill = distinct > MANY_VALUES && distinct > (column.cells.codes.length * repeats) / 2;
  // Copies of a row would be held out from each other, and make its name look like a fine feature.
  const namesRows = hasIdentifierName(column) || distinct >= LONG_RUN;
  return column.type === 'categorical' && (manyStill || namesRows) ? reason : undefined;
}

/** A date or a column of remarks often comes last. Remarks are filled here and there. */
export function mayBeTarget(column: Column): boolean {
  if (column.format.dateOrder || REMARKS.test(column.name)) return false;
  const values = valuesOf(column, column.type);
  const needed = values.length / 4;
  let filled = 0;
  for (let row = 0; row < values.length && filled <= needed; row++)
    if (!isMissing(values[row]!, values)) filled++;
  return filled > needed;
}

export function defaultTarget(candidates: Column[]): Column {
  // In a handful of rows, even the classes may all differ.
  const usable = candidates.filter(
    (column) => column.cells.codes.length <= HANDFUL || !whyLeftOut(column),
  );
  const named = TARGET_NAMES.map((pattern) => usable.findLast(({ name }) => pattern.test(name)));
  const filled = candidates.findLast((column) => whyLeftOut(column)?.code !== 'emptyColumn');
  return named.find(Boolean) ?? usable.findLast(mayBeTarget) ?? filled ?? candidates.at(-1)!;
}

/** Numbers are classes when they are whole, few, and recur. A row counts `repeats` times. */
export const targetType = memoLatest((column: Column, repeats: number = 1): ColumnType => {
  if (column.type === 'categorical') return column.type;
  const distinct = new Set<number>();
  let filled = 0;
  for (const value of numbersOf(column)) {
    if (Number.isNaN(value)) continue;
    if (!Number.isInteger(value) || distinct.add(value).size > MOST_WHOLE_CLASSES) return 'numeric';
    filled++;
  }
  return distinct.size <= Math.max(3, (filled * repeats) / 2) ? 'categorical' : 'numeric';
});
