import type * as en from '../../en/handouts/homework.ts';

export const homework: typeof en.homework = {
  sheets: '决策树作业',
  keys: '决策树作业答案',
  category: (target, seed) => `决策树：${target}（种子 ${seed}）`,
  sheetTitle: (variant) => `决策树作业 · 第 ${variant} 份`,
  keyTitle: (variant) => `答案 · 第 ${variant} 份`,
  name: '姓名',
  studentNumber: '学号',
  rowNumber: '编号',
  heldOut: '验证集',
  task: (target, logarithms) =>
    `根据下表构造一棵预测“${target}”的决策树。计算保留三位小数${logarithms ? '，对数以 2 为底' : ''}。`,
  method: (settings) => `${settings.map(([label, value]) => `${label}：${value}`).join('；')}。`,
  askImpurity: (name) => `训练集的${name}：`,
  askScores: (name, cuts) => `根结点上各属性的${name}${cuts ? '（取该属性的最优划分）' : ''}：`,
  askRoot: '根结点的划分属性：',
  askTree: (pruned, emptyLeaves) =>
    `${pruned ? '画出决策树，并按指定方法剪枝。剪枝后的' : '画出整棵树。'}叶结点个数${emptyLeaves ? '（含没有样本的叶结点）' : ''}：`,
  nthFeature: (place) => `左起第 ${place} 个属性`,
  dialog: {
    title: '布置作业',
    source: '样本来源',
    ownTable: '当前的表',
    themes: {
      picnic: '主题：野餐',
      melon: '主题：挑西瓜',
      loan: '主题：贷款',
      exam: '主题：考试（含连续属性）',
    },
    methodHelp: '剪枝和各项限制沿用当前设置。',
    count: '份数',
    rows: '每份样本数',
    seed: '种子',
    promise: '各份题目互不相同，工作量相当，且没有并列。同一种子总是得到同样的题目。',
    contents: '下载的文件包含题目、答案、答案汇总表、Moodle 题库和每份的数据表。',
    preview: '第 1 份',
    documents: { sheet: '题目', key: '答案' },
    link: '给学生的链接',
    linkHelp: (rows) =>
      `学生输入学号，即可在“练习”中打开自己的那一份；练习会核对答案并给出过程。${rows > 0 ? `链接中含有你的表中的 ${rows} 个样本。` : ''}`,
    linkLocal: '此链接只能在本机打开。请在“分享”中填写公开地址。',
    making: '正在生成题目',
    download: (count) => `下载 ${count} 份作业`,
  },
  student: {
    title: '你的作业',
    number: '学号',
    numberHelp: '学号只用来确定你做哪一份，不会发送到任何地方。',
    start: '打开我的作业',
    open: (variant) => `打开第 ${variant} 份`,
  },
};
