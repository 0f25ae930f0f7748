import type * as en from '../../en/explain/rules.ts';

export const rules: typeof en.rules = {
  atCosts: '规则给出漏判代价最大的类别，它不一定是样本最多的。各项数字仍按实际的样本数计算。',
  parts: (parts) => parts.join('，'),
  fitting: (rows) => `${rows} 个直接符合条件`,
  bySurrogate: (rows) => `${rows} 个经替代划分到达`,
  byFallback: (rows) => `${rows} 个经默认分支到达`,
  filled: (rows) => `${rows} 个按填补的值到达`,
  shared: (weight, whole) => `${weight} 来自 ${whole} 个按权重分到各分支的样本`,
  uncounted: (shared) => (shared ? '可能含有按权重分到各分支的样本' : '可能含有缺失所测属性的样本'),
  unfitting:
    '缺失某属性的样本不符合该属性上的条件，除非条件注明“或缺失”。这样的样本仍会到达叶结点，并计入其样本数。',
  withoutRows: '这棵树不含原始数据，无法给出每条规则有多少这样的样本。',
  search: '搜索规则',
  found: (found, all) => `${all.toLocaleString('en')} 条规则中的 ${found.toLocaleString('en')} 条`,
  noneFound: '没有规则同时包含这些词。',
};
