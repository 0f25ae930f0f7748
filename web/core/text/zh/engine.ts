import type * as en from '../en/engine.ts';

const count = (value: number) => value.toLocaleString('zh');
const SMALLER = '请设置叶结点最少样本数（--min-leaf）或最大深度（--max-depth）。';

export const notices: typeof en.notices = {
  validationTaken: (percent, seed) =>
    `这种剪枝需要验证集，已留出 ${percent}% 的样本（随机种子 ${seed}）。`,
  emptyBranchesOmitted: (feature, limit) =>
    `“${feature}”的取值超过 ${limit} 个，结点上没有出现的取值不再生成分支。`,
  nothingGains: () =>
    '这棵树只有一个叶结点：单独看任何一列都没有增益，而当前设置不做零增益的划分。几列合起来仍可能有用（如异或）；按教材规则（--like textbook）会继续划分。',

  algorithmNeedsClasses: (algorithm, target) =>
    `${algorithm} 只能预测类别，而“${target}”是数值。请改用 CART（--algorithm cart）生成回归树，或把“${target}”当作类别（--categorical）。`,
  criterionNeedsClasses: () =>
    '信息增益、增益率和基尼指数都需要类别，而目标列是数值。请改用方差（--criterion variance），或把目标列当作类别（--categorical）。',
  criterionNeedsNumbers: () =>
    '方差需要数值型的目标列，而目标列是类别。请改用基尼指数、信息增益或增益率（--criterion）。',
  pruningNeedsClasses: () =>
    '这种剪枝方法要统计类别，而目标列是数值。请改用代价复杂度剪枝或后剪枝（--prune）。',
  cannotPrefer: (name) => `没有“${name}”这一列，无法在并列时优先选它（--prefer）。`,
  noSuchRow: (row, rows) => `无法留出第 ${count(row)} 行：表格只有 ${count(rows)} 行。`,
  rowHeldOutTwice: (row) => `第 ${count(row)} 行同时出现在验证集和测试集中，请只保留一处。`,
  heldOutRowsUnusable: (row, others) =>
    `第 ${count(row)} 行${others ? `及另外 ${count(others)} 行` : ''}因含缺失值已被略去，无法留出。`,
  noTrainingRows: () => '没有剩下可供训练的样本。请少留出一些，或换用更大的表格。',
  noValidationRows: () =>
    '这种剪枝需要验证集，但现在没有。请留出一些样本（--validation 或 --validation-rows），或换一种剪枝方法。',
  hugeTarget: (row) =>
    `第 ${count(row)} 行的目标值过大，无法求平方：须在 ±1e60 以内。请缩放这一列。`,
  extremeWeight: (row) =>
    `第 ${count(row)} 行的权重过大或过小，无法计算：应为 0，或在 1e-100 到 1e30 之间。请先缩放这一列。`,

  tooManyRowsToTrain: (limit) => `最多只能训练 ${count(limit)} 行。`,
  tooManyClassesToTrain: (limit) => `最多只能处理 ${limit} 个类别。`,
  tooManyNodes: (limit) => `这棵树的结点会超过 ${count(limit)} 个。${SMALLER}`,
  tooMuchWork: () => `完整生成这棵树耗时过长。${SMALLER}`,
  outOfMemory: () => `内存不足。请减少行数或列数。${SMALLER}`,

  needsRows: () => '这项功能需要原始表格，而分享的只有树。',
  treeDisposed: () => '这棵树已被释放。请重新训练或打开。',
  noSuchNode: () => '树中没有这个结点。',
  badColumns: () => '这些列与树不符：列数、类型或长度不一致。',
};
