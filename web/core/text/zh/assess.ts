import type * as en from '../en/assess.ts';

const quoted = (names: string[]) => names.map((name) => `“${name}”`).join('、');
const sets = { validation: '验证', test: '测试' };

export const texts: typeof en.texts = {
  accuracyLine: (right, rows, accuracy, baseline) =>
    `精度：${accuracy}（${right}/${rows}）；总猜训练集多数类：${baseline}`,
  rmseLine: (rows, rmse, baseline) => `RMSE：${rmse}（${rows} 行）；总猜训练集均值：${baseline}`,
  costLine: (cost, constant) => `代价：${cost}；总给同一答案至少为：${constant}`,
  confusionLine: (actual, given) => `实际为 ${actual} → ${given.join('，')}`,

  second: {
    title: '这张表用来做什么？',
    lead: (name) => `${name ? `“${name}”` : '它'}的列与当前这棵树的数据相同。`,
    uses: {
      test: ['用作测试集', '用这些样本评估这棵树。原表中划出的测试样本会回到训练集。'],
      validation: ['用作验证集', '用这些样本指导预剪枝和后剪枝。'],
      predict: ['预测这些样本', '给出每一行的预测，可下载，并与答案对照。'],
      replace: ['替换当前数据', '用它重新生成一棵树。撤销即可回到现在这棵。'],
    },
    beside: '用来测试、验证或预测…',
    choose: '用另一张表测试…',
    remove: (name) => `不再使用 ${name}`,
    firstRows: (shown, rows) => `共 ${rows} 行，这里是前 ${shown} 行。`,
    row: '行',
  },
  counts: {
    label: '计数',
    none: { validation: '没有验证样本', test: '没有测试样本' },
    of: { validation: '计数来自验证集', test: '计数来自测试集' },
    figuresAre: {
      validation: '各项数字来自验证集；结论是从训练集学到的。',
      test: '各项数字来自测试集；结论是从训练集学到的。',
    },
  },
  ranking: {
    title: '排序能力',
    curve: '曲线',
    curves: { roc: 'ROC', gains: '累积增益' },
    falsePositiveRate: '假正例率',
    truePositiveRate: '真正例率',
    rowsTaken: '样本比例（正例占比高的在前）',
    found: (label) => `找出的“${label}”比例`,
    auc: (set) => `${set} AUC`,
    onTraining: '没有留出样本，所以这条曲线偏乐观。',
    oneClass: '这些样本都属于同一类，无从排序。',
    drag: '每个点是一个叶结点，或占比相同的几个。沿曲线拖动即可设定截断点。',
    pickingOnTest: '按测试集挑选截断点，会使测试结果显得偏好。',
    takes: (label, found, rows, precision) =>
      `在 ${rows} 的样本中找出 ${found} 的“${label}”，查准率为 ${precision}。`,
    takesNone: (label) => `没有样本被判为“${label}”。降低截断点才能找出一些。`,
    slider: '曲线上的截断点',
    clear: '取消截断点',
    set: '设定截断点…',
    neverAnswered: (label) => `没有叶结点判为“${label}”。`,
  },
  cutoff: {
    rule: (label, cutoff) => `叶结点的训练样本中“${label}”占比达到 ${cutoff} 时，判为该类。`,
    short: (label, cutoff) => `截断点：${label} 占 ${cutoff}`,
    answer: (answer, label, rate, cutoff, reached) =>
      `判为${answer}：其训练样本中${label}占 ${rate}，${reached ? '达到' : '低于'}截断点 ${cutoff}。`,
    rateOf: (label) => `${label}的占比`,
    comesLast: '各步骤中的叶结点仍按通常的方法判定类别，截断点到最后的结果中才使用。',
  },
};

export const notices: typeof en.notices = {
  inSecondTable: (set, sentence) => `${sets[set]}表：${sentence}`,
  noAnswers: (target, columns) =>
    `找不到含有答案的列“${target}”。现有的列是${quoted(columns.slice(0, 12))}${columns.length > 12 ? '……' : '。'}`,
  otherAnswers: (target, found, classes) =>
    `“${target}”的取值是${quoted(found)}，而树的类别是${quoted(classes)}。请在两张表中使用相同的写法。`,
  newClasses: (target, found, rows) =>
    `“${target}”中有训练时没见过的类别（${quoted(found)}），仅此就使 ${rows} 行判错。`,
  sameAsFirstTable: () => '它的样本与原表相同，评估结果会偏乐观。',
  rowsCountOnce: (weight) => `找不到列“${weight}”，所以每行只计一次。`,
  rowsNumberedOn: (first, last) =>
    `在结点上和解题过程中，它的样本接在原表之后，编号为 ${first} 至 ${last}。`,
  tableTakesPlace: (set) => `${sets[set]}集取自第二张表，所以没有从第一张表中划出。`,
  validationIsTable: () => '验证集来自另一张表。要在这张表里标记验证样本，请先停用那张表。',
  answersScored: (right, rows, accuracy, baseline) =>
    `表中含有答案：${rows} 行中判对 ${right} 行（${accuracy}）。总猜多数类可得 ${baseline}。`,
  answersScoredRmse: (rows, rmse, baseline) =>
    `表中含有答案：${rows} 行的 RMSE 为 ${rmse}。总猜均值为 ${baseline}。`,
  standardInputTwice: () => '标准输入只能代表一张表。',

  cutoffNeedsTwoClasses: (target, classes) =>
    `正类和截断点只适用于二分类，但“${target}”${classes === null ? '是数值' : `有 ${classes} 个类别`}。`,
  thirdClassWithCutoff: (found) =>
    `正类和截断点只适用于两个类别，但表中还有${quoted(found)}。请改正这些行，或去掉截断点。`,
  noSuchPositive: (label, classes) =>
    `“${label}”不能作为正类（--positive）：现有类别是${quoted(classes)}。`,
  positiveNotText: (value) => `正类须以文本给出，如加上引号的“${value}”。`,
  cutoffAfterSearch: () =>
    '搜索最优树时按使用截断点之前的错误计数，截断点只改变叶结点的类别。要让搜索更看重某一类，请设置代价。',
  positiveChosen: (label) => `截断点针对样本较少的类别“${label}”（--positive 可指定另一类）。`,
  notACutoff: (text) => `“${text}”不是有效的截断点。请输入比例，如 20% 或 0.2。`,
};
