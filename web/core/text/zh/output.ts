import type * as en from '../en/output.ts';

export const texts: typeof en.texts = {
  measures: { entropy: '信息熵', gini: '基尼值', variance: '方差' },
  rowSets: { train: '训练集', validation: '验证集', test: '测试集' },
  rows: (rows) => `${rows.toLocaleString('en')} 个样本`,
  leaves: (leaves) => `${leaves.toLocaleString('en')} 个叶结点`,
  allRows: '全部样本',
  emptyBranch: '无样本，沿用父结点的结果',
  orMissing: (condition) => `${condition}（或缺失）`,
  meanAndSpread: (mean, spread) => `均值 ${mean} ± ${spread}`,
  treeTitle: (target, leaves) => `预测“${target}”的决策树，共 ${leaves} 个叶结点`,
  accuracyLine: (set, right, rows, accuracy, baseline) =>
    `${set}精度：${accuracy}（${right}/${rows}）；总猜多数类：${baseline}`,
  rmseLine: (set, rows, rmse, baseline) =>
    `${set}均方根误差：${rmse}（${rows} 个样本）；总猜均值：${baseline}`,
  missingRules: {
    heaviest: '缺失值或未见过的取值走训练样本最多的分支。',
    surrogate: '缺失值或未见过的取值按替代划分走；没有替代划分时，走训练样本最多的分支。',
    side: '缺失值或未见过的取值走训练时学到的一侧；没有学到时，走训练样本最多的分支。',
    fill: '缺失值用训练样本的均值或众数填补。',
    blend: '缺失值或未见过的取值同时走所有分支，再按权重合并结果。',
  },
  rules: {
    sentence: (clauses, answer) =>
      clauses.length > 0 ? `如果 ${clauses.join(' 且 ')}，那么 ${answer}` : `总是 ${answer}`,
    coverage: '覆盖率',
    accuracy: '精度',
    spread: '标准差',
    rate: (label) => `“${label}”的比例`,
    lift: '提升度',
  },
};

export const notices: typeof en.notices = {};
