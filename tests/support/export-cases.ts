// Tables and settings on which exported code must agree with the engine.
import { randomLcg } from 'd3-random';
import { csv } from './exports.ts';

const HEADER = ['a', 'b', 'c', 'colour', 'size', 'note', 'label', 'amount'];
const FEATURES = ['a', 'b', 'c', 'colour', 'size'];

/**
 * Related columns with holes. Fresh rows also have new categories and more holes, and their numbers
 * go in halves, so that many lie exactly on a threshold.
 */
export function rows(seed, { fresh = false } = {}) {
  const random = randomLcg(seed);
  const below = (limit) => Math.floor(random() * limit);
  const holed = (value) => (random() < (fresh ? 0.3 : 0.12) ? ['', '', '?'][below(3)] : value);
  const number = (limit) => (fresh ? below(2 * limit) / 2 : below(limit));
  return csv(
    HEADER,
    ...Array.from({ length: 240 }, () => {
      const [a, c, shade] = [number(10), number(6), below(fresh ? 6 : 5)];
      const b = 9 - a + below(3);
      const amount = a + c + 2 * (shade % 3) + below(3);
      const colour = ['red', 'green', 'blue', 'grey', 'pink', 'new'][shade];
      const size = (shade + below(2)) % 3;
      const note = amount > 9 && below(4) ? 'x' : '';
      const label = ['low', 'mid', 'high'][Number(amount > 7) + Number(amount > 12)];
      return [...[a, b, c, colour, size].map(holed), note, label, amount];
    }),
  );
}

export const base = { target: 'label', features: FEATURES, categorical: ['size'] };

export const methods = [
  ['surrogates', {}],
  ['surrogates on a multiway split', { branching: 'multiway' }],
  ['fractional rows', { algorithm: 'c45' }],
  ['imputation', { missing: 'impute' }],
  ['imputation and empty branches', { algorithm: 'id3', missing: 'impute' }],
  ['dropped rows', { missing: 'drop' }],
  [
    'strict thresholds, and rows that stay at a node',
    { like: 'rpart', cp: 0, minSplit: 2, minLeaf: 1 },
  ],
  ['a learnt side for missing values', { like: 'sklearn' }],
  ['thresholds at a value of the rows', { like: 'weka', unrouted: 'heaviest' }],
  ['pruning', { prune: 'reduced-error' }],
  ['linear splits', { oblique: 'linear', maxDepth: 4 }],
  ['curved splits with imputation', { oblique: 'quadratic', missing: 'impute', maxDepth: 3 }],
  ['regression', { target: 'amount', numeric: ['amount'], maxDepth: 5 }],
  ['a bare root', { maxDepth: 0 }],
];

export const recipes = [
  { kind: 'bin', name: 'band', column: 'a', cuts: [0, 2, 6.5] },
  { kind: 'has-value', name: 'noted', column: 'note' },
  { kind: 'sum', name: 'a+c', left: 'a', right: 'c' },
  { kind: 'difference', name: 'a-b', left: 'a', right: 'b' },
  { kind: 'ratio', name: 'b/c', left: 'b', right: 'c' },
];

/** Two categories of many values, of which one stands in for the other where that is missing. */
export function manyValues(count, values) {
  const random = randomLcg(3);
  const below = (limit) => Math.floor(random() * limit);
  const body = Array.from({ length: count }, () => {
    const [town, x] = [below(values), below(1000)];
    const label = (town % 3 === 0) !== random() < 0.2 ? 'yes' : 'no';
    return [below(10) ? `town${town}` : '', `zip${town}`, x, label];
  });
  return csv(['town', 'zip', 'x', 'y'], ...body);
}
