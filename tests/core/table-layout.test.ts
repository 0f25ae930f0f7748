import { describe, expect, test } from 'vitest';
import { readToPredict } from '../../web/core/predict/index.ts';
import { prepare } from '../../web/core/table/index.ts';
import { firstLines } from '../../web/core/table/read/index.ts';
import { flat, gridOf, read, refusalOf } from '../support/read.ts';

const NAMES = 'sky,wind,crew,sail';
const ROWS = [
  'clear,1.5,2,yes',
  'grey,12,3,no',
  'clear,3.25,4,no',
  'grey,0.5,2,yes',
  'grey,7,5,no',
];
const GRID = [NAMES, ...ROWS].map((line) => line.split(','));
const text = (...lines) => lines.flat().join('\n');
const skipped = ({ lines }) =>
  lines.filter(({ role }) => role !== 'data').map(({ line, role }) => `${line} ${role}`);

describe('the names are found among the rows above the data', () => {
  test.each([
    ['codes over names', [',X1,X2,Y', NAMES], ['1 title', '2 header']],
    ['a full row of codes', ['V1,V2,V3,V4', NAMES], ['1 title', '2 header']],
    [
      'a full subtitle',
      ['Log', 'Port:,Oslo,Year:,2024', NAMES],
      ['1 title', '2 title', '3 header'],
    ],
    [
      'a subtitle with no labels',
      ['Oslo,harbour,spring 2024,draft', NAMES],
      ['1 title', '2 header'],
    ],
    [
      'questions and identifiers',
      [NAMES, 'Sky?,How windy?,How many?,Sail?', '{a},{b},{c},{d}'],
      ['1 header', '2 description', '3 description'],
    ],
    [
      'units and types',
      [NAMES, ',m/s,people,', 'text,float,int,bool'],
      ['1 header', '2 description', '3 description'],
    ],
  ])('%s', async (_, above, lines) => {
    const table = await read(text(above, ROWS));
    expect(gridOf(table)).toEqual(GRID);
    expect(skipped(table)).toEqual(lines);
    expect(table.notices).not.toEqual([]);
  });

  test('a subtitle of plain words is known by the title above it', async () => {
    expect(gridOf(await read(text('Log', 'Oslo,harbour,office,draft', NAMES, ROWS)))).toEqual(GRID);
  });

  test.each([
    ['codes', ['X1,Y', 'drink,again'], 12],
    ['a subtitle', ['Site:,Leeds', 'drink,again'], 12],
    ['a survey’s “Response”', ['drink,again', 'Response,Response'], 2],
    ['identifiers', ['drink,again', 'Which?,Again?', '{a},{b}'], 2],
  ])('%s, over answers that hold no number', async (_, above, count) => {
    const answers = Array.from({ length: count }, (_, at) => (at % 2 ? 'tea,yes' : 'milk,no'));
    const table = await read(text(above, answers));
    expect([gridOf(table)[0], table.rowCount]).toEqual([['drink', 'again'], count]);
  });

  test('codes stay the names over units', async () => {
    expect(gridOf(await read(text('x1,x2,x3,y', '-,m/s,kg,-', ROWS)))[0]).toEqual([
      'x1',
      'x2',
      'x3',
      'y',
    ]);
  });

  test('questions are known over answers that hold no number', async () => {
    const answers = Array.from({ length: 12 }, (_, at) => (at % 2 ? 'tea,yes' : 'milk,no'));
    expect((await read(text('Q1,Q2', 'Your drink?,Again?', answers))).rowCount).toBe(12);
  });

  test.each([
    ['unknown in the same words', ['Ann,absent', 'Bob,absent']],
    ['bounded', ['Ann,<1', 'Bob,>9']],
    ['unanswered', ['Ann,(skipped)', 'Bob,(blank)']],
  ])('first rows whose numbers are %s stay', async (_, first) => {
    const rest = ['Cy,1', 'Di,2', 'Ed,3', 'Flo,4', 'Gus,5'];
    expect((await read(text('name,score', first, rest))).rowCount).toBe(7);
  });

  test('a first row that is too long is blamed, and the header kept', async () => {
    const refusal = await refusalOf(() => read(text(NAMES, 'grey, wet,1,2,no', ROWS)));
    expect(refusal).toEqual(['tooManyFields', 2, 5, 4]);
  });
});

test('Orange’s rows give the types and roles', async () => {
  const lines = ['name,legs,kind,size,n', 'string,d,d,c,c', 'meta,,class,,weight'];
  const rows = ['a,2,bird,1.5,1', 'a,4,cat,3,2', 'b,2,bird,1,1'];
  const { columns, weights } = prepare(await read(text(lines, rows).replaceAll(',', '\t')));
  expect(columns.map(({ type, role }) => `${type} ${role}`)).toEqual([
    'categorical left-out',
    'categorical feature',
    'categorical target',
    'numeric feature',
    'numeric weight',
  ]);
  expect([...weights]).toEqual([1, 2, 1]);
});

test('and so do the prefixes of its shorter header', async () => {
  const { columns } = prepare(await read('D#legs,cD#kind,size,i#n\n2,1,1.5,1\n4,2,3,2\n2,1,1,1'));
  expect(columns.map(({ type, role }) => `${type} ${role}`)).toEqual([
    'categorical feature',
    'categorical target',
    'numeric feature',
    'numeric left-out',
  ]);
});

test('a row of the letters that Orange uses is data', async () => {
  expect((await read('a,b\nc,d\nc,c\nd,d\nd,c\nc,d')).rowCount).toBe(5);
});

