import { formatDate } from '../../../wording/dates.ts';
import type * as en from '../../en/table/columns.ts';
import { quote, quoteAll } from '../../quote.ts';

export const columnNotices: typeof en.columnNotices = {
  markersAreMissing: (column, markers, count) =>
    `${quote(column)}列中有 ${count} 个${quoteAll(markers, '、')}，已按缺失值处理。`,
  markerIsCategory: (column, marker) =>
    `${quote(column)}列中的${quote(marker)}已保留为一个取值。如果它表示“未知”，请把它加入缺失值标记。`,
  straysAreMissing: (column, count, row, text) =>
    `${quote(column)}是数值列，但第 ${row} 行是${quote(text)}。不是数值的单元格（共 ${count} 个）已按缺失值处理。`,
  textAmongNumbers: (column, row, text) =>
    `${quote(column)}列大多是数值，但第 ${row} 行是${quote(text)}，因此按离散值读取。请改正，或把该列设为连续值。`,
  numbersWithUnit: (column, text) =>
    `${quote(column)}列的数字带有单位（如${quote(text)}），因此被当作离散值。若要按数值比较，请把单位移到表头。`,
  codesAsCategories: (column, code) =>
    `${quote(column)}列是${quote(code)}这样的代码，因此按离散值读取。如果是数量，请设为连续值。`,
  numberReadAs: (column, text, value) =>
    `${quote(column)}列中的${quote(text)}已读作 ${value}，其余类推。`,
  decimalGuessed: (column, text, value) =>
    `${quote(column)}列中，${quote(text)}里的符号可能是千位分隔符，也可能是小数点。现读作 ${value}；如果不对，请指定小数点。`,
  datesAsNumbers: (column, text, value) =>
    `${quote(column)}列是日期${text === formatDate(value) ? '' : `：${quote(text)}读作 ${formatDate(value)}`}。`,
  dateOrderGuessed: (column, text, value) =>
    `${quote(column)}列的日期可能是日在前，也可能是月在前。${quote(text)}现读作 ${formatDate(value)}；如果不对，请指定日期顺序。`,
  dayNumbers: (column) =>
    `${quote(column)}列像是电子表格的日期序号，已按数值读取。若想在分支上显示日期，请将该列设为日期格式后重新保存。`,
  timesAsNumbers: (column) => `${quote(column)}列是时间，按先后长短比较。`,
  boundsAsNumbers: (column, count, text, value) =>
    `${quote(column)}列中的上下限按其所写的数计算：${quote(text)}读作 ${value}（共 ${count} 个这样的单元格）。`,
  nearlySameValues: (column, first, second) =>
    `${quote(column)}列同时有${quote(first)}和${quote(second)}，它们算作不同的取值。如果含义相同，请统一写法。`,

  identifierText: (column, distinct, cells) =>
    `未使用${quote(column)}：${cells} 个单元格中有 ${distinct} 种取值，像是标识列。`,
  identifierNumbers: (column) => `未使用${quote(column)}：从列名和互不相同的整数看，它是标识列。`,
  countsRows: (column) => `未使用${quote(column)}：它只是行的序号。`,
  leftOutByFile: (column) => `未使用${quote(column)}：文件标明它不是属性。`,
  emptyColumn: (column) => `未使用${quote(column)}：该列为空。`,
  targetChosen: (column, regression) =>
    `目标列是${quote(column)}${regression ? '，它是连续值，因此这是一棵回归树' : ''}。`,
  targetHasOneValue: (column, value) =>
    `目标列${quote(column)}只有${quote(value)}一种取值，所以整棵树只有一个叶结点。`,
  rowsWithoutTarget: (column, count, row) =>
    `有 ${count} 行缺少目标列${quote(column)}的值，未予使用；首次出现在第 ${row} 行。`,
  switchedToCart: (column) => `${quote(column)}是连续值，只有 CART 能生成回归树，因此已改用 CART。`,
  incompleteRowsDropped: (count) => `已去掉含缺失值的 ${count} 行。`,
  blankRowsDropped: (count) => `已去掉所有属性都缺失的 ${count} 行。`,

  looksLikeCount: (column) =>
    `${quote(column)}列像是计数。如果每行代表这么多个样本，请把它设为权重（--weight）。`,
  lookLikeClassCounts: (columns) =>
    `${quoteAll(columns, '、')}像是各类别的计数。如果是，请把它们设为类别计数（--class-counts）。`,
  weightsFromFile: (column) => `文件为各行指定了权重，见${quote(column)}列。`,
  badWeight: (column, row, text) =>
    `${quote(column)}是计数列，但第 ${row} 行${text ? `是${quote(text)}` : '为空'}。请填写 0 到 10¹² 之间的数；0 表示不使用该行。`,
  noWeight: (column) => `计数列${quote(column)}全是 0，没有可用的行。请另选一列。`,
  weightIsTarget: (column) => `${quote(column)}不能既是目标列又是权重。请为其中之一另选一列。`,
  tooFewClassCounts: () => '类别计数需要两个或更多不同的列，每个类别一列。',
  weightWithClassCounts: () => '类别计数已经给出了每行代表的样本数。类别计数和权重只能选一个。',
  targetWithClassCounts: () => '类别计数用来代替目标列。类别计数和目标列只能选一个。',

  oneColumn: (column) =>
    `只找到一列（${quote(column)}，自第 1 行起）。决策树需要目标列和至少一个属性：请每个样本写一行，单元格之间用逗号或制表符分隔。`,
  unknownColumn: (name, columns) =>
    `没有名为${quote(name)}的列。表格中有${quoteAll(columns, '、')}。`,
  noFeatures: (target) => `没有可用来预测${quote(target)}的列。请至少选择一个有取值的属性。`,
  emptyTarget: (column) => `目标列${quote(column)}没有任何取值。请另选一列。`,
  noCompleteRows: () =>
    '去掉含缺失值的行之后，一行也不剩。请换一种缺失值处理方法，或不使用缺失最多的列。',
  tooManyClasses: (column, count, most) =>
    `目标列${quote(column)}有 ${count} 种取值，而类别最多 ${most} 个。请另选目标列，或把它设为连续值。`,
  notNumbers: (column, text) =>
    `${quote(column)}不能作为连续值：它只有${quote(text)}这样的文字，没有数值。`,
  twoTypes: (column) => `${quote(column)}同时被指定为离散值和连续值，请只选一种。`,
  nameTaken: (name) => `新列需要一个独有的名称，${quote(name)}不可用。`,
  dateArithmetic: (column) =>
    `${quote(column)}是日期，不能在这里加、减或相除。请先在电子表格中算出天数。`,
  badCuts: (name) => `${quote(name)}的分界点必须是一个或多个从小到大排列的数。`,

  neverSeenValues: (column, values, distinct, rows) =>
    `${quote(column)}列有训练数据中未出现过的取值：${quoteAll(values, '、', distinct)}（共 ${rows} 行），已按缺失值处理。`,
  blankRowsNotPredicted: (count) => `已跳过 ${count} 个完全空白的行，不为它们输出预测。`,
  columnsAbsent: (columns) => `此表没有${quoteAll(columns, '、')}列，各行的这些值都按缺失处理。`,
  noMatchingColumns: (wanted, found) =>
    `此表没有决策树所需的任何一列（${quoteAll(wanted, '、')}），只有${quoteAll(found, '、')}。各列按表头中的名称匹配。`,
};
