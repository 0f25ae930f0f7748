import { describe, expect, test } from 'vitest';
import { parseCutPoints } from '../../web/core/table/cut-points.ts';
import { prepare } from '../../web/core/table/prepare.ts';
import { binLabels } from '../../web/core/table/recipes.ts';
import { aboutRivals, likelyTargets } from '../../web/core/table/targets.ts';
import { memorisingFeatures } from '../../web/core/workbench/memorising.ts';
import { samples } from '../../web/samples/index.ts';
import { melontree } from '../support/command.ts';
import { describeShared } from '../support/describe-shared.ts';
import { randomSource } from '../support/random.ts';
import { toCsv } from '../support/random-table.ts';
import { sample, sharedTable, sharedWorkbench, tableFrom, train } from '../support/train.ts';

const csv = (header, count, row) =>
  toCsv([
    ...(header ? [header.split(',')] : []),
    ...Array.from({ length: count }, (_, at) => row(at)),
  ]);
const amount = (at) => ((at * 37) % 101) + 0.5;
const of = (words, at) => words.split(' ')[at % words.split(' ').length];

describe('the likeliest target', () => {
  const comments = ['', 'none', 'more seats', '', 'none', 'thanks', '-', 'none'];
  test.each([
    ['Column 1', csv('', 18, (at) => [1 + Math.floor(at / 6), amount(at), amount(at + 9) + 0.1])],
    ['Column 2', csv('', 40, (at) => [842_302 + at * 977, of('M B B', at), amount(at)])],
    ['Column 1', csv('', 90, (at) => ['ABCDEFGHIJKLMNO'[at % 15], at % 17, at % 16])],
    ['Attrition_Flag', csv('age,Attrition_Flag,years', 30, (at) => [at % 20, at % 2, amount(at)])],
    ['status', csv('age,status,salary', 30, (at) => [amount(at), of('a b', at), of('l m h', at)])],
    ['is_fraud', csv('sum,is_fraud,shop', 20, (at) => [amount(at), at % 2, of('a b c', at)])],
    [
      '是否违约',
      csv('金额,是否违约,行业', 20, (at) => [amount(at), of('是 否', at), of('甲 乙 丙', at)]),
    ],
    [
      'Join?',
      csv('Year,Join?,Any feedback?', 8, (at) => [of('a b c', at), of('y n', at), comments[at]]),
    ],
    [
      'charges',
      csv('sex,smoker,charges', 30, (at) => [of('f m', at), of('y n n', at), amount(at)]),
    ],
    [
      'deposit',
      csv('age,default,deposit', 30, (at) => [amount(at), of('y n n', at), of('y n', at)]),
    ],
  ])('is %s', async (best, text) => {
    expect(likelyTargets(await tableFrom(text))[0]).toBe(best);
  });

  test('of each example is its own', async () => {
    for (const { id, settings } of samples.filter((each) => !each.settings?.target)) {
      const { fit, table } = await train(sample(id), { ...settings, maxDepth: 0 });
      expect(likelyTargets(table)[0], id).toBe(fit.schema.target);
    }
  });

  test('is only named beside the default, and not where that has a usual name', async () => {
    const row = (at) => [amount(at), of('y n', at), of('a b c', at)];
    const { fit, table } = await train(csv('sum,approved,shop', 20, row));
    expect(fit.schema.target).toBe('shop');
    expect(aboutRivals(table, 'shop')).toEqual([{ code: 'otherTargets', args: [['approved']] }]);
    expect(aboutRivals(await tableFrom(csv('sum,approved,class', 20, row)), 'class')).toEqual([]);
  });
});

describe('cut points', () => {
  const scale = (least, most, format = {}) => ({
    least,
    most,
    format: { decimal: '.', ...format },
  });
  const dates = scale(20240101, 20241231, { dateOrder: 'day-first' });
  test.each([
    ['5,000, 20,000', scale(0, 9e4), [5000, 20000]],
    ['5,000 20,000', scale(0, 9e4), [5000, 20000]],
    ['$1,500; 30%', scale(0, 9e4), [0.3, 1500]],
    ['100,200', scale(0, 500), [100, 200]],
    ['100,200', scale(0, 5e5), [100200]],
    ['2,0', scale(0, 9), [0, 2]],
    ['18 65,', scale(0, 90), [18, 65]],
    ['10，20、30', scale(0, 90), [10, 20, 30]],
    ['1,5; 2,5', scale(0, 9, { decimal: ',' }), [1.5, 2.5]],
    ['2024-03-01, 2024-06-01', dates, [20240301, 20240601]],
    ['01/03/2024 01/06/2024', dates, [20240301, 20240601]],
    ['Mar 5, 2024, Jun 1, 2024', dates, [20240305, 20240601]],
  ])('%s', (typed, within, cuts) => {
    expect(parseCutPoints(typed, within)).toEqual({ cuts, stray: undefined });
  });

  test('name the one that cannot be read', () => {
    expect(parseCutPoints('5, ten', scale(0, 90))).toEqual({ cuts: [], stray: 'ten' });
    expect(parseCutPoints('2024-02-31', dates).stray).toBe('2024-02-31');
  });

  test('on dates name their bins by dates', () => {
    expect(binLabels({ cuts: [20240301, 20240601], date: true })).toEqual([
      '≤ 2024-03-01',
      '(2024-03-01, 2024-06-01]',
      '> 2024-06-01',
    ]);
  });
});

