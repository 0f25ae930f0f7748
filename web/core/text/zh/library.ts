import type * as en from '../en/library.ts';

const expected: Record<en.Argument, string> = {
  table: '表格必须是文本、字节、Blob 或由行组成的数组',
  saved: '已保存的树必须是链接，或文件的文本、字节、Blob',
  settings: '设置必须是对象',
  options: '选项必须是对象',
  reading: '读取选项必须是对象',
  signal: 'signal 必须是 AbortSignal',
  onProgress: 'onProgress 必须是函数',
};

export const notices: typeof en.notices = {
  wrongArgument: (argument, given) => `${expected[argument]}，而不是 ${given}。`,
  rowNotAnObject: (row, given) => `第 ${row} 行必须是以列名为键的对象，而不是 ${given}。`,
  cellNotAValue: (row, column, given) =>
    `第 ${row} 行的“${column}”必须是文本、数字、布尔值、Date 或 null，而不是 ${given}。`,
  noRowsGiven: () => '数组中没有可用于训练的行。',
  probabilitiesNeedClasses: (target) => `概率只适用于类别，但“${target}”是数值。`,
};
