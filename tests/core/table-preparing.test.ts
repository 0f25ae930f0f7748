import { describe, expect, test } from 'vitest';
import {
  applySchema,
  MISSING_CODE,
  prepare,
  readTable,
  tableOf,
  UNSEEN_CODE,
} from '../../web/core/table/index.ts';
import { summarise } from '../../web/core/table/summary.ts';
import { samples } from '../../web/samples/index.ts';
import { flat, read, refusalOf } from '../support/read.ts';

const sample = (id) => readTable({ kind: 'sample', id });
const featureNames = ({ schema }) => schema.features.map(({ name }) => name);
const count = (length, value) => Array.from({ length }, (_, row) => String(value(row)));
const tableWith = (columns) => {
  const cells = Object.values(columns);
  return tableOf(
    Object.keys(columns),
    cells[0].map((_, row) => cells.map((each) => each[row])),
  );
};
const spelt = ({ levels }, codes) => Array.from(codes, (code) => levels[code] ?? code);

describe('defaults', () => {
  test('Titanic needs no settings', async () => {
    const prepared = prepare(await sample('titanic'));
    expect(prepared.schema).toMatchObject({ target: 'Survived', classes: ['0', '1'] });
    const reasons = prepared.columns.flatMap(({ reason }) => (reason ? reason.args[0] : []));
    expect(reasons).toEqual(['PassengerId', 'Name', 'Ticket', 'Cabin']);
  });

  test('every sample reads without a doubt', async () => {
    const shapes = {};
    for (const { id, settings } of samples) {
      const table = await sample(id);
      const { schema, rows } = prepare(table, settings);
      expect(table.notices).toEqual([]);
      shapes[id] = [rows.length, schema.features.length, schema.target, schema.classes?.length];
    }
    expect(shapes).toEqual({
      'watermelon-2.0': [17, 6, '好瓜', 2],
      'watermelon-2.0a': [17, 6, '好瓜', 2],
      'watermelon-3.0': [17, 8, '好瓜', 2],
      'watermelon-3.0a': [17, 2, '好瓜', 2],
      'play-tennis': [14, 4, 'PlayTennis', 2],
      loan: [15, 4, '类别', 2],
      restaurant: [12, 10, 'WillWait', 2],
      'han-employees': [11, 3, 'status', 2],
      'tan-xyz': [12, 3, 'class', 2],
      'tan-abc': [6, 3, 'class', 2],
      iris: [150, 4, 'species', 3],
      penguins: [344, 6, 'species', 3],
      titanic: [891, 7, 'Survived', 2],
      cars: [398, 6, 'mpg', undefined],
    });
  });

  test.each([
    ['n', count(12, (row) => row + 1), 'countsRows'],
    ['n', count(40, (row) => 900 + ((row * 7) % 40)), 'countsRows'],
    ['学号', count(12, (row) => 2024000 + row * 3), 'identifierNumbers'],
    ['customerId', count(12, (row) => row * 3), 'identifierNumbers'],
    ['name', count(12, (row) => `p${row % 9}`), 'identifierText'],
    ['note', count(12, () => ''), 'emptyColumn'],
    ['paid', count(12, (row) => row * 3), undefined],
    ['rank', count(12, (row) => 1 + ((row * 5) % 12)), undefined],
    ['year', count(12, (row) => 2000 + row), undefined],
    ['id', count(12, (row) => row + 0.5), undefined],
    ['district', count(120, (row) => `d${row % 40}`), undefined],
  ])('whether %s is left out (%#)', (name, cells, code) => {
    const two = count(cells.length, (row) => 'ab'[row % 2]);
    const { columns } = prepare(tableWith({ [name]: cells, x: two, y: two }));
    expect([columns[0].role, columns[0].reason?.code]).toEqual([
      code ? 'left-out' : 'feature',
      code,
    ]);
  });

  test('an identifier stays when it is asked for, or is the only feature', async () => {
    expect(
      featureNames(prepare(await read('id,x,y\n1,a,p\n2,a,p\n'), { features: ['x', 'id'] })),
    ).toEqual(['id', 'x']);
    expect(featureNames(prepare(await read('id,y\n1,p\n2,p\n')))).toEqual(['id']);
  });

  test('the target passes over trailing identifiers and sparse remarks', async () => {
    const table = await read('x,y,remark,code\n1,a,,k\n1,b,,l\n2,a,ok,m\n2,b,,n\n3,a,,o\n');
    expect(prepare(table).notices.map(flat)).toContainEqual(['targetChosen', 'y', false]);
  });

  test('few whole numbers are classes, in order of appearance, unless the settings differ', async () => {
    const table = await read('x,y\na,10\nb,2\na,10.0\nb,7\n');
    expect(prepare(table).schema.classes).toEqual(['10', '2', '7']);
    expect(prepare(table, { numeric: ['y'] }).schema.classes).toBeNull();
    expect(prepare(table, { criterion: 'variance' }).schema.classes).toBeNull();
    expect(prepare(await read('x,y\na,1.5\nb,2\na,2\n')).schema.classes).toBeNull();
  });
});