describe('a column that only memorises rows', async () => {
  const workbench = await sharedWorkbench();
  const found = async (source, settings) =>
    memorisingFeatures(workbench, prepare(await tableFrom(source), settings));
  const customers = (header, first) => {
    const { between, chance } = randomSource(1);
    return csv(`${header},age,left`, 200, () => {
      const age = between(20, 80);
      const left = age > 50 !== chance(0.15);
      return [first(between, left), age, left ? 'yes' : 'no'];
    });
  };

  test.each([
    ['surname', (between) => `name${between(1, 70)}`],
    ['PatientId', (between) => between(1, 900)],
    ['patient_nbr', (between) => between(1, 150) * 7919],
    ['ref', (between) => 400_003 + between(1, 900) * 7],
  ])('is found in %s', async (name, value) => {
    expect(await found(customers(name, value))).toEqual([name]);
  });

  test.each([
    ['district', (between, left) => `d${between(1, 30) + 30 * left}`],
    ['month', (between) => `m${between(1, 12)}`],
    ['balance', (between) => between(1, 900_000)],
    ['debt', (between, left) => between(100_001, 600_000) + 300_000 * left],
  ])('is not found in %s', async (name, value) => {
    expect(await found(customers(name, value))).toEqual([]);
  });

  test('is in no example', async () => {
    for (const { id, settings } of samples)
      expect(await found(sample(id), settings), id).toEqual([]);
  });
});

test('a tree that would be enormous is warned of, and then refused early', async () => {
  const { between, chance } = randomSource(1);
  const cell = (name) => (chance(0.1) ? '' : `${name}${between(1, 2500)}`);
  const table = await tableFrom(csv('a,b,y', 40_000, () => [cell('a'), cell('b'), between(0, 1)]));
  const warnings = [];
  let done = 0;
  const control = {
    onWarning: ({ code }) => warnings.push(code),
    onProgress: (share) => {
      done = share;
    },
  };
  const training = (await sharedWorkbench()).train(
    table,
    { settings: { algorithm: 'c45' } },
    control,
  );
  await expect(training).rejects.toThrow(/least leaf size/);
  expect(warnings).toEqual(['enormousTree']);
  // Sorting the columns counts for the first fifth.
  expect(done).toBeLessThan(0.25);
});

describeShared('the shared tables', () => {
  test.each([
    ['r02-class-first.data', 'Column 1'],
    ['r03-default-in-middle.csv', 'default'],
    ['r22-form-suggestions.csv', 'Would you join?'],
  ])('%s starts on %s, which the command line names', async (file, best) => {
    const table = await tableFrom(sharedTable(`files/${file}`));
    expect(likelyTargets(table)[0]).toBe(best);
    expect(aboutRivals(table, prepare(table).schema.target)[0].args[0]).toContain(best);
  });

  test.each([
    ['files/r01-surnames.csv', ['FamilyName']],
    ['files/r11-repeated-id.csv', ['ID']],
    ['cases/c16-many-levels.csv', []],
  ])('in %s, %j only memorise', async (file, names) => {
    const prepared = prepare(await tableFrom(sharedTable(file)));
    expect(memorisingFeatures(await sharedWorkbench(), prepared)).toEqual(names);
  });
});

test('the command line names rival targets and memorising columns, and takes a number', async () => {
  const { between } = randomSource(2);
  const text = csv('who,approved,shop', 90, (at) => [
    `n${between(1, 35)}`,
    of('y n', at),
    of('a b c', at),
  ]);
  const [guessed, numbered] = await Promise.all([
    melontree(['train', '-'], text),
    melontree(['train', '-', '--target', '2', '--format', 'json'], text),
  ]);
  expect(guessed.err).toMatch(/The target is “shop”.*“approved” may be the one meant/s);
  expect(numbered.err).toMatch(/“who” only memorises rows/);
  expect(JSON.parse(numbered.out)).toMatchObject({
    target: 'approved',
    nodes: { 0: { feature: 'who' } },
  });
});
