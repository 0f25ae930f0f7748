import type * as en from '../en/teach.ts';
import { quoteAll } from '../quote.ts';

export const texts: typeof en.texts = {
  title: '教学',
  presentHelp: '大字显示，适合投影和翻页笔',
  homework: '布置作业…',
  homeworkHelp: '每个学生一份不同的题目，附答案',
};

const WAYS_OUT =
  '改变每份的样本数（--rows）、限制深度（--max-depth）、减少属性，或改用更大的表或内置主题';

export const notices: typeof en.notices = {
  texNeedsFont: (characters) =>
    `LaTeX 的常用字体可能缺少${quoteAll(characters, '、')}。请用 \\setsansfont 指定含有这些字符的字体。`,
  tooFewVariants: (found, wanted) =>
    found > 0
      ? `需要 ${wanted} 份，但互不相同、规模相当且没有并列的题目只找到 ${found} 份。请减少份数，或${WAYS_OUT}。`
      : `找不到没有并列的题目。请${WAYS_OUT}。`,
  homeworkTooFewRows: (rows, wanted) =>
    `表中只有 ${rows} 个可用样本，而每份需要 ${wanted} 个（--rows）。只有指定了缺失值的处理方法（--missing），含缺失值的样本才会被选用。`,
  homeworkTooWide: (features, most) =>
    `表中有 ${features} 个属性，而一份题目最多容纳 ${most} 个。请选择其中一部分（--features）。`,
  homeworkTooLargeForLink: () => '这些样本太长，放不进给学生的链接。请减少属性，或缩短取值。',
  homeworkIsNoTree: () => '此链接是一份作业，不是一棵树。请在浏览器中打开。',
  homeworkUnweighted: () => '作业题由单个样本组成，请使用不带权重或计数的表。',
  homeworkNeedsAlpha: () => '手算无法用交叉验证选择 α。请指定 α（--alpha），或换一种剪枝方法。',
  homeworkLeavesOut: (names) => `这些设置不适用于手算的题目，已忽略：${names.join('、')}。`,
  lessonIsNoTree: () => '这是一门课程，不是一棵树。请在网页中打开。',
  badLesson: (field) =>
    `这门课程已损坏，或来自更新版本的 Melontree${field && `：无法读取“${field}”`}。`,
  slideGrewOtherwise: () => '这张幻灯片上的树与作者当时看到的不同，讲解可能对不上。',
  tooManySlides: (most) => `一门课程最多 ${most} 张幻灯片。请另建一门。`,
  tableTooLargeForLesson: (cells) =>
    `课程会带上所用的表格，因此每张表最多 ${cells} 个单元格。请只用这张表的一部分。`,
  pinnedOfOtherTable: () => '一张幻灯片只用一张表，而固定的树来自另一张表。请固定这张表的树。',
  tableOrTheme: () => '表格和 --theme 只能二选一。',
  homeworkWritten: (variants, rows, folder) =>
    `已将 ${variants} 份题目（每份 ${rows} 个样本）写入 ${folder}。`,
  leftOver: (file) => `${file} 及其后的文件是以前生成的，不属于本次作业。`,
};
