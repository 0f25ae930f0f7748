const count = (value: number) => value.toLocaleString('en');
const SMALLER = 'Set a least leaf size (--min-leaf) or a greatest depth (--max-depth).';

export const notices = {
  validationTaken: (percent: number, seed: number) =>
    `This pruning needs validation rows, so ${percent}% of the rows were set aside (seed ${seed}).`,
  emptyBranchesOmitted: (feature: string, limit: number) =>
    `“${feature}” has more than ${limit} values, so a value that no row at a node has gets no branch there.`,
  nothingGains: () =>
    'The tree is a single leaf: no one column helps on its own, and these settings make no split that gains nothing. Columns may still help together, as in XOR; the textbook rules (--like textbook) split anyway.',

  algorithmNeedsClasses: (algorithm: string, target: string) =>
    `${algorithm} predicts classes, but “${target}” is a number. Choose CART (--algorithm cart) for a regression tree, or treat “${target}” as a category (--categorical).`,
  criterionNeedsClasses: () =>
    'Entropy, gain ratio and Gini need classes, but the target is a number. Use variance (--criterion variance), or treat the target as a category (--categorical).',
  criterionNeedsNumbers: () =>
    'Variance needs a numeric target, but the target is a category. Choose Gini, entropy or gain ratio (--criterion).',
  pruningNeedsClasses: () =>
    'This pruning method counts classes, but the target is a number. Use cost-complexity or reduced-error pruning (--prune).',
  cannotPrefer: (name: string) => `There is no column “${name}” to prefer in ties (--prefer).`,
  noSuchRow: (row: number, rows: number) =>
    `Row ${count(row)} cannot be held out: the table has ${count(rows)} rows.`,
  rowHeldOutTwice: (row: number) =>
    `Row ${count(row)} is named as both a validation row and a test row. Keep it in one list.`,
  heldOutRowsUnusable: (row: number, others: number) =>
    `Row ${count(row)}${others ? ` and ${count(others)} more` : ''} cannot be held out, being left out for a missing value.`,
  noTrainingRows: () => 'No rows are left to train on. Hold out fewer rows, or use a larger table.',
  noValidationRows: () =>
    'This pruning needs validation rows, and there are none. Set some aside (--validation or --validation-rows), or choose another pruning method.',
  hugeTarget: (row: number) =>
    `The target in row ${count(row)} is too large to square: it must be within ±1e60. Rescale the column.`,
  extremeWeight: (row: number) =>
    `The weight in row ${count(row)} is too large or too small to compute with: it must be 0, or from 1e-100 to 1e30. Rescale the column.`,

  tooManyRowsToTrain: (limit: number) => `The engine trains on at most ${count(limit)} rows.`,
  tooManyClassesToTrain: (limit: number) => `The engine handles at most ${limit} classes.`,
  tooManyNodes: (limit: number) => `The tree would have over ${count(limit)} nodes. ${SMALLER}`,
  tooMuchWork: () => `Growing this tree in full would take too long. ${SMALLER}`,
  outOfMemory: () => `There is not enough memory for this. Use fewer rows or columns. ${SMALLER}`,

  needsRows: () => 'This needs the table, and only the tree was shared.',
  treeDisposed: () => 'This tree has been disposed of. Train or open it again.',
  noSuchNode: () => 'That node is not in the tree.',
  badColumns: () => 'These columns are not the tree’s: their number, types or lengths differ.',
};
