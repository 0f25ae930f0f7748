import { counted } from '../counted.ts';

export const homework = {
  sheets: 'Decision tree exercises',
  keys: 'Keys to the decision tree exercises',
  category: (target: string, seed: number) => `Decision trees: ${target} (seed ${seed})`,
  sheetTitle: (variant: number) => `Decision tree · Variant ${variant}`,
  keyTitle: (variant: number) => `Key · Variant ${variant}`,
  name: 'Name',
  studentNumber: 'Number',
  rowNumber: 'No.',
  heldOut: 'Validation',
  task: (target: string, logarithms: boolean) =>
    `Build a decision tree that predicts “${target}” from these rows. Work to three decimals${logarithms ? ', with logarithms to base 2' : ''}.`,
  method: (settings: string[][]) =>
    settings.map(([label, value]) => `${label}: ${value}.`).join(' '),
  askImpurity: (name: string) => `${name} of the training rows:`,
  askScores: (name: string, cuts: boolean) =>
    `${name} of each feature at the root${cuts ? ', for its best split' : ''}:`,
  askRoot: 'The root splits on:',
  askTree: (pruned: boolean, emptyLeaves: boolean) =>
    `${pruned ? 'Draw the tree, and prune it by the method given. The leaves left' : 'Draw the whole tree. Its number of leaves'}${emptyLeaves ? ', counting any that no row reaches' : ''}:`,
  nthFeature: (place: number) => `Feature ${place} from the left`,
  dialog: {
    title: 'Homework',
    source: 'Rows from',
    ownTable: 'The table on screen',
    themes: {
      picnic: 'Theme: a picnic',
      melon: 'Theme: ripe melons',
      loan: 'Theme: loans',
      exam: 'Theme: an exam (with a number)',
    },
    methodHelp: 'Pruning and limits follow the settings on screen.',
    count: 'Variants',
    rows: 'Rows each',
    seed: 'Seed',
    promise:
      'Variants differ, take like effort, and have no ties. The same seed always gives the same ones.',
    contents:
      'The download holds the sheets, the keys, a list of answers, Moodle questions and each table.',
    preview: 'The first variant',
    documents: { sheet: 'Sheet', key: 'Key' },
    link: 'Link for students',
    linkHelp: (rows: number) =>
      `With their number, it opens each student’s variant in Practise, which checks answers and shows the working.${rows > 0 ? ` It holds ${counted(rows, 'row')} of your table.` : ''}`,
    linkLocal: 'This link opens on this computer only. Give a public address under Share.',
    making: 'Making the variants',
    download: (count: number) => `Download ${counted(count, 'variant')}`,
  },
  student: {
    title: 'Your homework',
    number: 'Student number',
    numberHelp: 'It decides which variant is yours, and is sent nowhere.',
    start: 'Open my variant',
    open: (variant: number) => `Open variant ${variant}`,
  },
};
