import type * as en from '../../en/table/editing.ts';
import { quote, quoteAll } from '../../quote.ts';

export const editingTexts: typeof en.editingTexts = {
  typeTime: '请输入时间，如 14:30。',
  lines: {
    number: '行号',
    line: (line) => `第 ${line} 行`,
    hint: '点击行号，可将该行设为表头，或让数据从该行开始、到该行结束。',
    asHeader: '设为表头',
    startHere: '数据从此开始',
    endHere: '数据到此结束',
    automatic: '恢复自动',
    headerLine: '表头所在行',
    firstLine: '数据起始行',
    skipLast: '末尾跳过的行数',
    between: (count) => `另有 ${count} 行`,
    roles: {
      title: '标题',
      description: '列的说明',
      comment: '注释',
      rule: '横线',
      dots: '省略号',
      repeat: '重复的表头',
      total: '合计',
      note: '备注',
      chosen: '你的选择',
    },
    skipped: (reason) => `已跳过：${reason}`,
    encodings: '是乱码？请选出显示正常的一行',
    change: '更改',
  },
  merging: {
    title: '合并写法',
    lead: '勾选含义相同的取值。此后，用于预测的表格使用其中任何一种写法都可以。',
    column: '列',
    find: '查找取值',
    into: '统一写作',
    merge: '合并',
    mergeThem: '合并它们',
  },
  counts: {
    weight: '样本数',
    classCount: '类别计数',
    offerWeight: (column) => `每行代表的样本数见${quote(column)}列`,
    offerClassCounts: (columns) => `${quoteAll(columns, '、')}是各类别的计数`,
    inForce: (columns) => `按${quoteAll(columns, '、')}计数`,
    useWeight: '按它计数',
    useClassCounts: '用作类别计数',
    title: '类别计数',
    lead: '勾选表示每行各类别样本数的列。这些列的名称就是类别。',
    apply: '应用',
    turnOff: '不使用',
  },
};

export const editingNotices: typeof en.editingNotices = {
  chooseCellToPaste: () => '请先点击粘贴的起始单元格，再粘贴一次。',
  blockTooWide: (width, room, column) =>
    `粘贴的内容有 ${width} 列，而从${quote(column)}起只有 ${room} 列。请粘贴到更靠左的位置，或通过“用我的数据”打开。`,
  columnNotEditable: (column) => `${quote(column)}由其他列算出，不能向其中粘贴。`,
  blockPasted: (rows, columns, added) =>
    `已粘贴 ${rows} 行 × ${columns} 列${added > 0 ? `，并为此新增 ${added} 行` : ''}。`,
  spellingsMerged: (column, from, into, others) =>
    `${quote(column)}列中的${quoteAll(from, '、')}已统一为${quote(into)}${others > 0 ? `，另有 ${others} 个取值同样处理` : ''}。`,
  editsLost: (count) => `有 ${count} 个改过的单元格已不在表格中，其余工作均已保留。`,
  startedAfresh: () => '表格的列已经不同，因此重新开始，未沿用之前的修改和设置。',
};