describe('separators', () => {
  test.each([
    ['31,F,low.|7\n45,M,high.|8\n52,F,low.|9', ['31', 'F', 'low']],
    ['|a test set\n31, F, <=50K.\n45, M, >50K.\n52, F, <=50K.', ['31', 'F', '<=50K']],
    [
      '1.5  4  1\t"old hen"\n2.5  6  2\t"big fox"\n3.5  4  1\t"red elk"',
      ['1.5', '4', '1', 'old hen'],
    ],
    ['31,F,low|7\n45,M,high|8\n52,F,low|9', ['31', 'F', 'low']],
    ['1 250\ta\n2 500\tb\n3 750\ta', ['1 250', 'a']],
    ['a,b|7\nc,d|8\na,b|9', ['a,b', '7']],
  ])('%j', async (input, first) => {
    expect(gridOf(await read(input))[1]).toEqual(first);
  });
});

describe('a last row that equals its columns’ sums', () => {
  test.each(['Altogether,24.25,16,', ',24.25,,', 'All,24.25,3.2,any', 'Σ,"24.25",16,-'])(
    '%s is a total',
    async (total) => {
      const table = await read(text(NAMES, ROWS, total, 'Source: the log'));
      expect(gridOf(table)).toEqual(GRID);
      expect(table.notices.map(flat)[0]).toEqual(['sumsSkipped', 7]);
    },
  );

  test('may be followed by a mean, and may count the rows', async () => {
    const table = await read(text(NAMES, ROWS, 'Summa,24.25,16,5', 'Medel,4.85,3.2,x'));
    expect(skipped(table).slice(1)).toEqual(['7 total', '8 total']);
  });

  test('even where the amounts are dressed and rounded', async () => {
    const rows = ['$1,000.10', '$2,000.20', '$300.33', '$45.00'].map(
      (sum, at) => `k${at % 2}\t${sum}`,
    );
    expect((await read(text('kind\tsum', rows, 'Everything\t$3,345.64'))).rowCount).toBe(4);
  });

  test.each([
    ['has a value of its column', text(NAMES, ROWS, 'grey,24.25,16,no'), 6],
    ['only counts on', 'n,y\n1,5\n2,7\n3,12', 3],
    ['doubles', 'x,y\n1,3\n1,4\n2,8\n4,1\n8,2\n16,9', 6],
    ['ends a column of ones and zeros', 'x,y\n0,0\n0,1\n1,0\n0,0\n0,0\n1,1', 6],
  ])('is data where it %s', async (_, input, rows) => {
    expect((await read(input)).rowCount).toBe(rows);
  });

  test('is predicted, and reported', async () => {
    const source = { kind: 'text', name: '', text: text(NAMES, ROWS, 'All,24.25,16,') } as const;
    const table = await readToPredict(source);
    expect([table.rowCount, ...table.notices.map(flat)]).toEqual([6, ['asidesKept', 1, 7, 'All']]);
  });
});

describe('the user’s word', () => {
  const messy = text('a,b,c,d', '', NAMES, 'clear,9,9,no', ROWS, 'grey,1,1,no', '', 'grey,2,2,no');

  test('names the header, the first row and the rows at the end', async () => {
    const table = await read(messy, { headerLine: 3, firstLine: 5, skipLast: 2 });
    expect(gridOf(table)).toEqual(GRID);
    expect(skipped(table)).toEqual(['1 chosen', '3 header', '4 chosen', '10 chosen', '12 chosen']);
    expect(table.notices).toEqual([]);
  });

  test('takes back a row that was skipped by a guess', async () => {
    const input = text(NAMES, 'fog,calm,few,maybe', ROWS, 'Total,24.25,,');
    expect((await read(input)).rowCount).toBe(5);
    const table = await read(input, { firstLine: 2, skipLast: 0 });
    expect([table.rowCount, ...table.notices.map(flat)]).toEqual([7, ['totalKept', 8, 'Total']]);
  });

  test('a total on top is kept, and reported', async () => {
    const regions = 'North,"1,200",5,up\nSouth,300,7,down\nEast,450,2,up\nWest,50,1,down';
    const codesOf = async (first) =>
      (await read(`region,sales,shops,trend\n${first}\n${regions}`)).notices.map(
        ({ code }) => code,
      );
    expect(await codesOf('Nation,"2,000",15,')).toContain('totalOnTop');
    expect(await codesOf('Centre,"2,100",16,up')).not.toContain('totalOnTop');
  });

  test('starts a table with no header', async () => {
    const table = await read(messy, { header: false, firstLine: 5, skipLast: 2 });
    expect(gridOf(table).slice(1)).toEqual(GRID.slice(1));
  });

  test('holds far into a long file', async () => {
    const many = (line, count) => Array(count).fill(line);
    const input = text(
      many('a note; of no use', 9000),
      NAMES,
      many(ROWS, 3000).flat(),
      many('end', 500),
    );
    const table = await read(input, { headerLine: 9001, skipLast: 500 });
    expect([table.rowCount, gridOf(table)[0]]).toEqual([15_000, GRID[0]]);
  });

  test.each([
    [{ headerLine: 2 }, ['noSuchLine', 2]],
    [{ firstLine: 99 }, ['noSuchLine', 99]],
    [{ headerLine: 3, firstLine: 3 }, ['dataAboveHeader', 3, 3]],
    [{ skipLast: 99 }, ['noRows']],
  ])('%j is refused', async (options, refusal) => {
    expect(await refusalOf(() => read(messy, options))).toEqual(refusal);
  });

  test('can be given for a file that is refused, from its first lines', async () => {
    const lines = await firstLines({ kind: 'text', name: '', text: 'a,b\n\n1,2\n3,4,5\n' }, {}, 9);
    expect(lines.map(({ line }) => line)).toEqual([1, 3, 4]);
  });
});
