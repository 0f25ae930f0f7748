import type * as en from '../en/output.ts';
import { accuracy, compare, exporting, predict } from './outputs/views.ts';

export const texts: typeof en.texts = {
  measures: { entropy: '信息熵', gini: '基尼值', variance: '方差', error: '错误率' },
  rowSets: { train: '训练集', validation: '验证集', test: '测试集' },
  rows: (rows) => `${rows.toLocaleString('en')} 个样本`,
  leaves: (leaves) => `${leaves.toLocaleString('en')} 个叶结点`,
  weight: (weight) => `权重 ${weight}`,
  allRows: '全部样本',
  emptyBranch: '无样本，沿用父结点的结果',
  orMissing: (condition) => `${condition}（或缺失）`,
  meanAndSpread: (mean, spread) => `均值 ${mean} ± ${spread}`,
  treeTitle: (target, leaves) => `预测“${target}”的决策树，共 ${leaves} 个叶结点`,
  accuracyLine: (set, right, rows, accuracy, baseline) =>
    `${set}精度：${accuracy}（${right}/${rows}）；全猜多数类：${baseline}`,
  costLine: (set, cost, answer, baseline) =>
    `${set}总代价：${cost}；全猜“${answer}”（代价最小的固定答案）：${baseline}`,
  costs: {
    rule: (costs, more) =>
      `漏判的代价：${costs.map(([name, cost]) => `“${name}”为 ${cost}`).join('，')}${more ? '，等等' : ''}。`,
    total: (cost, answer, baseline) =>
      `总代价为 ${cost}；全猜“${answer}”（代价最小的固定答案）为 ${baseline}。`,
    bestConstant: '固定答案的最小代价',
    inLegend: (name, cost) => `${name}（漏判代价 ${cost}）`,
    trueCounts: '不纯度和结点的类别都按代价加权；样本数仍是实际的。',
    outvotes: '因此答案不是最可能的类别，而是期望代价最小的类别。',
  },
  rmseLine: (set, rows, rmse, baseline) =>
    `${set}均方根误差：${rmse}（${rows} 个样本）；全猜均值：${baseline}`,
  missingRules: {
    heaviest: '缺失值或未见过的取值走训练样本最多的分支。',
    surrogate: '缺失值或未见过的取值按替代划分走；没有替代划分时，走训练样本最多的分支。',
    side: '缺失值或未见过的取值走训练时学到的一侧；没有学到时，走训练样本最多的分支。',
    fill: '缺失值用训练样本的均值或众数填补；未见过的取值走训练样本最多的分支。',
    blend: '缺失值或未见过的取值同时走所有分支，再按权重合并结果。',
  },
  rules: {
    sentence: (clauses, answer) =>
      clauses.length > 0 ? `如果 ${clauses.join(' 且 ')}，那么 ${answer}` : `总是 ${answer}`,
    if: '如果',
    and: '且',
    answer: (target) => `那么 ${target}`,
    figuresAre: '表中数字均来自训练集。',
    rows: '样本数',
    coverage: '覆盖率',
    accuracy: '精度',
    spread: '标准差',
    rate: (label) => `“${label}”占比`,
    lift: '提升度',
  },
  export: exporting,
  predict,
  accuracy,
  compare,
  code: {
    sqlTyped: (database) => `适用于 ${database}。各列须有正确的类型，缺失值须为 NULL。`,
    sqlUntried: '此方言依据官方文档编写，未经实际运行。',
    sqlFolded: '列名按建表时未加引号处理。若表由 pandas 建立，请在导出时选择原样使用列名。',
    sqlLeaf: (column, leaves) =>
      `${column} 是该行所符合的规则的编号${leaves ? `；大于 ${leaves} 表示该行停在某个内部结点` : ''}。`,
    sqlOwnRate: (column) => `${column} 是该叶结点的训练样本中预测类别的占比。`,
    sqlCaveats: {
      single: '带 CAST 的条件保证单精度数值与它所表示的小数走同一分支。',
      zone: '时间按会话的时区比较，该时区须与训练表一致。',
    },
    sqlAnyType:
      '适用于 SQLite、PostgreSQL 和 DuckDB，各列可以是任何类型，包括文本。不适用于 MySQL。',
    sqlUse: '以第一个成立的 WHEN 为准。data 表的任何列都可以加到外层 SELECT 中。',
    sqlRate: (column, label) =>
      `${column} 是该行所在叶结点的训练样本中“${label}”的占比，可按它给各行排序。`,
    sqlHeldOut: (rows) => `图片和规则中的样本数只计 ${rows.toLocaleString('en')} 个训练样本。`,
    sqlReading: '读取各单元格，数值或文本均可；数值列中不是数的内容视为 NULL。',
    pythonLoading: '读取文件时请让单元格保持为文本，否则 pandas 会改动 None、007 这样的取值。',
    pythonUse: 'predict(row) 接受一个从列名到取值的字典；None 表示缺失。',
  },
};

export const notices: typeof en.notices = {
  idleFlags: (flags) => `在当前设置下，这些选项不起作用：${flags.join('、')}。`,
  cannotRead: (path, reason) => `无法读取 ${path}：${reason}。`,
  cannotWrite: (path, reason) => `无法写入 ${path}：${reason}。`,
  cannotServe: (reason) => `无法启动网页：${reason}。请用 --port 换一个端口。`,
  outIsInput: (path) => `${path} 是这条命令的输入，因此没有覆盖它。请给 --out 换一个文件名。`,
  alphaBeatsCp: () => '--alpha 和 --cp 设定的是同一个代价。这里采用了 --alpha，--cp 未起作用。',
  labelGuarded: (label) =>
    `电子表格会把类别“${label}”当作公式执行，因此在它前面加了单引号。使用 --verbatim 可原样写出。`,
  cannotCopy: () => '浏览器不允许复制，请手动复制，或下载文件。',
  pictureFolded: () => '树太大，一张图放不下，样本最少的部分已折叠。完整内容见“规则”。',
  tooLargeForPng: () => '这棵树太大，导出的 PNG 会看不清。请下载 SVG，或先剪枝。',
  badTableName: (name) => `“${name}”不能作表名。请写成 customers 或 sales.customers 的形式。`,
  sqlNeedsNumbers: (column, example) =>
    `表中“${column}”列的写法形如“${example}”。此 SQL 要求该列以数值类型导入；“任意列类型”的 SQL 可以直接读取文本。`,
  sqlNeedsDates: (column, example) =>
    `表中“${column}”列的写法形如“${example}”。此 SQL 要求该列以日期或时间类型导入。`,
  sqlNeedsIsoDates: (column, example) =>
    `表中“${column}”列的写法形如“${example}”。此 SQL 要求写成 2025-03-15 14:30；“任意列类型”的 SQL 能读取更多写法。`,
  onlyForFormat: (flags, format) =>
    `这些选项只用于 --format ${format}，此处不起作用：${flags.join('、')}。`,
  sqlCannotBlend: () =>
    '遇到缺失值或未见过的取值时，这棵树会合并所有分支的结果。SQL 做不到这一点，改走样本最多的分支。',
  rowsDiffer: (differ, rows) => `表中 ${rows} 行里，有 ${differ} 行的预测因此不同。`,
  codeCannotRead: (column, example, rows) =>
    `导出的代码读不懂“${column}”列中“${example}”这样的写法，${rows ? `最多有 ${rows} 行` : '这些行'}的预测可能不同。请提供纯数字，日期写成 2025-03-15。`,
};
