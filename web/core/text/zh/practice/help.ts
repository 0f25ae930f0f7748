import type * as en from '../../en/practice/help.ts';

export const remarks: typeof en.remarks = {
  wrong: (slips) =>
    slips.length === 0
      ? '不对，也不像常见的失误。请再数一遍样本。'
      : `${slips.length > 1 ? '有几种原因都会得到这个数。' : ''}${slips.join('或者：')}`,
  coarse: '位数太少，无法判断。请保留三位小数。',
  rounding: '正确，只有舍入误差。',
  tie: (names) => `${names}并列，任选其一都对。练习按你的选择继续。`,
  tiedTrials: (count) => `有 ${count} 个并列，任选其一都对。练习按你的选择继续。`,
};

export const slips: typeof en.slips = {
  splitAnyway: (reason) => `这里无从划分。${reason}`,
  pastLimit: '有一条限制使它停止划分，请看规则。',
  stoppedEarly: '停得太早了：样本的目标值不全相同，有属性能区分它们，也没有触及任何限制。',
  worseTrial: { numeric: '还有更好的划分点。', categorical: '还有更好的分组。' },
  missingShare: '这是缺失该值的样本所占的比例。',
  sumForMean: '这是总和，还要除以个数。',
  gainsTooLittle: '这个划分的增益太小，不能采用。',
  gainsEnough: '其中有一个划分的增益足够大。',
  belowAverage: '它的信息增益低于平均水平，增益率再高也不能入选。',
  gainForRatio: '你选了信息增益最大的，但应当比较增益率。',
  nearTie: '很接近，但并不并列：请多保留几位小数。',
  notBest: '还有得分更好的划分。',
  tookLowest: '你选了得分最低的，但增益越大越好。',
  tookHighest: '你选了数值最大的，但划分后剩余的不纯度越小越好。',
  tieSettled: '这些类别确实并列，但前面已经选了另一个。',
  notParents: '没有样本进入这个分支，应当沿用父结点的结果。',
  costsIgnored: '这是样本最多的类别，但你没有计入代价。',
  absentClass: '这里没有这一类的样本。',
  minority: '这里有另一个类别比它多。',
  errorsForRight: '你数的是分错的样本。',
  onlyThisNode: '你只数了到达本结点的样本，应当计算整棵树。',
  noRoot: '这是均方误差，RMSE 还要开平方。',
  noMargin: '这是训练错误数，没有加上悲观估计的余量。',
  rateForErrors: '这是错误率上限 U，还要乘以 N。',
  draw: '两个数相等，要按持平时的规则决定。',
  verdict: (rule) => `比较的方向不对。${rule}`,
};

const byValidation = (regression: boolean) =>
  regression ? '取验证集 RMSE 较小的树。' : '取分对验证样本较多的树。';

export const hints: typeof en.hints = {
  stop: '样本的目标值全都相同、没有样本、没有属性能区分样本，或触及规则中的限制时，停止划分。',
  impurity: (regression) =>
    regression ? '求各样本与均值之差的平方的平均值。' : '每个类别在样本中所占的比例就是一个 p。',
  trial: (type, score, highest) =>
    `${type === 'numeric' ? '把样本按这个属性排序，看目标值在哪里变化。' : '把样本分布相近的取值放在一组。'}${score}${highest ? '最大' : '最小'}的最优。`,
  knownShare: '用无缺失值样本的权重除以本结点全部样本的权重。',
  remaining: '把各分支的值按样本比例加权求和。',
  gain: '把各分支的值按样本比例加权求和，再从本结点的值中减去。',
  splitInformation: '它是各分支大小的熵，与类别无关。',
  ratio: '用信息增益除以固有值，即各分支大小的熵。',
  timesKnownShare: '只用无缺失值样本计算，再乘以它们所占的比例 ρ。',
  missingBranch: '缺失该值的样本只计入固有值，另算一个分支。',
  charge: (cuts) => `最后减去 log₂(T) / |D|，即从 T = ${cuts} 个划分点中挑选的代价。`,
  average: (names) => `求${names}的信息增益的平均值。`,
  split: (score, quantity, filtered) =>
    `${filtered ? '先排除信息增益低于平均水平的属性，再' : ''}取${score}${quantity === 'remaining' ? '最小' : '最大'}的。`,
  answer: {
    commonest: '叶结点标记为训练样本最多的类别。',
    costliest: '叶结点标记为样本数乘以代价后最大的类别。',
    mean: '叶结点预测其训练样本的均值。',
    parent: '没有样本的分支沿用父结点的结果。',
  },
  validation: (way, regression, atCosts) =>
    `让每个验证样本走完整棵树，${way === 'asLeaf' ? '但到达本结点的就此停下' : '包括这个划分'}。${
      regression
        ? '把误差平方后求平均，再开平方。'
        : `数一数叶结点的类别与真实类别一致的有几个${atCosts ? '，每个按其类别的代价计' : ''}。`
    }`,
  trainingErrors: '数一数与所在叶结点类别不同的训练样本。',
  pessimism: '对每个叶结点，数出样本数 N 和其中别的类别的样本数 E，再把 N × U 加起来。',
  cost: (rows) => `逐个叶结点计算，比例以全部 ${rows} 个训练样本为分母。`,
  link: '用剪枝所增加的代价，除以减少的叶结点数。',
  statistic: '列出分支与类别的列联表，算出每一格的期望值。',
  degrees: '分支数减一乘以类别数减一，只计有样本的分支和类别。',
  penalty: '每个叶结点在错误数上加一次罚项，再除以本结点的样本数。',
  verdict: {
    pre: byValidation,
    'reduced-error': byValidation,
    collapse: () => '子树能减少训练错误才保留。',
    'error-based': () => '计入容许的余量后，取悲观错误数最少的。',
    'cost-complexity': () => 'g(t) 不超过 α 就剪枝。',
    'chi-square': () => 'Δ 超过临界值才保留划分。',
    penalty: () => '取误差估计较小的。',
  },
};

export const working: typeof en.working = {
  goesOn: '样本的目标值不全相同，有属性能区分它们，也没有触及任何限制，所以要计算各划分的得分。',
  answer: (rule, rows) => `${rule}样本为：${rows}。`,
  right: (here, elsewhere, total) =>
    `本结点分对 ${here} 个，其他结点分对 ${elsewhere} 个：${total}。`,
  comesTo: (figure) => `结果为 ${figure}。`,
  leaf: '叶结点',
};
