import { describe, expect, test } from 'vitest';
import { applyEdits, cellText, prepare } from '../../web/core/table/index.ts';
import { flat, read } from '../support/read.ts';

/** How column `x` comes out, and what is said of it. `beside` is a second column of cells. */
async function column(cells, { separator = '\t', beside = cells.map(() => '1'), ...options } = {}) {
  const rows = cells.map((cell, row) => [cell, beside[row], 'ab'[row % 2]].join(separator));
  const table = await read([['x', 'z', 'y'].join(separator), ...rows].join('\n'), options);
  const { schema, features, notices } = prepare(table, { target: 'y', features: ['x'] });
  const { type, levels } = schema.features[0];
  const values = Array.from(features[0], (value) =>
    type === 'numeric' ? value : (levels[value] ?? null),
  );
  return { values, said: notices.map(flat) };
}

describe('numbers are read as a person reads them', () => {
  test.each([
    [
      ['0.30000000000000004', '1E-09', '.5', '+2', '5.'],
      [0.30000000000000004, 1e-9, 0.5, 2, 5],
    ],
    [
      ['0,612', '1,5', '1,250'],
      [0.612, 1.5, 1.25],
    ],
  ])('%j, with nothing to say', async (cells, values) => {
    expect(await column(cells)).toEqual({ values, said: [] });
  });

  test.each([
    [
      ['8.8%', '100 %'],
      [0.088, 1],
    ],
    [
      ['1,250.5', '12,34,567', '1 000', '7'],
      [1250.5, 1234567, 1000, 7],
    ],
    [
      ['1.250,5', '2.500', '3'],
      [1250.5, 2500, 3],
    ],
    [
      ['$1,200.00', '-€5', '12元', '(40)', '3-'],
      [1200, -5, 12, -40, -3],
    ],
    [
      ['−3', '１２．５'],
      [-3, 12.5],
    ],
  ])('%j, with an example', async (cells, values) => {
    expect(await column(cells)).toEqual({
      values,
      said: [['numberReadAs', 'x', cells[0], values[0]]],
    });
  });

  test('a mark that could be either is reported, and settled by the table or the user', async () => {
    const cells = ['1,250', '7,125'];
    expect(await column(cells)).toEqual({
      values: [1250, 7125],
      said: [['decimalGuessed', 'x', '1,250', 1250]],
    });
    expect((await column(cells, { separator: ';' })).values).toEqual([1.25, 7.125]);
    expect((await column(cells, { beside: ['0,5', '1'] })).values).toEqual([1.25, 7.125]);
    expect(await column(['1.250', '7'], { beside: ['0,5', '1'] })).toEqual({
      values: [1250, 7],
      said: [['decimalGuessed', 'x', '1.250', 1250]],
    });
    expect(await column(cells, { decimal: ',' })).toEqual({ values: [1.25, 7.125], said: [] });
  });

  test('a stray text among many numbers is missing, and its row is named', async () => {
    expect(await column(['1.5', '2', 'ca. 3', '4', '5'])).toEqual({
      values: [1.5, 2, Number.NaN, 4, 5],
      said: [['straysAreMissing', 'x', 1, 3, 'ca. 3']],
    });
  });

  test.each([
    [
      ['1', '2', '2', '1', '3+'],
      ['textAmongNumbers', 'x', 5, '3+'],
    ],
    [
      ['007', '7', '012'],
      ['codesAsCategories', 'x', '007'],
    ],
    [
      ['110101199003070011', '110101199003070012'],
      ['codesAsCategories', 'x', '110101199003070011'],
    ],
    [
      ['Yes', 'no', 'yes'],
      ['nearlySameValues', 'x', 'Yes', 'yes'],
    ],
  ])('%j are categories, with the reason', async (cells, said) => {
    expect(await column(cells)).toEqual({ values: cells, said: [said] });
  });
});

describe('dates keep their order', () => {
  test.each([
    [
      ['2024-12-31', '2025/1/2', '2025年3月4日'],
      [20241231, 20250102, 20250304],
    ],
    [
      ['13/02/2024', '01/03/2024'],
      [20240213, 20240301],
    ],
    [
      ['02/13/24', '01/03/99'],
      [20240213, 19990103],
    ],
    [
      ['5 Mar 2024', 'March 6, 2024', '07-Mar-24'],
      [20240305, 20240306, 20240307],
    ],
    [
      ['2024-03-05T14:30:05Z', '2024-03-05 12:01 AM'],
      [20240305.143005, 20240305.0001],
    ],
  ])('%j', async (cells, values) => {
    expect(await column(cells)).toEqual({
      values,
      said: [['datesAsNumbers', 'x', cells[0], values[0]]],
    });
  });

  test('an order that could be either is reported, and can be chosen', async () => {
    const cells = ['01/02/2024', '03/04/2024'];
    expect((await column(cells)).said).toEqual([['dateOrderGuessed', 'x', cells[0], 20240102]]);
    expect((await column(cells, { dateOrder: 'day-first' })).values).toEqual([20240201, 20240403]);
  });

  test.each([[['2023-02-30', '2023-13-01']], [['0-10', '10-30']]])(
    '%j are not dates',
    async (cells) => {
      expect((await column(cells)).values).toEqual(cells);
    },
  );
});

describe('missing markers', () => {
  test('among numbers they are missing, and counted', async () => {
    const { values, said } = await column(['2', '?', 'NA', ' ', 'None', '9.5']);
    expect(values).toEqual([2, ...Array(4).fill(Number.NaN), 9.5]);
    expect(said).toEqual([['markersAreMissing', 'x', ['?', 'NA', 'None'], 3]]);
  });

  test('None and NA are categories, unless the table’s numbers use NA too', async () => {
    const cells = ['None', 'NA', 'EU'];
    expect(await column(cells)).toEqual({ values: cells, said: [['markerIsCategory', 'x', 'NA']] });
    expect((await column(cells, { beside: ['1', 'NA', 'None'] })).values).toEqual([
      'None',
      null,
      'EU',
    ]);
  });

  test('a dash is missing, except beside a plus', async () => {
    expect((await column(['red', '-', 'blue'])).values).toEqual(['red', null, 'blue']);
    expect(await column(['+', '-', '++'])).toEqual({ values: ['+', '-', '++'], said: [] });
  });

  test('the user’s markers replace the usual ones, and can be numbers', async () => {
    expect((await column(['?', 'c', 'b'], { missingMarkers: ['c'] })).values).toEqual([
      '?',
      null,
      'b',
    ]);
    expect(await column(['-999', '-999.0', '3'], { missingMarkers: ['-999'] })).toEqual({
      values: [Number.NaN, Number.NaN, 3],
      said: [['markersAreMissing', 'x', ['-999'], 2]],
    });
  });
});

test('an edit changes one cell, retypes its column, and leaves the others alone', async () => {
  const table = await read('x,y\n1.50,a\noops,b\n');
  const edited = applyEdits(table, [
    { row: 1, column: 'x', text: 'no' },
    { row: 1, column: 'x', text: ' 2 ' },
  ]);
  expect([table, edited].map(({ columns }) => columns[0].type)).toEqual(['categorical', 'numeric']);
  expect([0, 1].map((row) => cellText(edited, row, 'x'))).toEqual(['1.50', '2']);
  expect(edited.columns[1]).toBe(table.columns[1]);
});