describe('rows', () => {
  const TEXT = 'c,x,y\nblue,1,\ngreen,,no\n,,no\nred,3,yes\ngreen,4,no\nred,4,no\n';

  test.each([
    [{}, [1, 2, 3, 4, 5], ['green', 'red'], ['no', 'yes']],
    [{ blankRows: 'drop' }, [1, 3, 4, 5], ['green', 'red'], ['no', 'yes']],
    [{ missing: 'drop' }, [3, 4, 5], ['red', 'green'], ['yes', 'no']],
  ])(
    'under %j, the rows kept give the order of levels and classes',
    async (settings, kept, levels, classes) => {
      const { rows, schema, notices } = prepare(await read(TEXT), settings);
      expect([[...rows], schema.features[0].levels, schema.classes]).toEqual([
        kept,
        levels,
        classes,
      ]);
      expect(notices.map(flat)).toContainEqual(['rowsWithoutTarget', 'y', 1, 1]);
    },
  );

  test('preparing again gives the very same arrays', async () => {
    const table = await read(TEXT);
    const again = (settings) =>
      prepare(
        table,
        { missing: 'drop', ...settings },
        { recipes: [{ kind: 'sum', name: 's', left: 'x', right: 'x' }] },
      );
    const [first, second] = [again({}), again({ maxDepth: 2 })].map(
      ({ rows, target, features }) => [rows, target, ...features],
    );
    expect(first.map((array, at) => array === second[at])).toEqual(Array(5).fill(true));
  });

  test.each([
    ['a\nb\nc\n', {}, 'oneColumn'],
    [TEXT, { target: 'z' }, 'unknownColumn'],
    [TEXT, { ignore: ['c', 'x'] }, 'noFeatures'],
    [TEXT, { numeric: ['c'] }, 'notNumbers'],
    [TEXT, { numeric: ['x'], categorical: ['x'] }, 'twoTypes'],
    ['x,y\n1,\n1,\n', { target: 'y' }, 'emptyTarget'],
    ['w,x,y\n,1,a\n1,,a\n', { missing: 'drop' }, 'noCompleteRows'],
    [`x,y\n${count(257, (row) => `1,c${row}`).join('\n')}`, { target: 'y' }, 'tooManyClasses'],
  ])('refusal %#', async (text, settings, code) => {
    expect((await refusalOf(async () => prepare(await read(text), settings)))[0]).toBe(code);
  });
});

describe('recipes', () => {
  const TEXT = 'a,b,cabin,y\n5,2,C1,p\n0,0,,q\n2,,?,p\n1,4,C1,q\n';
  const recipes = [
    { kind: 'bin', name: 'group', column: 'a', cuts: [0, 2] },
    { kind: 'has-value', name: 'has', column: 'cabin' },
    ...['sum', 'difference', 'ratio'].map((kind) => ({ kind, name: kind, left: 'a', right: 'b' })),
  ];
  const settings = { features: recipes.map(({ name }) => name) };

  test('derive their columns, and do so again at prediction', async () => {
    const { schema, features } = prepare(await read(TEXT), settings, { recipes });
    expect(schema.features[0].levels).toEqual(['≤ 0', '(0, 2]', '> 2']);
    expect(features.map((values, at) => spelt(schema.features[at], values))).toEqual([
      ['> 2', '≤ 0', '(0, 2]', '(0, 2]'],
      ['yes', 'no', 'no', 'yes'],
      [7, 0, Number.NaN, 5],
      [3, 0, Number.NaN, -3],
      [2.5, Number.NaN, Number.NaN, 0.25],
    ]);
    expect(applySchema(await read(TEXT), schema).features).toEqual(features);
  });

  test('has-value agrees with itself where a marker among numbers is a value elsewhere', async () => {
    const table = await read('a,b,cabin,y\nNone,1,None,p\n1.5,1,,q\n2,1,None,q\n');
    const { schema, features } = prepare(table, {}, { recipes });
    expect(applySchema(table, schema).features).toEqual(features);
  });

  test.each([
    [{ ...recipes[0], name: 'a' }, 'nameTaken'],
    [{ ...recipes[0], cuts: [2, 2] }, 'badCuts'],
    [{ ...recipes[0], column: 'cabin' }, 'notNumbers'],
  ])('%j is refused', async (recipe, code) => {
    const table = await read(TEXT);
    expect((await refusalOf(() => prepare(table, {}, { recipes: [recipe] })))[0]).toBe(code);
  });

  test('arithmetic on dates is refused, since yyyymmdd does not count days', async () => {
    const table = await read('to,from,y\n2025-01-01,2024-12-31,p\n2025-01-03,2025-01-02,q\n');
    const recipe = { kind: 'difference', name: 'days', left: 'to', right: 'from' };
    expect(await refusalOf(() => prepare(table, {}, { recipes: [recipe] }))).toEqual([
      'dateArithmetic',
      'to',
    ]);
  });
});

