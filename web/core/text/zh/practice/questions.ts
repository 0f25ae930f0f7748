import type * as en from '../../en/practice/questions.ts';

export const asks: typeof en.asks = {
  stop: '这个结点停止划分吗？',
  impurity: (name) => `本结点的${name}`,
  of: (figure, what) => `${figure}（${what}）`,
  knownRows: '无缺失值样本',
  trial: { numeric: '哪个划分点最优？', categorical: '哪种分组最优？' },
  split: '选择哪个划分？',
  answer: '这个叶结点预测什么？',
  answerIfCut: '若剪成叶结点，它预测什么？',
  answerUnsplit: '根结点作为叶结点时预测什么？',
  answerOf: (branch) => `“${branch}”作为叶结点时预测什么？`,
  validation: (regression, rows) =>
    regression ? '整棵树的验证集 RMSE' : `整棵树在 ${rows} 个验证样本中分对几个`,
  way: { asLeaf: '此处为叶结点时', asSubtree: '此处划分时' },
  costAsLeaf: '作为叶结点的代价 R(t)',
  costOfSubtree: '其下各叶结点的代价之和 R(Tₜ)',
  link: '每减少一个叶结点所增加的代价 g(t)',
  critical: (percent) => `显著性水平 ${percent}% 的临界值`,
  splitOrNot: '是否划分？',
  cutOrKeep: '剪枝还是保留？',
};

export const ways: typeof en.ways = {
  asLeaf: '此处为叶结点时',
  asSubtree: '此处划分时',
  asRaised: '提升最大分支时',
};

export const options: typeof en.options = {
  goOn: '不停止，寻找划分',
  stop: '停止，它是叶结点',
  noSplit: '都不选，它是叶结点',
  pre: { keep: '划分', cut: '禁止划分' },
  post: { keep: '保留', cut: '剪枝' },
  raise: '提升最大分支',
};

export const given: typeof en.given = {
  split: '这个划分由题目给定。',
  leaf: '题目给定这个结点是叶结点。',
  draw: { larger: '两者持平时，取较大的树。', smaller: '两者持平时，取较小的树。' },
  collapse: '在其他剪枝之前，先看子树能否减少训练错误。',
  slack: (slack) => (slack ? `较小的树可以多 ${slack}。` : '两者持平时，取较小的树。'),
  weakest: '当前 g(t) 最小的就是本结点。',
  upperLimit: (confidence) =>
    `N 个样本中错分 E 个的叶结点计为 N × U。E = 0 时，U = 1 − ${confidence}^(1/N)；E ≥ 1 时按下式（f ≥ 1 时取 1），其中 f = (E + ½) / N，z 是标准正态分布的上 ${confidence} 分位数${confidence === 0.25 ? '，即 0.674' : ''}；两者之间线性插值。`,
};

export const rules: typeof en.rules = {
  maxDepth: (limit) => `深度为 ${limit} 的结点是叶结点；根结点的深度为 0。`,
  maxLeaves: (limit) => `最多 ${limit} 个叶结点，增益大的划分优先。`,
  minSplit: (limit) => `结点至少有 ${limit} 个样本才能划分。`,
  minLeaf: (limit) => `划分须有两个分支各含至少 ${limit} 个样本。`,
  minGain: (limit) => `划分的增益至少为 ${limit}。`,
  zeroGainStops: '没有增益就不划分。',
  zeroGainSplits: '即使没有增益，也按最优的划分进行。',
  missing: {
    fractional: '在无缺失值样本上计算增益，再乘以它们所占的比例 ρ。其余样本按比例进入所有分支。',
    surrogate:
      '在无缺失值样本上计算增益，再乘以它们所占的比例 ρ。其余样本按题目给出的替代划分前进。',
    impute: '先填补缺失值。',
    drop: '含缺失值的样本不参与。',
    'best-side': '缺失该值的样本归入使划分得分最高的一侧。',
  },
  figures: '请填三位小数，或 5/14 这样的分数。并列时任选其一都算对。',
};

export const refusals: typeof en.refusals = {
  optimal: '最优树要在大量的树中搜索，无法手算。请把生长方式改回自动，再来练习。',
  forest: '森林中的树是随机生成的，无法手算。请改回一棵树，再来练习。',
  oblique: '属性的组合要靠数值搜索，无法手算。请关闭斜划分，再来练习。',
  rows: (rows, most) =>
    `这要用到 ${rows} 个样本，而手算最多 ${most} 个。请换一张小表，或用“教学 › 布置作业”从这张表中抽取。`,
  features: (features, most) =>
    `表中有 ${features} 个属性，而手算最多 ${most} 个。请取消勾选一些列。`,
  nodes: (most) => `这棵树超过 ${most} 个结点，不适合手算。请设置最大深度。`,
  noSuchNode: '树中没有这道练习所指的结点。',
  nothingToPrune: '这里没有可剪的枝。请选择一种剪枝方法，或练习建树。',
  nothingHere: '这个结点上没有需要作答的内容。',
  noTable: '这棵树不含原始数据，无法练习。',
};
