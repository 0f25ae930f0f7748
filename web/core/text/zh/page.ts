import type * as en from '../en/page.ts';

export const texts: typeof en.texts = {
  languageTag: 'zh-CN',
  languageName: '中文',
  title: 'Melontree：看得懂的决策树',
  starting: '正在生成决策树…',
  close: '关闭',
  cancel: '取消',
  dismiss: '知道了',
  tryAgain: '重试',
  undo: '撤销',
  redo: '重做',
  lightTheme: '浅色主题',
  darkTheme: '深色主题',
  moreActions: '其他操作',
  messages: '消息',

  settings: '设置',
  views: '视图',
  inspector: '结点详情',
  drawer: '详细信息',
  timeline: '回放',
  togglePanel: { settings: '设置面板', inspector: '详情面板' },
  closeDrawer: '收起面板',
  tabs: {
    tree: '决策树',
    rules: '规则',
    map: '分类边界',
    compare: '对比',
    why: '为什么',
    rows: '样本',
    predict: '预测',
    data: '数据',
    accuracy: '评估',
    solution: '解题过程',
  },
  selectedPath: '通往所选结点的路径',
  skippedSteps: (steps) => `${steps} 步`,

  more: '更多',
  none: '无',
  automatic: '自动',
  leftmost: '最左边的列',
  algorithmHelp: {
    id3: '选择信息增益最大的属性划分。',
    c45: '选择增益率最高的属性划分。',
    cart: '选择基尼指数（回归时为方差）最小的划分。',
  },
  bookRoot: (feature) => `根结点处有属性并列最优，书中选的是“${feature}”。`,
  takeBookRoot: (feature) => `改用${feature}`,

  phases: { reading: '正在读取表格…', training: '正在生成决策树…' },
  leaves: '叶结点',
  accuracyOn: (rows) => `${rows}精度`,
  rmseOn: (rows) => `${rows} RMSE`,
  majorityBaseline: '全猜多数类',
  meanBaseline: '全猜平均值',
};

export const notices: typeof en.notices = {
  treeOnly: () =>
    '这棵树不带数据，可以浏览，也可以用来预测。要训练新的树，请打开示例或自己的数据。',
  workerDied: () => '计算中断了（可能是内存不足），刚才的修改已撤回。请减少样本，或限制深度。',
  workerReplaced: () => '计算中断后已自动恢复，你的内容没有丢失。',
  partNotLoaded: () => '页面有一部分没能加载，请检查网络后刷新。',
  unexpected: (detail) => `出了点问题，但你的内容没有丢失：${detail}`,
};
