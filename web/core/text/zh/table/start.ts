import type * as en from '../../en/table/start.ts';
import { quote, quoteAll } from '../../quote.ts';

export const texts: typeof en.texts = {
  target: '要预测的列',
  targetHelp: '最可能的排在前面。打开表格后还可以改选其他列。',
  memorises: '只是记住样本：其增益在留出样本上不成立',
  leftOut: (names) => `只是记住样本，已排除：${quoteAll(names, '、')}`,
  inUse: (column) => `${quote(column)}只是在记住样本：它的取值很多，增益在留出样本上不成立。`,
  dateCuts: (example) => `例如“${example}”分出两段：截至该时，以及之后。`,
};

export const notices: typeof en.notices = {
  otherTargets: (columns) =>
    `目标列是推测的，你要预测的也可能是${quoteAll(columns, '或')}。可按列名或列号指定（--target）。`,
  onlyMemorises: (column) => `${texts.inUse(column)}排除它，预测多半会更准（--ignore）。`,
  enormousTree: (nodes) =>
    `这棵树预计会有约 ${nodes.toLocaleString('zh')} 个结点，生成很慢，也无法阅读。请排除取值很多的列（--ignore），或限制叶结点数（--max-leaves）或叶结点最少样本数（--min-leaf）。`,
  treeTooLargeToSave: (nodes) =>
    `文件最多保存 ${nodes.toLocaleString('zh')} 个结点（含被剪掉的），这棵树超出了上限。请限制叶结点数（--max-leaves）或叶结点最少样本数（--min-leaf）。`,
  notACutPoint: (text, column) =>
    `${quote(text)}不是${quote(column)}可能的取值。请按该列的写法填写分界点，中间用逗号加空格隔开。`,
};
