// A second table, and ranking by a cut-off.
import { counted } from './counted.ts';

const quoted = (names: string[]) => names.map((name) => `“${name}”`).join(', ');

export const texts = {
  accuracyLine: (right: string, rows: string, accuracy: string, baseline: string) =>
    `Accuracy: ${accuracy} (${right}/${rows}); always guessing the training majority: ${baseline}`,
  rmseLine: (rows: string, rmse: string, baseline: string) =>
    `RMSE: ${rmse} (${counted(rows, 'row')}); always guessing the training mean: ${baseline}`,
  costLine: (cost: string, constant: string) =>
    `Cost: ${cost}; the best constant answer: ${constant}`,
  confusionLine: (actual: string, given: string[]) => `Actual ${actual} → ${given.join(', ')}`,

  second: {
    title: 'What is this table for?',
    lead: (name: string) =>
      `${name ? `“${name}”` : 'It'} has the same columns as the tree’s table.`,
    uses: {
      test: [
        'Test on it',
        'Judges the tree on these rows. Any test rows of the first table go back to training.',
      ],
      validation: ['Validate on it', 'Lets these rows steer pre- and reduced-error pruning.'],
      predict: [
        'Predict its rows',
        'Gives a prediction for each row, to download, and scores them.',
      ],
      replace: ['Replace the table', 'Starts a new tree on it. Undo brings this one back.'],
    },
    beside: 'Test, validate or predict…',
    choose: 'Test on another table…',
    remove: (name: string) => `Stop using ${name}`,
    firstRows: (shown: number, rows: string) => `The first ${shown} of ${rows} rows.`,
    row: 'Row',
  },
  counts: {
    label: 'Counts',
    none: { validation: 'no validation rows', test: 'no test rows' },
    of: { validation: 'Counts of the validation rows', test: 'Counts of the test rows' },
    figuresAre: {
      validation:
        'The figures are those of the validation rows; the answers were learnt in training.',
      test: 'The figures are those of the test rows; the answers were learnt in training.',
    },
  },
  ranking: {
    title: 'Ranking',
    curve: 'Curve',
    curves: { roc: 'ROC', gains: 'Gains' },
    falsePositiveRate: 'False positive rate',
    truePositiveRate: 'True positive rate',
    rowsTaken: 'Share of rows, highest rate first',
    found: (label: string) => `Share of ${label} found`,
    auc: (set: string) => `${set} AUC`,
    onTraining: 'No rows are held out, so this curve flatters the tree.',
    oneClass: 'These rows are all of one class, so there is nothing to rank.',
    drag: 'Each point is a leaf, or leaves of equal rate. Drag along the curve to set the cut-off.',
    pickingOnTest: 'A cut-off picked on the test rows makes the test look better than it is.',
    takes: (label: string, found: string, rows: string, precision: string) =>
      `Finds ${found} of “${label}” in ${rows} of the rows, and is right about ${precision} of those.`,
    takesNone: (label: string) => `No row is answered “${label}”. A lower cut-off finds some.`,
    slider: 'Cut-off on the curve',
    clear: 'Remove the cut-off',
    set: 'Set a cut-off…',
    neverAnswered: (label: string) => `No leaf answers “${label}”.`,
  },
  cutoff: {
    rule: (label: string, cutoff: string) =>
      `A leaf answers “${label}” where at least ${cutoff} of its training rows are of that class.`,
    short: (label: string, cutoff: string) => `Cut-off: ${cutoff} ${label}`,
    answer: (answer: string, label: string, rate: string, cutoff: string, reached: boolean) =>
      `It answers ${answer}: ${rate} of its training rows are ${label}, which ${reached ? 'reaches' : 'is below'} the cut-off of ${cutoff}.`,
    rateOf: (label: string) => `Rate of ${label}`,
    comesLast:
      'The steps give each leaf its usual answer. The cut-off is applied last, in the result.',
  },
};

export const notices = {
  inSecondTable: (set: 'validation' | 'test', sentence: string) =>
    `In the ${set} table: ${sentence}`,
  noAnswers: (target: string, columns: string[]) =>
    `There is no column “${target}” with the answers. The columns are ${quoted(columns.slice(0, 12))}${columns.length > 12 ? ', …' : ''}.`,
  otherAnswers: (target: string, found: string[], classes: string[]) =>
    `“${target}” holds ${quoted(found)}, but the tree’s classes are ${quoted(classes)}. Write them the same way in both tables.`,
  newClasses: (target: string, found: string[], rows: number) =>
    `“${target}” has classes that training never met (${quoted(found)}), so the tree is wrong on ${counted(rows, 'row')} for that alone.`,
  sameAsFirstTable: () => 'Its rows are those of the first table, so its scores flatter the tree.',
  rowsCountOnce: (weight: string) => `There is no column “${weight}”, so each row counts once.`,
  rowsNumberedOn: (first: number, last: number) =>
    `Cards and the worked solution number its rows ${first} to ${last}, after the first table’s.`,
  tableTakesPlace: (set: 'validation' | 'test') =>
    `The ${set} rows are those of the second table, so none were taken from the first.`,
  validationIsTable: () =>
    'The validation rows come from a second table. Stop using it to mark rows of this one.',
  answersScored: (right: string, rows: string, accuracy: string, baseline: string) =>
    `The table holds the answers: ${right} of ${rows} are right (${accuracy}). Always guessing the majority gets ${baseline}.`,
  answersScoredRmse: (rows: string, rmse: string, baseline: string) =>
    `The table holds the answers: the RMSE is ${rmse} on ${counted(rows, 'row')}. Always guessing the mean gets ${baseline}.`,
  standardInputTwice: () => 'Standard input can stand for only one table.',

  cutoffNeedsTwoClasses: (target: string, classes: number | null) =>
    `A positive class and a cut-off need a target with two classes, but “${target}” ${classes === null ? 'is a number' : `has ${classes}`}.`,
  thirdClassWithCutoff: (found: string[]) =>
    `A positive class and a cut-off need two classes, but there is also ${quoted(found)}. Correct those rows, or remove the cut-off.`,
  noSuchPositive: (label: string, classes: string[]) =>
    `“${label}” cannot be the positive class (--positive): the classes are ${quoted(classes)}.`,
  positiveNotText: (value: string) =>
    `The positive class must be given as text, such as “${value}” in quotes.`,
  cutoffAfterSearch: () =>
    'The search for the best tree counts errors before the cut-off, which only relabels its leaves. To make it weigh one class more, set a cost.',
  positiveChosen: (label: string) =>
    `The cut-off is for “${label}”, the rarer class (--positive names the other).`,
  notACutoff: (text: string) => `“${text}” is no cut-off. Type a share such as 20% or 0.2.`,
};
