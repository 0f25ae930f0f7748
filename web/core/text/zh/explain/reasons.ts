import type * as en from '../../en/explain/reasons.ts';

export const quantities: typeof en.quantities = {
  impurity: { entropy: '信息熵', gini: '基尼值', variance: '方差', error: '分类错误率' },
  remaining: { entropy: '条件熵', gini: '基尼指数', variance: '划分后方差', error: '划分后错误率' },
  gain: { entropy: '信息增益', gini: '基尼增益', variance: '方差减少量', error: '错误率减少量' },
  splitInformation: '固有值',
  splitInformationWithMissing: '固有值（缺失样本另算一个分支）',
  ratio: '增益率',
  averageGain: '候选属性的平均信息增益',
  knownShare: '无缺失值样本所占的比例',
  knownRows: '无缺失值样本',
  onKnownRows: (gain) => `无缺失值样本上的${gain}`,
  charged: (gain, cuts) => `${gain}，扣除从 T = ${cuts} 个划分点中挑选的代价`,
  pessimistic: (errors, rows, byWeight) =>
    byWeight
      ? `作为叶结点，总权重 N = ${rows}，错分的权重 E = ${errors}`
      : `作为叶结点，N = ${rows} 个样本中错分 E = ${errors} 个`,
  alpha: '每减少一个叶结点所增加的代价',
};

export const standings: typeof en.standings = {
  taken: '选中',
  tied: '并列',
  best: '最优',
  lower: '',
  'below-average': '增益偏低',
  'one-value': '取值相同',
  'min-leaf': '分支样本太少',
  'one-class': '已知样本同属一类',
  'not-drawn': '未抽中',
  'no-gain': '没有增益',
};

const rowSets = { train: '训练集', validation: '验证集', test: '测试集' };

const others = (items: string[], most: number) =>
  items.length > most ? `等 ${items.length} 个` : '';

export const sentences: typeof en.sentences = {
  root: '根结点',
  feature: '属性',
  outcome: '结果',
  oblique: '属性的组合',
  noRows: '没有样本',
  scoreOn: (set, regression) => `${rowSets[set]}${regression ? ' RMSE' : '精度'}`,
  list: (items, most) => items.slice(0, most).join('、') + others(items, most),
  names: (items, most) => `“${items.slice(0, most).join('”“')}”${others(items, most)}`,
  clauses: (items) => items.join('；'),
  join: (parts) => parts.filter(Boolean).join(''),
  at: (place, sentence) => `${place}：${sentence}`,
  rows: (weight, byWeight) => (byWeight ? `权重 ${weight}` : `${weight} 个样本`),
  rowsAndMean: (rows, mean) => `${rows}，均值 ${mean}`,
  summary: (leaves, scores) =>
    [
      `${leaves} 个叶结点`,
      ...scores.map(({ name, score, cost }) => `${name} ${score}${cost ? `（代价 ${cost}）` : ''}`),
    ].join('，'),
  best: ({ name, criterion, score }) => `“${name}”的${criterion}最大，为 ${score}。`,
  lowestGini: ({ name, score }, index) =>
    `“${name}”的基尼指数最小，为 ${index}，即基尼增益最大（${score}）。`,
  bestAboveAverage: ({ name, criterion, score }, average) =>
    `在信息增益不低于平均水平（${average}）的属性中，“${name}”的${criterion}最大，为 ${score}。`,
  tie: ({ name, criterion, score }, names, by) =>
    `${names}的${criterion}并列最大，均为 ${score}。${
      {
        choice: `这里手动选了“${name}”。`,
        preference: `按优先顺序取“${name}”。`,
        order: `取表中最靠前的“${name}”。`,
      }[by]
    }`,
  chosen: ({ name, criterion, score }) => `这里手动选了“${name}”，${criterion}为 ${score}。`,
  chosenOver: ({ name, criterion, score }, rival, best) =>
    `这里手动选了“${name}”，${criterion}为 ${score}；算法本会选“${rival}”（${best}）。`,
  fromCounts: ({ name, criterion, score }) => `按“${name}”划分，${criterion}为 ${score}。`,
  fruitless: '这次划分本身没有增益，但其后的划分可能有，所以仍然进行。',
  countsIncludeMissing: '这些样本数包含了缺失该值的样本，因此与当初选择划分时的得分可能不同。',
  countsOnly: '这棵树不含原始数据，只能根据各结点的样本数推算实际采用的划分。',
  answerMajority: (answer) => `标记为样本最多的类别“${answer}”。`,
  answerAtCost: (answer, weights) => `标记为漏判代价最大的类别“${answer}”（${weights}）。`,
  answerPure: (answer) => `标记为“${answer}”。`,
  answerMean: (answer) => `预测值取样本均值 ${answer}。`,
  answerOfParent: (answer) => `沿用父结点的结果“${answer}”。`,
  answerTied: (answer, names, by, atCost) =>
    `类别${names}的${atCost ? `漏判代价一样大（${atCost}）` : '样本一样多'}，${{ table: '取表中先出现的', order: '取顺序靠前的', hand: '这里手动选了' }[by]}“${answer}”。`,
  rowsBeforeRaising: (before, now) =>
    `下面按当初作决定时的样本（${before}）计算；剪枝提升子树之后，本结点变为 ${now}。`,
  ghost: '这个结点位于被剪掉的子树中。',
  raised: '剪枝时，这个划分从下层提升到此处，本结点的全部样本都改由它划分。',
};

