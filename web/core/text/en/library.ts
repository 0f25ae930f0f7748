const expected = {
  table: 'The table must be text, bytes, a Blob or an array of rows',
  saved: 'A saved tree must be a link, or a file’s text, bytes or Blob',
  settings: 'The settings must be an object',
  options: 'The options must be an object',
  reading: 'The reading options must be an object',
  signal: 'The signal must be an AbortSignal',
  onProgress: 'onProgress must be a function',
};
export type Argument = keyof typeof expected;

export const notices = {
  wrongArgument: (argument: Argument, given: string) => `${expected[argument]}, not ${given}.`,
  rowNotAnObject: (row: number, given: string) =>
    `Row ${row} must be an object of values by column name, not ${given}.`,
  cellNotAValue: (row: number, column: string, given: string) =>
    `“${column}” in row ${row} must be text, a number, a boolean, a Date or null, not ${given}.`,
  noRowsGiven: () => 'The array has no rows to train on.',
  probabilitiesNeedClasses: (target: string) =>
    `Probabilities need classes, but “${target}” is a number.`,
};
