import { quote } from '../../quote.ts';
import { counted } from '../counted.ts';

export const exporting = {
  title: 'Export',
  format: 'Format',
  names: {
    report: 'Report',
    tikz: 'LaTeX',
    picture: 'Picture',
    text: 'Text',
    rules: 'Rules',
    sql: 'SQL',
    python: 'Python',
    dot: 'Graphviz',
  },
  about: {
    report: 'One page with the picture, the rules in plain words and held-out figures.',
    tikz: 'The picture in TikZ, as a whole document.',
    picture: 'What is in view, with its legend. SVG stays sharp at any size; PNG pastes anywhere.',
    text: 'The tree as an indented outline, with its counts and scores.',
    rules: 'One if-then rule for each leaf.',
    sql: 'One SELECT that gives each row of a table its prediction.',
    python: 'A function predict(row) that needs no packages.',
    dot: 'The tree in the DOT language, to lay out with Graphviz.',
  },
  database: 'Database',
  anyType: 'Columns of any type (SQLite, PostgreSQL, DuckDB)',
  table: 'Table name',
  exactNames: 'Names keep their case (as from pandas)',
  preview: 'Preview',
  previewEnds: '… The preview ends here. Copy and Download give all of it.',
  cards: 'Detail',
  cardKinds: { full: 'Figures', titles: 'Titles only', blank: 'Blank for a quiz' },
  mapKinds: { full: 'Regions', blank: 'Points only' },
  texUse: (compilers: string) =>
    `Compile with ${compilers}, or copy the tikzpicture into your own document.`,
  style: 'Style',
  styles: { colour: 'Colour', monochrome: 'Black and white' },
  direction: 'Direction',
  directions: { 'top-down': 'Top down', 'left-right': 'Left to right' },
  extent: 'Nodes to draw',
  extents: { whole: 'All nodes', heaviest: 'Main branches', focus: 'Subtree in focus' },
  copy: 'Copy',
  copyPicture: 'Copy picture',
  copied: 'Copied',
  download: 'Download',
  downloadAs: (format: string) => `Download ${format}`,
};

export const predict = {
  mode: 'Predict for',
  modes: { row: 'One row', table: 'A table' },
  missing: '(missing)',
  another: 'Another value…',
  listed: 'Choose from the list',
  predicted: (target: string) => `Predicted ${target}`,
  way: 'The row’s way down the tree',
  lacks: (features: string[], orNew: boolean) =>
    `${features.join(' or ')} is missing${orNew ? ' or new here' : ''}`,
  because: {
    fill: (lack: string, fill?: string) =>
      `${lack}, so ${fill ?? 'the mean'} from the training rows stands in.`,
    surrogate: (lack: string, surrogate: string) =>
      `${lack}, so the surrogate ${surrogate} decides.`,
    fallback: (lack: string) => `${lack}, and such rows take this branch.`,
    blend: (lack: string) => `${lack}, so all branches are blended. This is the heaviest.`,
  },
  stays: 'No branch fits the row, so it stays at this node.',
  arrives: (rows: string, counts: string) =>
    `${counted(rows, 'training row')} came here (${counts}).`,
  arrivesEmpty: 'No training row came here, so the leaf answers as its parent does.',

  dropHere: 'Drop the table to predict for, such as test.csv',
  chooseFile: 'Choose a file',
  matchedByName: 'Columns are matched by name. The file stays on this device.',
  pasteRows: 'Or paste rows, with their header',
  predictThese: 'Predict these rows',
  pasted: 'Pasted rows',
  howRead: 'How this table is read',
  anotherTable: 'Predict for another table',
  predicting: 'Predicting',
  rowsPredicted: (rows: number) => `${counted(rows, 'row')} predicted`,
  firstRows: 'The first predictions',
  downloadCsv: 'Download predictions',
  withProbabilities: 'With each class’s probability',
  keptColumns: (kept: number, all: number) => `Columns to keep: ${kept} of ${all}`,
  idColumn: 'ID column for Kaggle',
  submissionHelp: 'A submission holds only this column and the prediction, in the original labels.',
  heldOut: (rows: number) =>
    `The tree has not learnt from the ${counted(rows, 'test row')}. Clear Test share to use them too.`,
  downloadSubmission: 'Download Kaggle submission',
};

export const accuracy = {
  scores: 'Scores',
  rows: 'Rows',
  accuracy: 'Accuracy',
  rmse: 'RMSE',
  midReplay: 'These are the scores at this step of the replay. The rest needs the finished tree.',
  finishReplay: 'Go to the finished tree',
  noTestRows:
    'No rows are held out as a test, so these figures flatter the tree. Cross-validation is fairer.',
  rareClass: (label: string) =>
    `${quote(label)} is rare, so accuracy says little. Judge the leaves by their rate and lift.`,
  seeRules: 'See the rules',
  byClass: 'By class',
  mistakes: 'The commonest mistakes',
  confusion: 'Confusion matrix',
  rowsJudged: 'Rows to judge by',
  actual: 'Actual',
  predicted: 'Predicted',
  precision: 'Precision',
  recall: 'Recall',
  cell: (rows: number, actual: string, predicted: string) =>
    `${counted(rows, 'row')} of ${quote(actual)} predicted as ${quote(predicted)}`,
  confusionHelp: 'Choose a cell to see its rows, and to light their leaves in the tree.',
  errorBySize: 'Error against size',
  errorRate: 'Error rate',
  treeSize: 'Size of the tree',
  pickSize: 'Click the chart to prune the tree to that size.',
  pickingOnTest: 'A size picked for its test error makes the test look better than it is.',
  oneSize: 'The grown tree has no smaller tree to compare with.',
  importance: 'Feature importance',
  importanceHelp: 'Each feature’s share of the impurity that the tree’s splits remove.',
  noImportance: 'No split removes any impurity, so no feature counts.',
  crossValidation: 'Cross-validation',
  runFolds: (folds: number) => `Run ${folds}-fold cross-validation`,
  foldsHelp:
    'Each fold is predicted by a tree grown and pruned without it; ± is the folds’ standard deviation. Test rows take no part.',
  eachFold: (folds: number) => `The ${folds} folds`,
  fold: 'Fold',
};

export const compare = {
  mode: 'Compare',
  modes: { algorithms: 'ID3, C4.5 and CART', pinned: 'With a pinned tree' },
  sameRows: 'Each is the tree that its button grows with these settings.',
  growing: 'Growing the trees',
  pin: 'Pin the current tree',
  pinHelp: 'Pin the current tree, then change any setting: the two trees will stand side by side.',
  pinned: 'Pinned',
  current: 'Current',
  unpruned: 'unpruned',
  otherRows: 'These trees were judged on different rows, so their scores do not compare directly.',
  same: (a: string, b: string) => `${a} and ${b} are the same tree.`,
  alike: (a: string, b: string) =>
    `${a} and ${b} divide the training rows alike; only their thresholds are written differently.`,
  withChoices: 'with its choices',
  settingsDiffer: (settings: string[]) => `Settings that differ: ${settings.join('; ')}.`,
  partAtRoot: (a: string, b: string) => `${a} and ${b} part at the root.`,
  partAt: (a: string, b: string, where: string[]) =>
    `${a} and ${b} part at ${where.join(' and ')}.`,
  asks: (tree: string, question: string, branches?: string) =>
    `${tree} asks ${question}${branches ? ` (${branches})` : ''}`,
  answers: (tree: string, answer: string) => `${tree} answers ${answer}`,
  both: (first: string, second: string) => `${first}; ${second}.`,
};
