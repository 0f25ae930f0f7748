import type * as en from '../en/settings.ts';

const onOff = { on: '开', off: '关' };

export const texts: typeof en.texts = {
  groups: {
    data: '数据',
    main: '方法',
    splits: '划分',
    limits: '限制',
    pruning: '剪枝',
    rows: '留出样本',
    forest: '森林',
    conventions: '细节约定',
  },
  target: { label: '目标列', help: '要预测的那一列。' },
  features: { label: '属性', help: '只用这些列来划分。' },
  ignore: { label: '忽略的列', help: '不用这些列来划分。' },
  categorical: { label: '离散列', help: '即使内容是数字，也按离散值处理的列。' },
  numeric: { label: '连续列', help: '按连续值处理的列。' },
  weight: { label: '权重', help: '表示每行算作多少个样本的那一列。' },
  classCounts: { label: '类别计数', help: '每个类别一列计数，用来代替目标列。' },
  classWeight: {
    label: '误分类代价',
    help: '把某一类分错的代价，如 坏瓜=5；或用 balanced 使各类的总权重相等。',
  },
  positive: { label: '正类', help: '两个类别中要找出的那一类。叶结点会显示它的占比和提升度。' },
  cutoff: { label: '截断点', help: '叶结点中正类的占比达到此值时判为正类，如 0.2。' },
  ordered: {
    label: '有序的列',
    help: '从小到大列出某列的取值，如 收入=低,中,高。二分时保持这个顺序。',
  },
  algorithm: {
    label: '算法',
    help: '决定如何选择划分属性、如何分支。',
    values: { cart: 'CART', id3: 'ID3', c45: 'C4.5' },
  },
  like: {
    label: '遵循的约定',
    help: '按教材计算，或采用其他软件的默认值与约定。',
    values: { textbook: '教材', weka: 'Weka', rpart: 'rpart', sklearn: 'scikit-learn' },
  },
  prune: {
    label: '剪枝',
    help: '剪去对新样本帮助不大的分支，防止过拟合。',
    values: {
      none: '不剪枝',
      pre: '预剪枝',
      'reduced-error': '后剪枝（错误率降低）',
      'error-based': '基于错误的剪枝（C4.5）',
      'cost-complexity': '代价复杂度剪枝（CART）',
      'chi-square': '卡方检验剪枝',
      penalty: '叶结点罚项剪枝',
    },
  },
  criterion: {
    label: '划分准则',
    help: '比较各个划分所用的指标。',
    values: {
      gini: '基尼指数',
      entropy: '信息增益',
      'gain-ratio': '增益率',
      variance: '方差',
      error: '分类错误率',
    },
  },
  branching: {
    label: '分支方式',
    help: '离散属性的取值如何分到分支上。',
    values: {
      subset: '二分（Breiman）',
      multiway: '多叉（周志华）',
      'one-vs-rest': '一对其余（李航）',
    },
  },
  emptyBranches: {
    label: '空分支',
    help: '结点上没有样本的取值是否也生成分支。',
    values: { keep: '保留', omit: '省略' },
  },
  gainFilter: {
    label: '平均增益筛选',
    help: '只在信息增益不低于平均水平的属性中比较增益率。',
    values: onOff,
  },
  missing: {
    label: '缺失值',
    help: '训练时如何处理划分属性缺失的样本。',
    values: {
      surrogate: '替代划分',
      fractional: '按权重进入所有分支',
      impute: '用均值或众数填补',
      drop: '删除该样本',
      'best-side': '归入得分更好的一侧',
    },
  },
  prefer: { label: '并列时优先', help: '得分并列时依次优先选这些列，否则选最靠左的列。' },
  oblique: {
    label: '多变量划分',
    help: '允许一次划分同时使用多个连续属性。',
    values: { off: '关', linear: '斜划分（线性）', quadratic: '曲线划分（二次）' },
  },
  growth: {
    label: '生长方式',
    help: '手动时，只有你指定了划分的结点才会分支。最优树是限制之内训练错误最少的树。',
    values: { automatic: '自动', 'by-hand': '手动', optimal: '最优树' },
  },
  timeLimit: { label: '时间上限', help: '搜索这么多秒后，就采用目前最好的树。' },
  maxDepth: { label: '最大深度', help: '从根到叶最多经过几次划分。' },
  maxLeaves: { label: '最多叶结点数', help: '优先做最好的划分。' },
  minSplit: { label: '划分所需最少样本数', help: '样本少于此数的结点成为叶结点。' },
  minLeaf: { label: '叶结点最少样本数', help: '一次划分至少要有两个分支达到此样本数。' },
  minGain: { label: '最小增益', help: '增益低于此值时不再划分。' },
  onEqual: {
    label: '精度相同时',
    help: '剪与不剪的验证集精度相同时保留哪棵树。',
    values: { larger: '保留较大的树', smaller: '保留较小的树' },
  },
  confidence: { label: '置信因子', help: '越小剪得越多。' },
  raising: { label: '子树提升', help: '允许用样本最多的分支取代其父结点。', values: onOff },
  alpha: { label: 'α', help: '每个叶结点的代价；留空则由交叉验证选择。' },
  cp: { label: '复杂度参数 cp', help: 'α 与根结点代价之比。' },
  cost: {
    label: '代价',
    help: '与叶结点数相权衡的量。',
    values: { impurity: '不纯度', errors: '错误数' },
  },
  oneSe: {
    label: '一倍标准误准则',
    help: '交叉验证时，在与最优者相差不超过一个标准误的树中取最小的。',
    values: onOff,
  },
  significance: { label: '显著性水平', help: '越小，剪得越多。' },
  penalty: { label: '罚项', help: '每个叶结点折合的错误数。' },
  validation: { label: '验证集大小', help: '留出用于剪枝的样本：比例（如 0.3）或个数。' },
  test: { label: '测试集大小', help: '留出仅用于评估的样本：比例（如 0.2）或个数。' },
  validationRows: { label: '验证集', help: '用于剪枝的行，从 1 起，如 4,5,11-15。' },
  testRows: { label: '测试集', help: '仅用于评估的样本的行号，从 1 起，如 4,5,11-15。' },
  folds: { label: '折数', help: '交叉验证把样本分成几份。' },
  seed: { label: '随机种子', help: '种子相同，抽到的样本就相同。' },
  trees: { label: '树的数量', help: '生成这么多棵树，每棵用各自的采样集，再由它们投票。' },
  featuresPerSplit: {
    label: '每次划分的候选属性数',
    help: '每个结点随机抽取多少个属性。取全部属性时就是 Bagging。',
  },
  bootstrap: {
    label: '自助采样',
    help: '每棵树是有放回地抽取样本，还是每个样本各用一次。',
    values: onOff,
  },
  member: { label: '打开的树', help: '图和代码所展示的是森林中的哪一棵树。' },
  zeroGain: {
    label: '增益为零时',
    help: '增益为零时是否仍然划分（异或问题需要划分）。',
    values: { split: '继续划分', stop: '停止' },
  },
  thresholdAt: {
    label: '划分点位置',
    help: '划分点取在相邻两个取值之间的何处。',
    values: {
      midpoint: '中点',
      'raw-midpoint': '中点（不作舍入）',
      'lower-value': '中点以下的训练取值',
      round: '最整的数',
    },
  },
  onThreshold: {
    label: '恰在划分点上',
    help: '取值恰好等于划分点时进入哪个分支。',
    values: { first: '第一支（≤）', second: '第二支（<）' },
  },
  thresholdCharge: {
    label: '划分点惩罚',
    help: '像 J48 那样，按候选划分点的个数扣减连续属性的增益。',
    values: onOff,
  },
  scaledMinLeaf: {
    label: '按比例的最少样本数',
    help: '连续划分的每一侧至少要有平均每类样本数的十分之一（最多 25）。',
    values: onOff,
  },
  minGap: { label: '最小间隔', help: '相差不超过此值的两个数不会被分开。' },
  tolerance: { label: '并列容差', help: '得分或权重相差不超过此值即视为相等。' },
  filterSlack: { label: '筛选余量', help: '增益比平均值低多少仍可通过筛选。' },
  averageManyValued: {
    label: '多值属性计入平均',
    help: '取值数达到样本数三成的属性是否计入平均增益。',
    values: onOff,
  },
  valuesFrom: {
    label: '取值来源',
    help: '由哪些样本决定存在哪些取值和类别。',
    values: { training: '训练集', table: '整张表' },
  },
  fractionalStops: {
    label: '缺失值的停止规则',
    help: '权重不超过 1 时停止，并跳过已知样本同属一类的属性。',
    values: onOff,
  },
  collapse: { label: '合并无效子树', help: '剪枝前先去掉不能减少训练错误的子树。', values: onOff },
  pruneSlack: { label: '剪枝余量', help: '允许较小的树多出的估计错误数。' },
  surrogatesFor: {
    label: '寻找替代划分',
    help: '为哪些划分寻找替代划分。',
    values: { missing: '训练时有缺失的属性', all: '每个划分' },
  },
  maxSurrogates: { label: '最多替代划分数', help: '每个划分最多保留几个替代划分。' },
  perfectSurrogates: {
    label: '近乎一致的替代划分',
    help: '是否保留不一致样本少于两个的离散替代划分。',
    values: { keep: '保留', drop: '舍弃' },
  },
  unrouted: {
    label: '预测时取值未知',
    help: '预测时取值缺失或从未见过的样本如何处理。',
    values: {
      heaviest: '样本最多的分支',
      'heaviest-or-stay': '样本最多的分支，并列则停留',
      blend: '按权重综合各分支',
    },
  },
  blankRows: {
    label: '全部缺失的样本',
    help: '所有属性都缺失的样本是否参与训练。',
    values: { keep: '保留', drop: '舍弃' },
  },
  exhaustiveUpTo: {
    label: '穷举分组的取值上限',
    help: '类别多于两个时，取值不超过此数就尝试所有的二分方式。',
  },
  subsets: {
    label: '分组搜索',
    help: '限制叶结点最小样本数时，最优分组未必是排序后的某一处切分。',
    values: { exact: '精确', ordered: '只按顺序切分' },
  },
};

