import type * as en from '../../en/handouts/report.ts';

const many = (count: number) => count.toLocaleString('en');

export const report: typeof en.report = {
  title: (target) => `“${target}”预测报告`,
  about: (method, rows, leaves) =>
    `这棵决策树（${method}）从 ${many(rows)} 个样本中学得，共 ${many(leaves)} 条规则。`,
  judged: {
    test: (rows) => `在未参与训练的 ${many(rows)} 个测试样本上`,
    folds: (folds) => `在轮流留出的样本上（${folds} 折交叉验证）`,
    validation: (rows) => `在 ${many(rows)} 个验证样本上`,
    train: () => '在训练样本上',
  },
  accuracy: (where, figure, baseline) =>
    `${where}，精度为 ${figure}；全猜多数类的精度为 ${baseline}。`,
  error: (where, figure, baseline) =>
    `${where}，均方根误差为 ${figure}；全猜均值的误差为 ${baseline}。`,
  flatters: {
    validation: '用于剪枝的样本会使结果略显乐观。',
    train: '没有留出样本，因此这个结果偏乐观。',
  },
  rules: '规则',
  rule: '规则',
  answer: (target) => `预测的“${target}”`,
  trainingRows: '训练样本',
  right: '正确率',
  heldOutRight: (set) => `${set}上正确`,
  rate: (label) => `“${label}”占比`,
  outOf: (right, rows) => `${right} / ${rows}`,
  when: (clauses) => (clauses.length > 0 ? `如果 ${clauses.join('，且 ')}` : '总是'),
  is: (subject, values, more) => {
    const list =
      values.length > 1 ? `${values.slice(0, -1).join('、')} 或 ${values.at(-1)}` : values[0];
    return `${subject} 为 ${list}${more > 0 ? ` 等 ${values.length + more} 个取值之一` : ''}`;
  },
  inRange: (subject, bounds) => `${subject} ${bounds.join(' 但')}`,
  bounds: {
    number: {
      '>': (value) => `大于 ${value}`,
      '≥': (value) => `不小于 ${value}`,
      '<': (value) => `小于 ${value}`,
      '≤': (value) => `不超过 ${value}`,
    },
    date: {
      '>': (value) => `晚于 ${value}`,
      '≥': (value) => `不早于 ${value}`,
      '<': (value) => `早于 ${value}`,
      '≤': (value) => `不晚于 ${value}`,
    },
  },
  moreRules: (rules) => `样本最少的 ${many(rules)} 条规则未列出。`,
  howWell: '效果',
  baseline: '基线',
  confusion: (set) => `${set}上的预测结果`,
  predictedAs: (label) => `预测为 ${label}`,
  importance: '最重要的属性',
};
