import { quoteAll } from '../quote.ts';
import { counted } from './counted.ts';

export const texts = {
  title: 'Teach',
  presentHelp: 'Large type, for a projector and a clicker',
  homework: 'Homework…',
  homeworkHelp: 'A different exercise for each student, with keys',
};

const WAYS_OUT =
  'try another number of rows (--rows), a depth limit (--max-depth), fewer features, a larger table or a theme';

export const notices = {
  texNeedsFont: (characters: string[]) =>
    `LaTeX’s usual fonts may lack ${quoteAll(characters)}. Name one that has them with \\setsansfont.`,
  tooFewVariants: (found: number, wanted: number) =>
    found > 0
      ? `Only ${found} of ${counted(wanted, 'variant')} could be found that differ, are of like size and have no ties. Ask for fewer, or ${WAYS_OUT}.`
      : `No variant without a tie could be found. To get some, ${WAYS_OUT}.`,
  homeworkTooFewRows: (rows: number, wanted: number) =>
    `The table has ${counted(rows, 'usable row')}, and a variant is to have ${wanted} (--rows). Rows with gaps count only if a way of handling them is chosen (--missing).`,
  homeworkTooWide: (features: number, most: number) =>
    `The table has ${features} features, and a sheet has room for ${most}. Choose some (--features).`,
  homeworkTooLargeForLink: () =>
    'These rows are too long for a students’ link. Use fewer features, or shorter values.',
  homeworkIsNoTree: () => 'This link holds homework, not a tree. Open it in a browser.',
  homeworkUnweighted: () =>
    'Homework is drawn from single rows. Use a table without weights or counts.',
  homeworkNeedsAlpha: () =>
    'Alpha cannot be cross-validated on paper. Give one (--alpha), or choose another pruning.',
  homeworkLeavesOut: (names: string[]) =>
    `These are no part of an exercise on paper, and were left out: ${names.join(', ')}.`,
  lessonIsNoTree: () => 'This is a lesson, not a tree. Open it on the page.',
  badLesson: (field: string) =>
    `This lesson is damaged, or comes from a newer Melontree${field && `: “${field}” cannot be read`}.`,
  slideGrewOtherwise: () =>
    'This slide’s tree is not the one that its author saw, so the caption may not fit it.',
  tooManySlides: (most: number) => `A lesson holds ${most} slides at most. Start another.`,
  tableTooLargeForLesson: (cells: number) =>
    `A lesson carries its tables, so each may have ${cells.toLocaleString('en')} cells at most. Use part of this one.`,
  pinnedOfOtherTable: () =>
    'A slide has one table, and the pinned tree is of another. Pin a tree of this table.',
  tableOrTheme: () => 'Give a table or --theme, not both.',
  homeworkWritten: (variants: number, rows: number, folder: string) =>
    `Wrote ${counted(variants, 'variant')} of ${rows} rows to ${folder}.`,
  leftOver: (file: string) =>
    `${file} and any after it are left from an earlier run, and are no part of this one.`,
};
