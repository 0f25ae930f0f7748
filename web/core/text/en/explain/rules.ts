// What a rule says of the rows that it counts.

import { counted } from '../counted.ts';

export const rules = {
  atCosts:
    'A rule answers the class that would cost most to miss, which need not be its commonest. Its figures are true counts.',
  parts: (parts: string[]) => parts.join(', '),
  fitting: (rows: string) => `${rows} ${rows === '1' ? 'fits' : 'fit'} as written`,
  bySurrogate: (rows: string, _whole: string) => `${rows} came by a surrogate split`,
  byFallback: (rows: string) => `${rows} came by the default branch`,
  filled: (rows: string) => `${rows} came by filled-in values`,
  shared: (weight: string, whole: string) =>
    `${weight} is its part of ${counted(whole, 'row')} shared among branches`,
  uncounted: (shared: boolean): string =>
    shared
      ? 'may include parts of rows shared among branches'
      : 'may include rows that came without a tested value',
  unfitting:
    'A row that lacks a tested value fits no condition on it, unless that says “or missing”. Such a row still reaches a leaf, and is counted there.',
  withoutRows:
    'This tree came without its rows, so it cannot say how many such rows each rule has.',
  search: 'Search the rules',
  found: (found: number, all: number) => `${found.toLocaleString('en')} of ${counted(all, 'rule')}`,
  noneFound: 'No rule has all of these words.',
};
