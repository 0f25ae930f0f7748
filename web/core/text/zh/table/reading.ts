import { encodingName } from '../../../table/read/encodings.ts';
import type * as en from '../../en/table/reading.ts';
import { quote, quoteAll } from '../../quote.ts';

export const readingNotices: typeof en.readingNotices = {
  emptyTable: () => '表格是空的。请提供一行表头和至少一行数据。',
  noRows: () => '表格只有表头，没有数据行。请在表头下至少添加一行。',
  notText: (line) =>
    `第 ${line} 行含有 NUL 字符，这不是纯文本。请使用 CSV、TSV、ARFF 或 .xlsx 文件；如果是 UTF-16，请选择该编码。`,
  lineTooLong: (most) => `有一行超过 ${most} 个字符的上限。请每个样本单独写一行。`,
  otherFormat: (format) => `无法读取 ${format} 格式。请将表格另存为 CSV 或 .xlsx。`,
  otherFile: (extension) => `这是 .${extension} 文件，无法读取。请将表格另存为 CSV 或 .xlsx。`,
  packedFile: (extension) => `这是 .${extension} 压缩包。请先解压，再使用其中的表格。`,
  oldWorkbook: () => '这是旧版（.xls）或带密码的工作簿。请另存为不带密码的 .xlsx 或 CSV。',
  brokenWorkbook: () =>
    '无法作为 .xlsx 工作簿读取：文件已损坏，或是其他压缩包。请先解压，或将表格另存为 .xlsx 或 CSV。',
  brokenArff: () => 'ARFF 文件需要先有 @attribute 行，再有 @data 行。',
  badSparseRow: (line) =>
    `第 ${line} 行不是有效的稀疏行。请成对写出属性的序号（从 0 起）和取值：{0 yes, 3 1.5}。`,
  undeclaredValue: (line, column, value) =>
    `第 ${line} 行的${quote(value)}未在${quote(column)}中声明，已作为单独的取值读入；Weka 会拒绝此文件。`,
  c45Comments: () => '已按 C4.5 的写法读取：行末的句点和“|”之后的注释不计入数据。',
  noSuchLine: (line) => `第 ${line} 行没有内容。行号从 1 起，空行也计入。`,
  dataAboveHeader: (first, header) =>
    `表头在第 ${header} 行，数据不能从第 ${first} 行开始。请选择更靠后的行。`,
  sumsSkipped: (line) => `已跳过第 ${line} 行：它等于以上各行之和，是合计而不是数据。`,
  totalOnTop: () => '第一行等于下面各行之和，但仍作为数据保留。若它是合计，请删除该行。',
  totalKept: (line, text) =>
    `第 ${line} 行（${quote(text)}）像是合计，但仍作为最后一行保留。若不是数据，请再多跳过一行。`,
  fileUnreadable: () => '无法读取该文件：它是文件夹，或已被修改、移动。请重新选择。',
  unknownSample: (id) => `没有名为${quote(id)}的内置表格。`,
  unknownEncoding: (name, known) => `无法识别编码${quote(name)}。可以试试 ${known.join('、')}。`,
  unknownSheet: (name, sheets) =>
    `没有名为${quote(name)}且有内容的工作表。可选：${quoteAll(sheets, '、')}。`,
  fileTooLarge: (megabytes) => `文件超过 ${megabytes} MB 的上限。请减少行数或列数。`,
  workbookTooLarge: (megabytes) =>
    `工作簿解压后超过 ${megabytes} MB 的上限。请将工作表另存为 CSV。`,
  tooManyColumns: (most) => `表格超过 ${most} 列的上限。请删去一些列，或检查分隔符。`,
  tooManyRows: (most, columns) => `${columns} 列的表格最多 ${most} 行，此表已超出。请抽取部分行。`,
  unclosedQuote: (line) =>
    `第 ${line} 行的引号没有在单元格末尾闭合。请补上或删去；引号内的引号要写两次（""）。`,
  tooFewFields: (line, found, expected) =>
    `第 ${line} 行有 ${found} 个字段，而表头有 ${expected} 个。请补上缺少的单元格；取值未知时写 ?。`,
  tooManyFields: (line, found, expected) =>
    `第 ${line} 行有 ${found} 个字段，而表头有 ${expected} 个。含有分隔符的单元格（如用逗号作小数点）需要加引号。`,
  damagedText: () =>
    '文本已损坏：字符变成了“\ufffd”或“?”。请换一种编码；若都不行，说明保存之前就已是乱码，请使用原始文件。',
  damagedCells: (column) =>
    `${quote(column)}列含有损坏的字符（“\ufffd”）。请检查编码，或使用原始文件。`,
  encodingGuessed: (encoding, names) =>
    `已按 ${encodingName(encoding)} 编码读取，表头为${quoteAll(names, '、')}等。如果是乱码，请在“编码”中另选一种（--encoding）。`,
  sheetChosen: (sheet, others) =>
    `已读取工作表${quote(sheet)}。工作簿中还有${quoteAll(others, '、')}，可以改选。`,
  titleSkipped: (count, first, line) =>
    `已跳过 ${count} 行标题（${quote(first)}），表格从第 ${line} 行开始。`,
  footerSkipped: (line, text) =>
    `已跳过第 ${line} 行（${quote(text)}）：它是合计或备注，不是数据。`,
  noHeader: (line) =>
    `首行（第 ${line} 行）看起来是数据，已作为样本保留，各列按序号命名。如果它是列名，请打开表头选项。`,
  rowNames: () => '表头比数据行少一个字段，因此按 R 的写法，把每行的第一个字段当作行名。',
  repeatedHeaders: (count, line) => `已跳过 ${count} 行重复的表头，首次出现在第 ${line} 行。`,
  commentsSkipped: (count, line) => `已跳过 ${count} 行注释，首次出现在第 ${line} 行。`,
  totalsSkipped: (count, line, label) =>
    `已跳过 ${count} 行合计（${quote(label)}），首次出现在第 ${line} 行。`,
  ellipsesSkipped: (count, line) =>
    `已跳过 ${count} 行省略号，首次出现在第 ${line} 行。表格似乎只显示了一部分，请使用完整的文件。`,
  rulesSkipped: (count, line) =>
    `已跳过 ${count} 行横线，最早在第 ${line} 行。若是整行缺失，请在每格写 ?。`,
  asidesKept: (count, line, label) =>
    `第 ${line} 行（${quote(label)}）可能是合计、注释或分隔线，但仍照常预测（共 ${count} 行）。若不是数据，请删去。`,
  secondHeaderRow: (line, first) =>
    `第 ${line} 行（${quote(first)}）已作为表头的一部分，不计入数据。`,
  mergedCellsFilled: (count, range) =>
    `合并单元格的值已填入它所跨的每一行（共 ${count} 处，第一处是 ${range}）。`,
  shortRowsPadded: (count, line) =>
    `第 ${line} 行的字段比表头少（这样的行共 ${count} 行），末尾的单元格已按空白处理。请检查是否错位。`,
  columnRenamed: (name, renamed) => `有两列都叫${quote(name)}，后一列已改名为${quote(renamed)}。`,
  columnUnnamed: (position, name) => `第 ${position} 列没有列名，已命名为${quote(name)}。`,
  editOutsideTable: (row, rows) => `有一处修改位于第 ${row} 行，但表格只有 ${rows} 行。`,
};
