import type { en } from '../en/forest.ts';

export const zh: typeof en = {
  trees: '树的棵数',
  grown: (done, all) => `已生成 ${done}/${all} 棵`,
  stop: '停止',
  goOn: '继续生成',
  toVote: '让它们投票',

  verdicts: {
    steady: (same, all, share) =>
      `这棵树很稳定：它的问题在 ${share} 的重采样中再次出现，${all} 次中有 ${same} 次全部出现。`,
    steadyTop: (root, same, all) =>
      `这棵树顶部可信，细节不可信：${all} 次重采样中，第一个问题出现 ${root} 次，整棵树出现 ${same} 次。`,
    unsteady: (root, same, all) =>
      `换一批样本，就是另一棵树：${all} 次重采样中，第一个问题出现 ${root} 次，整棵树出现 ${same} 次。`,
    leaf: (same, all) => `这棵树没有划分；重采样的 ${all} 棵树中，有 ${same} 棵也没有。`,
  },
  bootstrapHelp: '每棵树都用你的设置，样本由自助法从训练集中有放回地抽取，数量与训练集相同。',
  withoutCutoff: '它们的得分不考虑截断点。',
  ownTree: '你的树',
  ownTreeHelp: '每个问题再次出现的次数',
  recurs: (count, all) => `出现 ${count}/${all}`,
  between: (low, high) => (low === high ? `都在 ${low}` : `${low} 至 ${high}`),
  reachedBy: (reached, all) =>
    `${all} 棵树中，有 ${reached} 棵沿同样的问题来到这里。它们在这里问：`,
  atRoot: (all) => `${all} 棵树的第一个问题：`,
  otherGrouping: (feature) => `${feature}（另一种分组）`,
  oblique: '另一种组合',
  nothing: '不再划分',
  thresholds: (feature) => `${feature}的划分点`,
  scoresOn: { test: '测试', outOfBag: '包外' },
  accuracy: (rows) => `${rows}精度`,
  rmse: (rows) => `${rows} RMSE`,
  nineInTen: (low, high) => (low === high ? `九成都是 ${low}` : `九成在 ${low} 至 ${high} 之间`),
  yours: (figure) => `你的 ${figure}`,

  wall: '每一棵树',
  wallHelp: '点一棵即可打开。第一个问题与你的不同时加粗显示。',
  openTree: (member, root) => `打开第 ${member} 棵树：${root}`,
  leafOnly: '单个叶结点',
  more: (count) => `再显示 ${count} 棵`,

  method: '方法',
  methods: { bagging: 'Bagging', random: '随机森林' },
  drawn: '每次划分的属性数',
  predictWith: '用它预测',
  result: (members, rows, forest, single) =>
    `${rows}：${members} 棵树投票为 ${forest}${single ? `，单棵树${single.folded ? '（交叉验证）' : ''}为 ${single.figure}` : ''}。`,
  costs: (forest, single) => `错误的代价为 ${forest}，单棵树为 ${single}。`,
  limitsHelp: '每棵树都遵循你的设置。不剪枝、不限大小时，森林通常效果最好。',
  curve: '误差随树的棵数的变化',
  series: {
    outOfBag: '投票，包外',
    test: '投票，测试集',
    single: (rows) => `单棵树，${rows}`,
  },
  singleOn: { test: '测试集', folds: '交叉验证' },
  outOfBagHelp: '包外估计：每个样本只由没有抽到它的树来判断。',
  treesVoting: '参与投票的树',
  map: '投票的分类边界',
  mapHelp: '颜色越浅，票数越接近。',
  importance: '置换重要性',
  importanceHelp: (classes) =>
    `打乱一列后，每棵树的包外${classes ? '错误率' : '均方误差'}平均上升多少，± 标准误。`,

  answerFrom: '答案来自',
  voters: { forest: '森林', member: '这棵树' },
  forestPredicts: (target) => `森林对“${target}”的投票结果`,
  votesOf: (count) => `${count} 票`,
  cutoff: (label, share) => `至少 ${share} 的树判为“${label}”时，森林就判为该类。`,
  eachVote: '每棵树的答案',
  votesHelp: (member) => `每个标记是一棵树，点一下即可打开。第 ${member} 棵树自己的答案如下。`,
  vote: (member, answer) => `第 ${member} 棵树：${answer}`,

  forestBar: '森林',
  memberOf: (all, bagged) => `棵，${bagged ? 'Bagging ' : '随机森林'}共 ${all} 棵`,
  member: '第',
  leave: '回到单棵树',
};
