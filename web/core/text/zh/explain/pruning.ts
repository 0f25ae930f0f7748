import type * as en from '../../en/explain/pruning.ts';
import { quantities } from './reasons.ts';

const validation = (regression: boolean, atCosts: boolean) =>
  regression ? '验证集 RMSE ' : `${atCosts ? '按代价加权的' : ''}验证集精度`;

export const decisions: typeof en.decisions = {
  pre: ({ leaf, subtree, verdict, equal, regression, atCosts }) =>
    `若划分，${validation(regression, atCosts)}${equal ? `仍为 ${leaf}` : `由 ${leaf} 变为 ${subtree}`}，预剪枝决策：${verdict === 'cut' ? '禁止划分' : '划分'}。`,
  'reduced-error': ({ leaf, subtree, verdict, equal, regression, atCosts }) =>
    `若剪枝，${validation(regression, atCosts)}${equal ? `仍为 ${leaf}` : `由 ${subtree} 变为 ${leaf}`}，后剪枝决策：${verdict === 'cut' ? '剪枝' : '保留'}。`,
  collapse: ({ leaf, subtree, verdict, atCosts }) =>
    `保留子树的训练错误${atCosts ? '代价' : '数'}为 ${subtree}，换成叶结点为 ${leaf}，因此${verdict === 'cut' ? '合并为叶结点' : '保留'}。`,
  'error-based': ({ leaf, subtree, raised, verdict, slack }) =>
    `保留子树的悲观错误数为 ${subtree}，${raised ? `提升最大分支为 ${raised}，` : ''}换成叶结点为 ${leaf}${slack ? `（较小的树可以多 ${slack}）` : ''}，因此${
      { cut: '剪枝', keep: '保留', raise: '用最大分支取代它' }[verdict]
    }。`,
  'cost-complexity': ({ leaf, subtree, leaves, alpha, limit, verdict }) =>
    `若剪枝，${leaves ? `代价由 ${subtree} 变为 ${leaf}，叶结点由 ${leaves} 个变为 1 个，` : ''}平均每减少一个叶结点，代价增加 ${alpha}，${verdict === 'cut' ? '不超过' : '大于'} α${limit ? ` = ${limit}` : ''}，因此${verdict === 'cut' ? '剪枝' : '保留'}。`,
  'chi-square': ({ leaf, subtree, significance, verdict }) =>
    `卡方统计量 Δ = ${subtree}，${verdict === 'cut' ? '不超过' : '大于'}显著性水平 ${significance}% 的临界值 ${leaf}，因此${verdict === 'cut' ? '剪枝' : '保留'}。`,
  penalty: ({ leaf, subtree, verdict }) =>
    `计入每个叶结点的罚项后，保留子树的误差估计为 ${subtree}，换成叶结点为 ${leaf}，因此${verdict === 'cut' ? '剪枝' : '保留'}。`,
};

export const weighed: typeof en.weighed = {
  option: '本结点',
  keep: '划分',
  raise: '提升最大分支',
  cut: '作为叶结点',
  by: {
    collapse: '训练错误数',
    'error-based': '悲观错误数',
    'cost-complexity': '代价',
    penalty: '误差估计',
  },
  weight: '权重',
  weighted: (measure) => `${measure}（按代价加权）`,
  atCosts: '每个样本都按其类别的代价加权。',
  averageRow: (weight) => `置信上限按样本个数计算，平均每个样本的权重为 w = ${weight}。`,
  validationRow: '验证样本',
  noValidationRow: '没有验证样本到达这个结点，划分与否结果都一样。',
  pessimism: 'U 是错误率的置信上限，样本越少，估计越悲观。子树的悲观错误数是其各叶结点之和。',
  costs: (measure) =>
    `R(t) 是结点作为叶结点的代价，即${
      measure ? `它的${quantities.impurity[measure]}乘以它` : '它的错分样本'
    }在训练集中所占的比例；R(Tₜ) 是其下 |Tₜ| 个叶结点的代价之和。g(t) 最小的结点最先剪去。`,
  alphaByFolds: (folds, oneSe) =>
    `α 由 ${folds} 折交叉验证${oneSe ? '按一倍标准误准则' : ''}选出。`,
  alphaByCp: (cp) => `α 等于 cp = ${cp} 乘以根结点的代价。`,
};

export const oneStandardError: typeof en.oneStandardError = {
  least: (loss, leaves, rows, isRate, regression) =>
    `在 N = ${rows} 个样本上，交叉验证的最小${regression ? '均方误差' : isRate ? '错误率' : '平均代价'}为 R = ${loss}，对应 ${leaves} 个叶结点。${
      isRate ? '' : `L 是单个样本的${regression ? '平方误差' : '代价'}。`
    }`,
  standardError: '标准误',
  limit: '较小的树可以达到的上限',
  chosen: (leaves, loss) => `不超过上限的最小的树有 ${leaves} 个叶结点，其值为 ${loss}。`,
};

export const chiSquare: typeof en.chiSquare = {
  table: '观测值（期望值）',
  statistic: '卡方统计量 Δ',
  degrees: '自由度',
  degreesFrom: (branches, classes) => `自由度（${branches} 个分支，${classes} 个类别）`,
  pValue: '纯属偶然而出现这么大偏差的概率',
  notation:
    'O 是某分支中某类的样本数；E 是划分与类别无关时的期望值，即分支的样本数乘以该类在本结点的比例。自底向上，只检验子结点全是叶结点的结点。',
  inRows: '权重先折算成样本个数。',
  uncosted: '检验与代价无关。',
};

export const penalty: typeof en.penalty = {
  subtree: '保留子树的误差估计',
  leaf: '作为叶结点的误差估计',
  notation: (penalty, atCosts) =>
    `E 是 k 个叶结点的训练错误${atCosts ? '的代价' : '数'}，N 是本结点的样本数，Ω = ${penalty} 是每个叶结点的罚项。从最深的结点开始考察，两者相等时剪枝。`,
};
