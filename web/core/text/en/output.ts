import { counted } from './counted.ts';
import { accuracy, compare, exporting, predict } from './outputs/views.ts';

export const texts = {
  measures: { entropy: 'entropy', gini: 'Gini', variance: 'variance', error: 'error' },
  rowSets: { train: 'Training', validation: 'Validation', test: 'Test' },
  rows: (rows: string | number) => counted(rows, 'row'),
  leaves: (leaves: number) => counted(leaves, 'leaf', 'leaves'),
  weight: (weight: string) => `weight ${weight}`,
  allRows: 'All rows',
  emptyBranch: 'no rows: answers as its parent does',
  orMissing: (condition: string) => `${condition} (or missing)`,
  meanAndSpread: (mean: string, spread: string) => `mean ${mean} ± ${spread}`,
  treeTitle: (target: string, leaves: number) =>
    `Decision tree for ${target}, with ${counted(leaves, 'leaf', 'leaves')}`,
  accuracyLine: (set: string, right: string, rows: string, accuracy: string, baseline: string) =>
    `${set} accuracy: ${accuracy} (${right}/${rows}); always guessing the majority: ${baseline}`,
  costLine: (set: string, cost: string, answer: string, baseline: string) =>
    `${set} cost: ${cost}; always answering ${answer}, the cheapest constant answer: ${baseline}`,
  costs: {
    rule: (costs: [name: string, cost: string][], more: boolean) =>
      `Missing ${costs.map(([name, cost]) => `a “${name}” costs ${cost}`).join(', ')}${more ? ', and so on' : ''}.`,
    total: (cost: string, answer: string, baseline: string) =>
      `Its mistakes cost ${cost} in all; always answering “${answer}”, the cheapest constant answer, costs ${baseline}.`,
    bestConstant: 'Cheapest constant answer',
    inLegend: (name: string, cost: string) => `${name} (a miss costs ${cost})`,
    trueCounts: 'Impurities and answers weigh the classes by that; counts are true ones.',
    outvotes: 'So the answer is not the likeliest class, but the one that risks least.',
  },
  rmseLine: (set: string, rows: number, rmse: string, baseline: string) =>
    `${set} RMSE: ${rmse} (${counted(rows, 'row')}); always guessing the mean: ${baseline}`,
  missingRules: {
    heaviest: 'A missing or never-seen value follows the branch with the most training rows.',
    surrogate:
      'A missing or never-seen value follows a surrogate split if there is one, else the branch with the most training rows.',
    side: 'A missing or never-seen value follows the side learnt for it, else the branch with the most training rows.',
    fill: 'A missing value is replaced by the mean or the commonest value of the training rows. A never-seen value follows the branch with the most training rows.',
    blend: 'A missing or never-seen value follows every branch, and the answers are blended.',
  },
  rules: {
    sentence: (clauses: string[], answer: string): string =>
      clauses.length > 0 ? `IF ${clauses.join(' AND ')} THEN ${answer}` : `ALWAYS ${answer}`,
    if: 'if',
    and: 'and',
    answer: (target: string) => `then ${target}`,
    figuresAre: 'The figures are those of the training rows.',
    rows: 'rows',
    coverage: 'coverage',
    accuracy: 'accuracy',
    spread: 'spread',
    rate: (label: string) => `rate of ${label}`,
    lift: 'lift',
  },
  export: exporting,
  predict,
  accuracy,
  compare,
  code: {
    sqlTyped: (database: string) =>
      `For ${database}. Columns must have their proper types, with NULL for a missing value.`,
    sqlUntried: 'This dialect was written from its documentation, and has not been run.',
    sqlFolded:
      'Names are those of a table made without quotes. For one made by pandas, export with exact names.',
    sqlLeaf: (column: string, leaves?: number) =>
      `${column} is the number of the row’s rule${leaves ? `; above ${leaves}, of a split that no branch takes it from` : ''}.`,
    sqlOwnRate: (column: string) =>
      `${column} is the share of the predicted class among the training rows of that leaf.`,
    sqlCaveats: {
      single: 'A test with a CAST makes a value in single precision go where its decimal does.',
      zone: 'Times are compared in the session’s time zone, which must be the training table’s.',
    },
    sqlAnyType:
      'For SQLite, PostgreSQL and DuckDB, with columns of any type, even text. Not for MySQL.',
    sqlUse: 'The first WHEN that fits decides. Add any column of data to the outer SELECT.',
    sqlRate: (column: string, label: string) =>
      `${column} is the share of “${label}” among the training rows of the row’s leaf. Rank the rows by it.`,
    sqlHeldOut: (rows: number) =>
      `The counts in the picture and the rules are of the ${counted(rows, 'training row')} alone.`,
    sqlReading: 'Reads each cell, whether typed or text. What is no number becomes NULL.',
    pythonLoading:
      'Read a file so that its cells stay text. Otherwise pandas loses a value such as None or 007.',
    pythonUse: 'predict(row) takes a dict from column names to values; None is missing.',
  },
};

export const notices = {
  idleFlags: (flags: string[]) =>
    `These do not apply under the other settings, and made no difference: ${flags.join(', ')}.`,
  cannotRead: (path: string, reason: string) => `Cannot read ${path}: ${reason}.`,
  cannotWrite: (path: string, reason: string) => `Cannot write ${path}: ${reason}.`,
  cannotServe: (reason: string) => `Cannot serve the page: ${reason}. Try another --port.`,
  outIsInput: (path: string) =>
    `${path} is read by this command, so it was not overwritten. Give --out another name.`,
  alphaBeatsCp: () => '--alpha and --cp set the same cost. --alpha was used, and --cp was not.',
  labelGuarded: (label: string) =>
    `A spreadsheet would run the class “${label}” as a formula, so it is written after an apostrophe. --verbatim leaves that out.`,
  cannotCopy: () => 'The browser did not allow copying. Copy it by hand, or download a file.',
  pictureFolded: () =>
    'The tree is too large for one picture, so its lightest parts are folded. The rules hold all of it.',
  tooLargeForPng: () =>
    'This tree is too large for a legible PNG. Download the SVG, or prune the tree first.',
  badTableName: (name: string) =>
    `“${name}” cannot name a table. Give one such as customers or sales.customers.`,
  sqlNeedsNumbers: (column: string, example: string) =>
    `The table writes “${column}” in a form such as “${example}”. This SQL needs it loaded as numbers; the SQL for columns of any type reads the text.`,
  sqlNeedsDates: (column: string, example: string) =>
    `The table writes “${column}” in a form such as “${example}”. This SQL needs it loaded as dates or times.`,
  sqlNeedsIsoDates: (column: string, example: string) =>
    `The table writes “${column}” in a form such as “${example}”. This SQL needs it as 2025-03-15 14:30; the SQL for columns of any type reads more forms.`,
  onlyForFormat: (flags: string[], format: string) =>
    `These apply only to --format ${format}, and made no difference: ${flags.join(', ')}.`,
  sqlCannotBlend: () =>
    'This tree blends all branches for a missing or never-seen value. The SQL cannot, and follows the heaviest branch.',
  rowsDiffer: (differ: number, rows: number) =>
    `The predictions differ on ${differ} of the table’s ${counted(rows, 'row')}.`,
  codeCannotRead: (column: string, example: string, rows?: number) =>
    `The code cannot read cells such as “${example}” in “${column}”, so ${rows ? `up to ${counted(rows, 'row')}` : 'rows with them'} may get another prediction. Give it plain numbers, and dates as 2025-03-15.`,
};
