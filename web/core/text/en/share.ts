import { quote, quoteAll } from '../quote.ts';
import { counted } from './counted.ts';

export const texts = {
  share: 'Share',
  title: 'Share this tree',
  whatToShare: 'What to share',
  treeOnly: 'Tree only',
  treeWithData: 'Tree with data',
  holds: {
    tree: 'Others can explore it and predict with it. It holds no rows: only counts, scores, settings, and these names and values.',
    sample:
      'Holds the example’s name, your edits, settings and choices, and this view. Others can go on working.',
    several:
      'Holds every row and column of your table and of its validation or test table, your settings and choices, and this view. Whoever has it can read your data.',
    own: 'Holds every row and column of your table, your settings and choices, and this view. Whoever has it can read your data.',
  },
  contents: {
    title: 'Names and values that go out',
    list: (values: string[]) => values.join(', '),
    shownAs: (label: string, name: string) => `${label} (${name})`,
    means: 'the mean and spread at each node',
    thresholds: 'the thresholds that the tree asks about',
    madeFrom: (columns: string[], cuts: string[]) =>
      `made from ${columns.join(' and ')}${cuts.length > 0 ? `, cut at ${cuts.join(', ')}` : ''}`,
    filled: (value: string) => `${value} stands in for a missing value`,
    markers: (markers: string[]) => `Read as missing: ${markers.join(', ')}`,
  },
  extras: {
    surrogates: 'Include surrogate splits',
    ghosts: 'Include pruned branches',
    sentences: (parts: string[]) => parts.filter(Boolean).join(' '),
    tell: (columns: string[]): string =>
      columns.length > 0
        ? `They tell of ${quoteAll(columns)}, beyond the tree’s own questions.`
        : '',
    withoutSurrogates: 'Without them, a row that lacks a value takes the larger branch.',
    changes: (changed: number, rows: number) =>
      `That changes the prediction for ${changed || 'none'} of your ${counted(rows, 'row')}.`,
    withoutGhosts: 'Predictions are the same without them.',
  },
  link: 'Link',
  length: (characters: number) =>
    `${characters.toLocaleString('en')} characters. It is all in the link: nothing is uploaded.`,
  chatCuts: 'Many chat apps cut a link this long. A file is safer.',
  copy: 'Copy',
  embed: 'Embed',
  embedHelp: 'HTML for a course page: the tree without the settings.',
  embedTitle: 'Decision tree',
  openInFull: 'Open in Melontree',
  qrCode: 'QR code',
  saveQrCode: 'Download QR code',
  qrDense:
    'This QR code is too dense to scan from a slide. A smaller tree or a built-in example gives a simpler one.',
  qrImpossible: 'This is too long for a QR code.',
  local:
    'This page is on your computer, so others cannot open that address. Give a public one, or have them paste the link into their own Melontree.',
  localSlide: 'Others cannot open this computer’s address. Give a public one under Share.',
  publicAddress: 'Public address',
  publicAddressHelp: 'Where a copy of Melontree is on the web. It is remembered.',
  saveFile: 'Save as a file',
  openFile: 'Open a saved file',
};

const flaws = {
  circle:
    'points to a node that is above it or already has a parent, so the nodes do not form a tree',
  dangling: 'points to a node that does not exist',
  orphan: 'cannot be reached from the root',
  counts: 'has counts that do not fit its weight or the classes',
  label: 'predicts a class that the tree does not have',
  branches: 'has branches that do not fit its test',
  question: 'asks about a feature or value that the tree does not have',
};
export type Flaw = keyof typeof flaws;

export const notices = {
  notALink: () => 'What follows # in this address is not a Melontree tree. Ask for the link again.',
  linkCutShort: () =>
    'This link is cut short: its end is missing. Chat apps often do that, so ask for it again, or for a file.',
  linkAltered: () => 'This link was altered after it was made. Ask for it again.',
  linkOversized: () =>
    'This link holds more than a Melontree link can, so it was not opened. Ask for a file.',
  badAddress: (address: string) =>
    `“${address}” is not a web address. Give one such as https://example.org/melontree/.`,
  tableTooLargeForLink: () =>
    'This table is too large for a link. Save it as a file, which holds all of it, or share the tree only.',
  treeTooLargeForLink: () =>
    'This tree is too large for a link. Save it as a file, which holds all of it.',
  tableTooLargeToSave: (megabytes: number) =>
    `A saved file can hold a table of up to ${megabytes} MB. Save the tree only, and send the table beside it.`,
  notASavedTree: () => 'This is not a tree saved by Melontree, nor a link to one.',
  savedFileBroken: () =>
    'This saved tree is cut short or damaged: it is no longer valid JSON. Save it again.',
  savedFileTooLarge: (megabytes: number) =>
    `This file is over ${megabytes} MB, which is more than a saved tree can be.`,
  savedNewer: () =>
    'This tree comes from a newer version of Melontree. Update Melontree to open it.',
  savedField: (field: string) => `This saved tree is damaged: “${field}” is missing or invalid.`,
  savedNode: (node: number, flaw: Flaw) =>
    `This saved tree is damaged: node ${node} ${flaws[flaw]}.`,
  savedEdited: () =>
    'This file was altered after it was saved: its tree is not the one that was trained, and its scores may not hold.',
  trainsDifferently: () =>
    'This version of Melontree would train a different tree from this table. You see the tree that was shared; Undo shows the new one, with its table.',
  earlierRules: (subsets: boolean, oneClass: boolean) =>
    [
      'This is the tree that was saved, but this version of Melontree would train a different one.',
      subsets &&
        'The earlier one could miss the best grouping of categories under a least leaf size. To find it, set “Grouping search” to Exact (--subsets exact).',
      oneClass &&
        'The earlier one kept splitting on a feature whose known rows are all of one class, which separates nothing. To stop there, turn on “Stops for missing values” (--fractional-stops on).',
    ]
      .filter(Boolean)
      .join(' '),
  sharedTableRefused: () =>
    'The table that came with this tree could not be trained on, so the tree is open without it.',
  sharedTreeLost: () =>
    'This is not the tree that was shared: this version of Melontree trains a different one from the same table and settings. Ask for a tree-only link to see the original.',
  sharedTreeKept: () =>
    'This version of Melontree would train a different tree from the same table. The saved one is used.',
  noTableToShare: () => 'This tree was saved without its table, so no data can go with it.',
  holdsUnshownColumns: (columns: string[]) =>
    `This holds names or values from ${columns.map(quote).join(', ')} that the tree’s own questions do not show, as in surrogate splits or pruned branches. Before you pass it on, leave out a private column (--ignore), or share it from the page, which omits them.`,
  localLink: () =>
    'This link opens only on a computer that is running melontree. Give the public address of the page (--base).',
  badPlan: (field: string) =>
    `The plan must be a JSON object of recipes, classNames and choices${field && `; “${field}” is missing or invalid`}.`,
  badOption: (field: string) => `The option “${field}” is unknown, incomplete or invalid.`,
  notOneOf: (given: string, known: string[]) => `“${given}” is not one of ${known.join(', ')}.`,
  choiceUnused: (place: number) =>
    `Choice ${place} was not used: its node is not in this tree, or cannot take it.`,
};