export const notices: typeof en.notices = {
  settingUnknown: (name) => `没有名为“${name}”的设置。`,
  settingNotAChoice: (name, given, values) =>
    `${texts[name].label}不能是“${given}”，可选：${values.join('、')}。`,
  settingOutOfRange: (name, given, { min, max, whole }) =>
    `${texts[name].label}不能是“${given}”，请填${max === null ? `不小于 ${min} ` : ` ${min} 到 ${max} 之间`}的${whole ? '整数' : '数'}。`,
  settingNotColumns: (name, given) => `${texts[name].label}不能是“${given}”，请填列名。`,
  notHeldOut: (name, given) =>
    `${texts[name].label}不能是“${given}”，请填比例（20%）、个数（50）或行号（4, 5, 11-15）。`,
  settingsOverruled: (names) =>
    `这一选择还改变了：${names.map((name) => texts[name].label).join('、')}。撤销即可恢复原来的设置。`,
  settingNotCosts: (given) =>
    `误分类代价不能是“${given}”。请写出类别及其代价，如 坏瓜=5，或只写 balanced（--class-weight）。`,
  costOutOfRange: (label, given) =>
    `把“${label}”分错的代价不能是“${given}”。请给出 0.000001 到 1,000,000 之间的数。`,
  costsNeedClasses: (target) =>
    `误分类代价只适用于类别，而“${target}”是数值。请去掉代价（--class-weight），或把它当作类别（--categorical）。`,
  noClassToCost: (given, target, classes, more) =>
    `“${given}”设置了代价，但它不是“${target}”的类别。请逐个设置代价（--class-weight），可用的类别有：${classes.join('、')}${more ? '……' : '。'}`,
  settingNotOrders: (given) =>
    `“${given}”不是一个顺序。请写出列名和从小到大的取值，如 收入=低,中,高。`,
  valueTwiceInOrder: (column, value) => `“${value}”在“${column}”的顺序中出现了两次。`,
  valueNotInOrder: (column, value, more) =>
    `“${column}”的顺序中缺少取值“${value}”${more ? `等 ${more + 1} 个` : ''}。请列出全部取值，或把该列改为普通的离散值。`,
  settingNotRows: (name, given) =>
    `${texts[name].label}不能是“${given}”，请填从 1 起的行号，如 4,5,11-15。`,
};
