import { counted } from '../counted.ts';

const listed = (items: string[], last: string) =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}` : items.join('');

export const report = {
  title: (target: string) => `What predicts ${target}`,
  about: (method: string, rows: number, leaves: number) =>
    `A decision tree (${method}) with ${counted(leaves, 'rule')}, learnt from ${counted(rows, 'row')}.`,
  judged: {
    test: (rows: number) => `On ${counted(rows, 'test row')} that it never saw`,
    folds: (folds: number) => `On rows held out in turn (${folds}-fold cross-validation)`,
    validation: (rows: number) => `On ${counted(rows, 'validation row')}`,
    train: () => 'On the rows that it learnt from',
  },
  accuracy: (where: string, figure: string, baseline: string) =>
    `${where}, it is right ${figure} of the time. Always giving the commonest answer is right ${baseline} of the time.`,
  error: (where: string, figure: string, baseline: string) =>
    `${where}, its typical error (RMSE) is ${figure}. Always giving the mean errs by ${baseline}.`,
  flatters: {
    validation: 'Rows that steer pruning flatter the tree a little.',
    train: 'No rows were held out, so this flatters the tree.',
  },
  rules: 'The rules',
  rule: 'Rule',
  answer: (target: string) => `Predicted ${target}`,
  trainingRows: 'Training rows',
  right: 'Right',
  heldOutRight: (set: string) => `Right on ${set.toLowerCase()} rows`,
  rate: (label: string) => `Rate of ${label}`,
  outOf: (right: string, rows: string) => `${right} of ${rows}`,
  when: (clauses: string[]) => (clauses.length > 0 ? `When ${clauses.join(', and ')}` : 'Always'),
  is: (subject: string, values: string[], more: number) =>
    `${subject} is ${listed(more > 0 ? [...values, `one of ${more} others`] : values, 'or')}`,
  inRange: (subject: string, bounds: string[]) => `${subject} is ${bounds.join(' but ')}`,
  bounds: {
    number: {
      '>': (value: string) => `over ${value}`,
      '≥': (value: string) => `at least ${value}`,
      '<': (value: string) => `under ${value}`,
      '≤': (value: string) => `at most ${value}`,
    },
    date: {
      '>': (value: string) => `after ${value}`,
      '≥': (value: string) => `${value} or later`,
      '<': (value: string) => `before ${value}`,
      '≤': (value: string) => `${value} or earlier`,
    },
  },
  moreRules: (rules: number) => `The ${counted(rules, 'rule')} with the fewest rows are left out.`,
  howWell: 'How well it does',
  baseline: 'Baseline',
  confusion: (set: string) => `Its answers on the ${set.toLowerCase()} rows`,
  predictedAs: (label: string) => `Predicted ${label}`,
  importance: 'What matters most',
};