describe('another table, for prediction', () => {
  async function applied(training, other, settings = {}) {
    const { schema } = prepare(await read(training), settings);
    const { features, notices } = applySchema(await read(other), schema);
    return [features.map((values, at) => spelt(schema.features[at], values)), notices.map(flat)];
  }

  test('is matched by name, with never-seen values and absent columns reported', async () => {
    expect(await applied('c,x,w,y\na,1,5,p\na,1,5,q\n', 'extra,X,c\n0,2,a\n0,x,b\n0,4,\n')).toEqual(
      [
        [['a', UNSEEN_CODE, MISSING_CODE], [2, Number.NaN, 4], Array(3).fill(Number.NaN)],
        [
          ['columnsAbsent', ['w']],
          ['neverSeenValues', 'c', ['b'], 1, 1],
          ['straysAreMissing', 'X', 1, 2, 'x'],
        ],
      ],
    );
    expect((await refusalOf(() => applied('c,y\na,p\na,q\n', 'd\na\n')))[0]).toBe(
      'noMatchingColumns',
    );
  });

  test.each([
    ['a point, where a comma was chosen', 'x,y\n1.5,p\n2,p\n', '2.5', { decimal: ',' }],
    ['a year among dates', 'x,y\n2024-03-05,p\n2024-04-05,p\n', '2025', {}],
  ])('reports a plain number that cannot be read: %s', async (_, training, cell, reading) => {
    const { schema } = prepare(await read(training), {});
    const { notices } = applySchema(await read(`x,z\n${cell},a\n20240305,a\n`, reading), schema);
    expect(notices.map(flat)).toContainEqual(['straysAreMissing', 'x', 1, 1, cell]);
  });

  test('takes a marker that the user gives over a category of the tree', async () => {
    const { schema } = prepare(await read('x,y\nu,p\nv,p\nu,p\n'), {});
    const other = await read('x,z\nu,a\nv,a\n', { missingMarkers: ['v'] });
    expect([...applySchema(other, schema).features[0]]).toEqual([0, MISSING_CODE]);
  });

  test('loses no row unnoticed', async () => {
    const training = 'x,y\n1.5,p\n2,p\n';
    expect(await applied(training, 'x\n1\n\n3\n')).toEqual([[[1, Number.NaN, 3]], []]);
    expect(await applied(training, 'x,z\n1,a\n,\n3,a\n')).toEqual([
      [[1, 3]],
      [['blankRowsNotPredicted', 1]],
    ]);
  });

  test.each([
    ['numbers that were categories', 'x,y\n1,p\n2,p\nmany,p\n1,p\n', 'x\n2.0\n1\n', ['2', '1']],
    ['codes', 'x,y\n07,p\n7,p\n07,p\n', 'x\n7\n07\n', ['7', '07']],
    ['NA that was a category', 'x,y\nNA,p\nNA,p\n', 'x,n\nNA,NA\nNA,1\n', ['NA', 'NA']],
    ['NA that was missing', 'x,y\n1.5,p\nNA,p\n', 'x\nNA\n', [Number.NaN]],
    ['a doubtful comma', 'x;y\n0,5;p\n2;p\n', 'x\ty\n1,250\tp\n', [1.25]],
    ['a doubtful point', 'x;y\n0,5;p\n1.000;p\n', 'x\n1.250\n', [1250]],
    ['a point that leaves no doubt', 'x;y\n0,5;p\n2;p\n', 'x,y\n0.25,p\n', [0.25]],
    ['a doubtful date', 'x,y\n25/12/2024,p\n26/12/2024,p\n', 'x,y\n01/02/2025,p\n', [20250201]],
  ])('follows the training table on %s', async (_, training, other, values) => {
    expect(await applied(training, other)).toEqual([[values], []]);
  });
});

test('a summary gives the distribution and the missing count', async () => {
  const { columns } = await read('x,c\n1,a\n3,b\n3,b\n,b\n3,\n');
  expect(columns.map((column) => summarise(column, column.type))).toEqual([
    { type: 'numeric', missing: 1, bars: [1, 0, 3], least: 1, most: 3, whole: true, dated: false },
    { type: 'categorical', missing: 1, bars: [3, 1], distinct: 2, commonest: ['b', 'a'] },
  ]);
});

test('numbers with a unit are not just called an identifier', async () => {
  const rows = [5, 7, 9, 12, 30, 41].map((kg, at) => `${kg} kg,${at % 2},${'ab'[at % 2]}`);
  const { notices } = prepare(await read(`mass,n,y\n${rows.join('\n')}`));
  expect(notices.map(flat)).toContainEqual(['numbersWithUnit', 'mass', '5 kg']);
});

test('as categories, 1 and 1.0 are one, but versions 1.1 and 1.10 are two', async () => {
  const table = await read('v,y\n1,a\n1.0,a\n1.1,b\n1.10,a\n');
  const [{ levels }] = prepare(table, { categorical: ['v'] }).schema.features;
  expect(levels).toEqual(['1', '1.1', '1.10']);
});
