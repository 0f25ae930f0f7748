import type * as en from '../en/map.ts';

export const texts: typeof en.texts = {
  title: (across, up) => `${across}与${up}的分类边界图`,
  across: '横轴',
  up: '纵轴',
  splits: '划分',
  splitKinds: { off: '轴平行', linear: '斜线', quadratic: '曲线' },
  needsRows: '这棵树不含原始数据，没有可画的样本。你可以自己画一些。',
  needsTwoFeatures: '边界图需要两个属性。请再选用一列，或手绘数据。',
  keys: '方向键移动光标，按住 Shift 移动更快；回车键在光标处操作。',
  cut: (question) => `${question} 的划分点`,
  hint: (draggable) => `点选区域或样本${draggable ? '，或拖动划分边界' : ''}。`,
  release: '恢复自动划分',
  region: (conditions, answer) => `${conditions.join('，')} → ${answer}`,
  offMap: '图中没有区域会到达所选结点。',
  point: (row, actual, predicted) => `样本 ${row} 实际为 ${actual}，预测为 ${predicted}。`,
  heldOut: '留出样本',
  wrong: (rows, weighted) => `分类错误（${weighted ? '权重 ' : ''}${rows.toLocaleString('en')}）`,
  sizedByWeight: '点越大，权重越大',
  plotted: (points, rows) => `显示 ${rows} 个样本中的 ${points} 个`,
  moreClasses: (classes) => `另有 ${classes} 类`,
  unknown: '（未知）',
  held: '区域按下列固定取值绘制，样本点仍按自身取值预测。',
  moreHeld: (features) => `另外 ${features} 个`,
  draw: {
    start: '手绘数据',
    tableName: '手绘样本',
    tool: '工具',
    tools: { paint: '画点', move: '移动', erase: '擦除' },
    hints: {
      paint: '单击或拖动即可添加样本。',
      move: '拖动样本或划分边界，或点选区域。',
      erase: '单击或划过样本即可擦除。',
    },
    brush: '要画的类别',
    pattern: '图案',
    patterns: { diagonal: '对角线', xor: '异或', rings: '同心圆', moons: '双月', spiral: '螺旋' },
    noise: '噪声',
    seed: '随机种子',
    clear: '清空',
  },
};

export const notices: typeof en.notices = {
  drawingFull: (most) => `最多可画 ${most} 个样本，请先擦除一些。`,
  drawingEmpty: () => '决策树需要样本才能学习，所以保留最后两个。',
};
