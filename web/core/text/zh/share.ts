import type * as en from '../en/share.ts';
import { quote, quoteAll } from '../quote.ts';

export const texts: typeof en.texts = {
  share: '分享',
  title: '分享这棵树',
  whatToShare: '分享内容',
  treeOnly: '仅决策树',
  treeWithData: '决策树和数据',
  holds: {
    tree: '对方可以查看这棵树并用它预测。不含任何样本，只有计数、评估结果、设置，以及下列名称和取值。',
    sample: '包含示例的名称、你的修改、设置与手动选择，以及当前视图。对方可以接着做。',
    several:
      '包含表格及其验证表或测试表的所有行和列、你的设置与手动选择，以及当前视图。拿到它的人都能看到你的数据。',
    own: '包含表格的所有行和列、你的设置与手动选择，以及当前视图。拿到它的人都能看到你的数据。',
  },
  contents: {
    title: '将分享的名称和取值',
    list: (values) => values.join('、'),
    shownAs: (label, name) => `${label}（${name}）`,
    means: '各结点的均值和离散程度',
    thresholds: '树中用到的划分点',
    madeFrom: (columns, cuts) =>
      `由 ${columns.join(' 和 ')} 得出${cuts.length > 0 ? `，分界点为 ${cuts.join('、')}` : ''}`,
    filled: (value) => `缺失时以 ${value} 填补`,
    markers: (markers) => `视为缺失：${markers.join('、')}`,
  },
  extras: {
    surrogates: '包含替代划分',
    ghosts: '包含被剪掉的分支',
    sentences: (parts) => parts.join(''),
    tell: (columns) =>
      columns.length > 0 ? `这会额外透露${quoteAll(columns, '、')}的名称或取值。` : '',
    withoutSurrogates: '不包含时，缺少取值的样本进入较大的分支。',
    changes: (changed, rows) =>
      changed
        ? `你的 ${rows} 个样本中有 ${changed} 个的预测会因此改变。`
        : `你的 ${rows} 个样本的预测都不会因此改变。`,
    withoutGhosts: '不包含也不影响预测。',
  },
  link: '链接',
  length: (characters) => `共 ${characters} 个字符。内容全在链接里，不会上传。`,
  chatCuts: '许多聊天软件会截断这么长的链接，发文件更可靠。',
  copy: '复制',
  embed: '嵌入代码',
  embedHelp: '放进课程网页的 HTML：只显示树，不显示设置。',
  embedTitle: '决策树',
  openInFull: '在 Melontree 中打开',
  qrCode: '二维码',
  saveQrCode: '下载二维码',
  qrDense: '二维码太密，投在幻灯片上不易扫描。树小一些或使用内置示例，二维码会更简单。',
  qrImpossible: '内容太长，无法生成二维码。',
  local:
    '此页面在你自己的电脑上，别人打不开这个地址。请填写公开地址，或让对方把链接粘贴到自己的 Melontree 里。',
  localSlide: '别人打不开本机地址。请在“分享”中填写公开地址。',
  publicAddress: '公开地址',
  publicAddressHelp: 'Melontree 在网上的地址，填写后会记住。',
  saveFile: '保存为文件',
  openFile: '打开已保存的文件',
};

const flaws: Record<en.Flaw, string> = {
  circle: '指向了上层结点或已有父结点的结点，无法构成一棵树',
  dangling: '指向了不存在的结点',
  orphan: '无法从根结点到达',
  counts: '的计数与其权重或类别不符',
  label: '预测的类别不在这棵树的类别之中',
  branches: '的分支与其划分条件不符',
  question: '用到了这棵树没有的属性或取值',
};

export const notices: typeof en.notices = {
  notALink: () => '地址中 # 之后的内容不是 Melontree 的决策树，请让对方重发链接。',
  linkCutShort: () => '链接不完整，末尾被截断了。聊天软件常会这样，请让对方重发，或改发文件。',
  linkAltered: () => '链接在生成之后被改动过，请让对方重发。',
  linkOversized: () => '链接的内容超出了 Melontree 链接的上限，未予打开。请让对方改发文件。',
  badAddress: (address) =>
    `“${address}”不是网址，请填写形如 https://example.org/melontree/ 的地址。`,
  tableTooLargeForLink: () => '表格太大，放不进链接。可以保存为文件（内容完整），或仅分享决策树。',
  treeTooLargeForLink: () => '这棵树太大，放不进链接。请保存为文件，内容是完整的。',
  tableTooLargeToSave: (megabytes) =>
    `文件中最多能带 ${megabytes} MB 的表格。请仅保存决策树，表格另行发送。`,
  notASavedTree: () => '这不是 Melontree 保存的决策树，也不是它的链接。',
  savedFileBroken: () => '文件不完整或已损坏，不再是有效的 JSON。请重新保存。',
  savedFileTooLarge: (megabytes) => `文件超过 ${megabytes} MB，超出了决策树文件的上限。`,
  savedNewer: () => '这棵树来自更新版本的 Melontree，请更新后再打开。',
  savedField: (field) => `保存的决策树已损坏：“${field}”缺失或无效。`,
  savedNode: (node, flaw) => `保存的决策树已损坏：结点 ${node} ${flaws[flaw]}。`,
  savedEdited: () => '文件在保存之后被改动过：其中的树已不是训练所得，所列的精度也未必成立。',
  trainsDifferently: () =>
    '当前版本的 Melontree 用这张表会训练出不同的树。现在显示的是对方分享的那棵；点“撤销”可查看新训练的树及其数据。',
  earlierRules: (subsets, oneClass) =>
    [
      '这是保存时的那棵树，但当前版本的 Melontree 会训练出不同的树。',
      subsets &&
        '旧版本在限制叶结点最小样本数时，可能错过离散取值的最优分组。将“分组搜索”设为“精确”即可找到（--subsets exact）。',
      oneClass &&
        '旧版本在某属性的已知样本同属一类时仍会继续划分，而这分不开任何样本。开启“缺失值的停止规则”即可就此停止（--fractional-stops on）。',
    ]
      .filter(Boolean)
      .join(''),
  sharedTableRefused: () => '随附的表格无法用于训练，因此只打开了这棵树。',
  sharedTreeLost: () =>
    '这不是对方分享的那棵树：同样的表格和设置，当前版本的 Melontree 训练出的树有所不同。想看原来的树，请让对方发“仅决策树”的链接。',
  sharedTreeKept: () => '当前版本的 Melontree 用同一张表会训练出不同的树，现使用保存的那棵。',
  noTableToShare: () => '这棵树保存时没有带表格，因此无法附带数据。',
  holdsUnshownColumns: (columns) =>
    `其中含有${columns.map(quote).join('、')}的名称或取值，而树本身的划分并未显示它们（例如在替代划分或被剪掉的分支中）。转发之前，请排除涉及隐私的列（--ignore），或改从网页分享，网页会略去这些内容。`,
  localLink: () => '此链接只能在正运行 melontree 的电脑上打开。请指定网页的公开地址（--base）。',
  badPlan: (field) =>
    `方案（--plan）应是含 recipes、classNames 和 choices 的 JSON 对象${field && `；“${field}”缺失或无效`}。`,
  badOption: (field) => `选项“${field}”未知、不完整或无效。`,
  notOneOf: (given, known) => `“${given}”无效，可用的有：${known.join('、')}。`,
  choiceUnused: (place) => `第 ${place} 项手动选择未生效：树中没有该结点，或该结点无法这样处理。`,
};
