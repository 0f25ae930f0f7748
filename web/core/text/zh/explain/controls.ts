import type * as en from '../../en/explain/controls.ts';

export const why: typeof en.why = {
  candidates: '候选属性',
  showAll: (total) => `显示全部 ${total} 个`,
  working: (name) => `“${name}”的计算过程`,
  arithmetic: '计算过程',
  steps: '各项的由来',
  carried: '计算全程不作舍入，只在显示时保留上述位数。',
  digits: '位数',
  take: (name) => `改选“${name}”`,
  answer: (name) => `改标为“${name}”`,
  splitOn: (name) => `按“${name}”划分`,
  makeLeaf: '设为叶结点',
  giveBack: '取消手动选择',
  byHand: '手动建树',
  byHandOn: '正在手动建树：先选结点，再选用来划分的属性。',
  finish: '剩下的交给算法',
  clearChoices: '清除全部手动选择',
  unused: (total) => `有 ${total} 处手动选择已不适用。`,
  forget: '移除',
  cost: '手动选择的影响',
  costColumns: ['算法', '你的'],
  leaves: '叶结点',
  pruning: '剪枝',
  missing: '缺失值',
  filter: '按平均增益筛选',
  filterRule: (slack) =>
    `信息增益低于此值${slack ? `超过 ${slack} ` : ''}的属性标为“增益偏低”，增益率再高也不能入选。`,
  histogram: (gain) => `上为样本分布，下为各划分点的${gain}。`,
  oblique:
    '式中的 a 是若干属性的加权和。它和连续属性一样计算得分，胜过所有单个属性时算法才会采用。',
  lowered: '与 Weka 一样，选出最优中点后再下调到表中最接近的取值，训练样本的划分不变。',
  dragThreshold: '移动划分点',
  threshold: '划分点',
  thresholds: (shown, tried) =>
    shown < tried ? `${tried} 个候选划分点中的 ${shown} 个` : `全部 ${tried} 个候选划分点`,
  groupings: (shown, tried) =>
    shown < tried ? `${tried} 种分组中最好的 ${shown} 种` : `尝试过的全部 ${tried} 种分组`,
  methods: {
    'one-vs-rest': '依次尝试“某个取值对其余取值”。',
    ordered: '把取值按类别比例或均值排序后，最优分组必是该顺序上的某一处切分。',
    exhaustive: '穷举了所有二分方式。',
    heuristic: '取值太多，无法穷举，可能错过最优分组。',
  },
  grouping: '分组',
  regroup: '重新分组',
  branch: (number) => `分支 ${number}`,
  branchOf: (value) => `“${value}”所在的分支`,
  noSplit: '这样所有样本都进入同一分支，不构成划分。',
};

export const check: typeof en.check = {
  title: '为什么我算的不一样？',
  quantity: '核对哪一项',
  yours: '你的结果',
  right: (exact) => `正确。更精确的值是 ${exact}。`,
  rounding: (exact) => `只是舍入误差：更精确的值是 ${exact}。中间结果先舍入，末位就可能不同。`,
  wrong: (exact) => `应为 ${exact}，你的结果不属于常见错误。请对照下面各分支的样本数。`,
  unreadable: () => '请输入 0.381 这样的小数，或 5/14 这样的分数。',
  slip: (cause, exact) => `${cause}应为 ${exact}。`,
  slips: {
    nats: '你把 log₂ 算成了 ln。',
    commonLog: '你把 log₂ 算成了 lg（计算器上的 log 键）。',
    noComplement: '这是各类比例的平方和，用 1 减去它才是基尼值。',
    timesRows: '这是基尼增益乘以样本数，即 rpart 输出的 improve。',
    sumOfSquares: '这是平方误差之和。用它选出的划分相同，除以样本数就是这里的值。',
    sampleVariance: '你除以了 n − 1，这里应当除以 n。',
    deviation: '这是标准差，它的平方才是方差。',
    unweighted: '你对各分支取了简单平均，应当按样本比例加权。',
    remainingForGain: '这是划分后剩余的部分，用结点自身的值减去它才是增益。',
    giniIndexForGain: '这是基尼指数，用结点的基尼值减去它才是基尼增益。',
    gainForRemaining: '这是增益，不是各分支的加权平均。',
    noKnownShare: '这是无缺失值样本上的增益，还要乘以 ρ。',
    noCharge: '这是扣除划分点代价之前的增益。',
    gainForRatio: '这是信息增益，还要除以固有值。',
    ratioForGain: '这是增益率，不是信息增益。',
    sign: '你漏掉了求和号前的负号。',
  },
};

export const timeline: typeof en.timeline = {
  first: '回到开头',
  back: '上一步',
  play: '播放',
  pause: '暂停',
  next: '下一步',
  last: '最终的树',
  step: '回放进度',
  position: (step, total) => `第 ${step} 步，共 ${total} 步`,
  grow: '生长',
  prune: '剪枝',
  invitation: '点“播放”，看这棵树一步步长出来。',
  visibleOnly: '只回放已展开的结点。',
  alpha: 'α',
  alphaValue: (alpha, leaves) => `α = ${alpha}：${leaves} 个叶结点`,
  curve: '误差与树的大小',
};

export const sheet: typeof en.sheet = {
  copy: '复制为 Markdown',
  print: '打印',
  more: (steps) => `显示更多（还有 ${steps} 节）`,
  pending: '正在计算…',
};

export const lessons: typeof en.lessons = {
  title: '课程',
  lesson: '课程',
  back: '上一页',
  next: '下一页',
  nextLesson: '下一课',
  finish: '完成',
  close: '退出课程',
};

export const present: typeof en.present = {
  start: '演示',
  leave: '退出演示',
  code: '二维码',
  scan: '扫码打开这一步',
};