export const stops: typeof en.stops = {
  pure: () => '样本全属于同一类别，无需划分。',
  constant: () => '样本的目标值全都相同，无需划分。',
  empty: () => '没有训练样本进入这个分支。',
  'no-split': () => '没有属性能区分这些样本，无法划分。',
  'no-gain': () => '任何划分都没有增益。',
  'max-depth': (limit) => `已达到最大深度 ${limit}。`,
  'max-leaves': (limit) => `叶结点已达上限 ${limit} 个，名额给了增益更大的划分。`,
  'min-split': (limit) => `样本少于划分所需的 ${limit} 个。`,
  'min-leaf': (limit) => `没有哪种划分能让两个分支各有至少 ${limit} 个样本。`,
  'min-gain': (limit) => `最优划分的增益也低于下限 ${limit}。`,
  light: () => '样本权重之和不超过 1，不再划分。',
  chosen: () => '已手动设为叶结点。',
  refilled: () => '它原本无需划分，剪枝提升子树之后才分到更多样本。',
  undecided: () => '尚未划分。',
};

export const missing: typeof en.missing = {
  shared: (name, weight) =>
    `“${name}”缺失的样本（权重共 ${weight}）同时进入所有分支，权重乘以该分支在无缺失值样本中所占的比例。`,
  surrogates: (name, first) =>
    `“${name}”缺失的样本，按第一个有值的替代划分前进。下列条件都用来代替“${first}”。一致率是与原划分去向相同的样本比例；调整后的值衡量它比“一律走较大分支”好多少。`,
  surrogateColumns: ['替代划分', '一致率', '调整后', '分配样本'],
  filled: (name, value) => `“${name}”缺失时填补为 ${value}，该值取自训练集。`,
  blended: (name) => `预测时，“${name}”缺失的样本进入所有分支，各分支的结果按训练权重加权混合。`,
  later: (branch) => `预测时，这样的样本走权重最大的分支“${branch}”。`,
  heaviest: (branch) => `没有任何取值可依据的样本，走权重最大的分支“${branch}”。`,
  bestSide: (branch) => `缺失该值的样本归入“${branch}”一侧，这样得分最高。`,
  stays: '两个分支权重相同，没有任何取值可依据的样本留在本结点。',
};

export const weighting: typeof en.weighting = {
  weights: (column) => `每个样本按它的${column ? `“${column}”` : '权重'}计数。`,
  classCounts: '表中每一行按类别拆成几个样本，依次编号，以各自的计数为权重。',
  shares: (average) => `凡按样本个数计的规则，一个样本折合平均权重 w = ${average}。`,
  cost: (name, cost) => `${name} × ${cost}`,
  costs: (costs) =>
    `计算时，各类的样本数要乘以漏判的代价（${costs}）；树上显示的仍是实际的样本数。`,
};

const trainingRows = (rows: string, byWeight: boolean) =>
  byWeight ? `训练样本（权重共 ${rows}）` : ` ${rows} 个训练样本`;

export const replay: typeof en.replay = {
  start: (rows, byWeight) => `开始时只有根结点，包含全部${trainingRows(rows, byWeight)}。`,
  look: (rows, byWeight) =>
    `这${byWeight ? `些样本（权重共 ${rows}）` : ` ${rows} 个样本`}用哪个属性划分最好？`,
  passedOver: (splits, cuts) =>
    `在此之前，折叠的分支中还有${[splits > 0 && ` ${splits} 次划分`, cuts > 0 && ` ${cuts} 次剪枝`].filter(Boolean).join('和')}。`,
  grown: (summary) => `生长完毕：${summary}。下面开始剪枝。`,
  finished: (summary) => `最终的决策树：${summary}。`,
};

export const solution: typeof en.solution = {
  title: '解题过程',
  task: (target, rows, criterion, byWeight) =>
    `用${trainingRows(rows, byWeight)}学习预测“${target}”的决策树，以${criterion}为准则选择划分。`,
  notation: (digits, measure) =>
    `每一步中，D 是当前结点的样本集，D¹、D²…是各分支的样本集。结果显示 ${
      measure === 'variance' ? `${digits + 1} 位有效数字` : `${digits} 位小数`
    }；为使等式成立，必要时多写几位。中间过程不作舍入。`,
  step: (number, place) => `第 ${number} 步：${place}`,
  rows: (numbers) => `样本：${numbers}。`,
  heldOut: {
    validation: (numbers) => `验证集样本：${numbers}。`,
    test: (numbers) => `测试集样本：${numbers}。`,
  },
  tried: (type, score, trials) =>
    `各候选${type === 'numeric' ? '划分点' : '分组'}的${score}：${trials}。`,
  choice: '选择划分',
  pruning: '剪枝',
  result: '结果',
  leafColumns: (byWeight) => ['叶结点', byWeight ? '权重' : '样本数'],
  moreFeatures: (count) => `另有 ${count} 个得分较低的属性，计算从略。`,
  moreSplits: (count) => `另有 ${count} 个较小的划分，计算从略；在树中选中结点即可查看。`,
  moreDecisions: (count) => `此前的 ${count} 次决策从略。`,
};
