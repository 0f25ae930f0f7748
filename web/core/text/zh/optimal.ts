import { formatWeight } from '../../wording/numbers.ts';
import type * as en from '../en/optimal.ts';

const groupings = {
  subset: '离散属性取值的任意二分',
  multiway: '离散属性的每个取值一个分支',
  'one-vs-rest': '离散属性的一个取值对其余取值',
};

export const texts: typeof en.texts = {
  mode: '最优树',
  greedy: '贪心树',
  best: '最优树',
  bestSoFar: '目前最好',
  yours: '你的树',
  depth: '深度',
  searching: '正在搜索',
  stop: '到此为止',
  searchAgain: '重新搜索',
  use: '采用最优树',
  howFar: '离最优还差多少？',
  costPerRow: '平均代价',
  errorBySize: '贪心树与最优树的误差随叶结点数的变化',
  leavesHelp: '最优树的叶结点不超过此数。',
  proved: '已证明',
  unproved: '未证明',
  standing: (best, bound) =>
    `目前最好的树错 ${formatWeight(best)} 个；任何树都至少错 ${formatWeight(bound)} 个。`,
  size: (size, depth) => `深度为 ${depth}、至多 ${size} 个叶结点时`,
  beats: (size, greedy, best) =>
    `${size}，贪心树在训练集上错 ${formatWeight(greedy)} 个，最优树只错 ${formatWeight(best)} 个。`,
  equals: (size, best) => `${size}，贪心树已是最优：在训练集上错 ${formatWeight(best)} 个。`,
  unfinished: (size, greedy) => `${size}，贪心树错 ${formatWeight(greedy)} 个。`,
  yoursShort: (own, best) =>
    `你的树错 ${formatWeight(own)} 个；同样大小的树可以只错 ${formatWeight(best)} 个。`,
  yoursBest: '同样大小的树里，没有比你的更好的。',
  byCost: '每个错误按其代价计。',
  caution: '训练集上最优，未必在新样本上最优：请以测试精度为准。',
  cautionNoTest: '训练集上最优，未必在新样本上最优。留出测试集便可检验。',
  covers: ({ depth, leaves, numbers, branching, missing }) =>
    [
      `证明涵盖深度不超过 ${depth}`,
      leaves === null ? ' ' : `、叶结点不超过 ${leaves} 个`,
      `的所有树，划分方式为${[numbers && '连续属性的任意阈值', branching && groupings[branching]].filter(Boolean).join('，或') || '每次一个属性'}`,
      missing ? '；缺失该值的样本整体进入任一分支。' : '。',
    ].join(''),
  chosen: (name) => `最优树搜索在这里按${name}划分。`,
  sameAsGreedy: '贪心算法也会这样划分。',
  greedyAsks: (question) => `贪心算法会问：${question}。`,
  greedyStops: '贪心算法会在这里停下。',
  won: (size, own, greedy) =>
    `从这里往下同样用 ${size} 个叶结点，它错 ${formatWeight(greedy)} 个，向前看则只错 ${formatWeight(own)} 个。`,
  wonNothing: (size, own) =>
    `从这里往下同样用 ${size} 个叶结点，它并不更差：向前看错 ${formatWeight(own)} 个。`,
  leaf: (proved) =>
    proved
      ? '在深度和叶结点数的限制内，这里再划分也不能减少错误。'
      : '目前找到的最好的树在这里是叶结点。',
};

export const notices: typeof en.notices = {
  optimalNeedsClasses: (target) =>
    `最优树是错误最少的树，需要类别，而“${target}”是数值。请把它当作类别，或改为自动生长。`,
  optimalNeedsDepth: (most) =>
    `搜索最优树需要不超过 ${most} 的最大深度（--max-depth）。深度 2 立等可取，3 需要片刻，4 可能要几个小时。`,
  optimalIsNotPruned: () =>
    '最优树不剪枝：它的大小由深度和叶结点数决定。请关闭剪枝（--prune none）。',
  optimalAsksOneFeature: () => '最优树每次只问一个属性。请关闭斜划分（--oblique off）。',
  optimalHasNoLeastSizes: () =>
    '设了叶结点最少样本数、划分所需最少样本数或最小增益，样本增多反而可能得到更好的树，证明便不成立。请取消这些限制（--min-leaf none --min-split none --min-gain none）。',
  optimalKeepsRowsWhole: () =>
    '最优树把有缺失值的样本整体送入一侧。请把缺失值处理改为较优一侧、填补或丢弃（--missing best-side）。',
  optimalIsNotRegrown: () => '交叉验证需要对每一折重新搜索。请留出测试集来评价最优树。',
  tooManyValuesToProve: (feature, values) =>
    `“${feature}”有 ${values} 个取值，而最多只能穷举 16 个取值的分组。请不用这一列（--ignore），或改为一个取值对其余取值（--branching one-vs-rest）。`,
  orderWithGapsToProve: (feature) =>
    `有序列“${feature}”含缺失值，无法证明最优。请填补缺失值（--missing impute）、丢弃这些样本，或把它改为普通类别。`,
  tooManyCellsToProve: (most) =>
    `搜索最优树最多处理 ${formatWeight(most)} 个训练单元格。请减少样本或属性。`,
  searchProved: (best, covered) =>
    `这棵树在训练集上错 ${formatWeight(best)} 个，没有更少的了。${texts.covers(covered)}`,
  searchStopped: (best, bound) =>
    `搜索已停止，这棵树尚未证明是最优的。它错 ${formatWeight(best)} 个，而限制之内的任何树至少错 ${formatWeight(bound)} 个。`,
  smallestUnproved: () => '限制之内没有错误更少的树，但错误同样少的树里也许有叶结点更少的。',
};
