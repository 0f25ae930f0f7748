import type * as en from '../en/ensemble.ts';

export const texts: typeof en.texts = {
  title: (target, trees, draw) =>
    draw === 'all'
      ? `预测“${target}”的 Bagging，共 ${trees} 棵树`
      : `预测“${target}”的随机森林，共 ${trees} 棵树；每次划分的候选属性数：${draw}`,
  outOfBag: '包外样本',
  inBag: '采样集',
  leftOut: (rows) => `这棵树没有抽到的样本有 ${rows} 个。`,
  accuracyThere: (figure) => `它在这些样本上的精度为 ${figure}。`,
  rmseThere: (figure) => `它在这些样本上的 RMSE 为 ${figure}。`,
  member: (member, trees) => `森林 ${trees} 棵树中的第 ${member} 棵，并非整个森林的投票`,
  drawn: (names, drawn, of) => `此结点只从 ${of} 个属性中抽到 ${drawn} 个：${names}。`,
  drawnAgain: '最初抽到的属性都不能划分，所以继续抽取。',
  bag: '这棵树由自助采样集生成，样本被抽到几次就算几次。',
  takesNoChoices: '森林中的树是自动生成的。要在结点上作选择，请回到单棵树。',
  cutoffIsTheVotes: '截断点针对森林的得票比例，这棵树的预测不受它影响。',
  sharedAlone: '不含数据表时，只分享打开的这一棵树。要分享整个森林，请包含数据表。',
};

export const notices: typeof en.notices = {
  noForest: () => '这不是森林，没有可供选择的树。',
  memberAlone: () => '这里只有森林中的一棵树，它的预测并非整个森林的投票。',
  exportIsMember: (member, trees) =>
    `这是 ${trees} 棵树中的第 ${member} 棵，并非整个森林的投票。可以另选一棵（--member），或全部保存（--format json）。`,
  linkIsMember: () =>
    '不含数据表的链接只保存打开的这一棵树。请包含数据表（--with-data），或保存为文件（--format json）。',
  forestDiffers: () => '这份数据和设置现在生成的森林，与分享时的不同。',
  forestTooLargeToSave: (limit) =>
    `一个文件最多保存 ${limit} 个结点，这个森林超出了。请减少树的数量（--trees），或设置叶结点最少样本数（--min-leaf）。`,
  notADraw: (given) => `候选属性数不能是“${given}”。请给出不小于 1 的整数、sqrt 或 all。`,
  noSuchMember: () => '森林中没有这个编号的树。编号应在 1 到树的数量之间。',
  forestIsGreedy: () =>
    '森林中的树是自动、贪心地生成的。请选择自动生长（--growth automatic）且不在结点上作选择，或不使用森林（--trees）。',
  forestTooLarge: (trees, bytes, most) =>
    `${trees} 棵这样的树约需 ${Math.ceil(bytes / 1e6)} MB 内存，而现在只容得下 ${most} 棵。请减少树的数量（--trees），或设置叶结点最少样本数（--min-leaf）或最大深度（--max-depth）。`,
};
