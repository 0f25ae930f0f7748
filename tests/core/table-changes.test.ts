import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countHint } from '../../web/core/table/count-hints.ts';
import { spellingMerges } from '../../web/core/table/edits.ts';
import { applyEdits, applySchema, prepare, tableOf } from '../../web/core/table/index.ts';
import { formatThreshold } from '../../web/core/wording/numbers.ts';
import { flat, gridOf, read, refusalOf } from '../support/read.ts';

const columnOf = (cells, options = {}) =>
  read(`x\ty\n${cells.map((cell, at) => `${cell}\t${at % 2}`).join('\n')}`, {
    header: true,
    firstLine: 2,
    ...options,
  });
const prepared = async (cells, settings = {}) =>
  prepare(await columnOf(cells), { target: 'y', features: ['x'], ...settings });

describe('values', () => {
  test('bounds count as the numbers that they name, here and in prediction', async () => {
    const { features, notices, schema } = await prepared([
      '<1',
      '<1',
      '>=20',
      '65+',
      '≤ 0.5',
      2,
      3.5,
    ]);
    expect([...features[0]]).toEqual([1, 1, 20, 65, 0.5, 2, 3.5]);
    expect(notices.map(flat)).toEqual([['boundsAsNumbers', 'x', 5, '<1', 1]]);
    expect([...applySchema(await read('x,z\n>30,a'), schema).features[0]]).toEqual([30]);
  });

  test.each([[['0', '1', '2', '3+']], [['<=30', '31..40', '>40']], [['<5', '>=5']]])(
    '%j are categories',
    async (cells) => {
      expect((await prepared(cells)).schema.features[0].levels).toEqual(cells);
    },
  );

  test('may be in words', async () => {
    const { features } = await prepared(['Less than 1', 'over 20', '小于3', 2, 3.5]);
    expect([...features[0]]).toEqual([1, 20, 3, 2, 3.5]);
  });

  test('as categories, a bound is not its number', async () => {
    const { schema } = await prepared(['<1', 1, 2.5], { categorical: ['x'] });
    expect(schema.features[0].levels).toEqual(['<1', '1', '2.5']);
  });

  test('a form’s words for no answer are missing', async () => {
    const numbers = await prepared([40, '(跳过)', '(空)', '[not asked]', '不详', 10]);
    expect([...numbers.features[0]].filter(Number.isFinite)).toEqual([40, 10]);
    const { schema } = await prepared(['tea', '(跳过)', '(blank)', '(other)']);
    expect(schema.features[0].levels).toEqual(['tea', '(other)']);
  });

  test('times are compared in order, and a few are the names of shifts', async () => {
    const times = ['9:30', '2:05 PM', '12:10 am', '36:00', '7:00', '8:00'];
    const { features, schema } = await prepared(times);
    expect([...features[0]]).toEqual([0.093, 0.1405, 0.001, 0.36, 0.07, 0.08]);
    expect([...applySchema(await read('x,z\n14:05,a'), schema).features[0]]).toEqual([0.1405]);
    expect((await prepared(['8:00', '12:00', '8:00'])).schema.features[0].type).toBe('categorical');
    expect((await prepared([...times, '1:02:10'])).schema.features[0].type).toBe('categorical');
  });

  test.each([
    [0.093, '<=', '9:30'],
    [0.143005, '<=', '14:30:05'],
    [0.118, '<=', '11:59:59'],
    [0.118, '<', '12:00'],
    [1.2, '<=', '120:00'],
  ])('the time %d is printed beside %s as %s', (threshold, op, text) => {
    expect(formatThreshold({ threshold, op, date: true })).toBe(text);
  });

  test('a spreadsheet’s day numbers are pointed out', async () => {
    const { columns } = await read('order date,price,day\n45570,45000,3\n45571,46000,4\n');
    expect(columns.flatMap(({ notices }) => notices.map(flat))).toEqual([
      ['dayNumbers', 'order date'],
    ]);
  });

  test('truth values match however a program writes them', async () => {
    const { schema } = await prepared(['TRUE', 'FALSE', 'TRUE']);
    const { features, notices } = applySchema(await read('x,z\nTrue,a\nfalse,a\n1,b'), schema);
    expect([[...features[0]], notices]).toEqual([[0, 1, 0], []]);
  });

  test('a name is remembered as the header writes it', async () => {
    const { schema } = prepare(await read('a,b ,y\n1,5,p\n1,7,q\n'));
    expect(schema.headings).toEqual([['b', 'b ']]);
  });
});

describe('spellings of one value', () => {
  const CELLS = ['low.', 'low', 'Low', 'low', 'self-employed', 'Self employed', 'A', 'a', 'A-'];

  test('are reported, and merged into the commonest', async () => {
    const table = await columnOf(CELLS);
    expect(table.columns[0].notices.map(flat)).toEqual([['nearlySameValues', 'x', 'low.', 'low']]);
    const merged = applyEdits(table, spellingMerges(table.columns[0]));
    expect(merged.columns[0].cells.words).toEqual(['low', 'self-employed', 'A', 'a', 'A-']);
    expect(merged.columns[0].notices).toEqual([]);
  });

  test('are still known to prediction', async () => {
    const table = await columnOf(CELLS);
    const { schema } = prepare(applyEdits(table, spellingMerges(table.columns[0])));
    expect([...applySchema(await read('x,z\nlow.,a\nLOW,a'), schema).features[0]]).toEqual([0, -2]);
  });
});

test('edits give the table that making them by hand gives', () => {
  const cell = fc.constantFrom('', 'a', 'b', '1', '2.50', '?');
  const column = fc.constantFrom('p', 'q');
  const step = fc.oneof(
    fc.record({ row: fc.nat(9), column, text: cell }),
    fc.record({ addRows: fc.nat(2) }),
    fc.record({ deleteRows: fc.array(fc.nat(9), { maxLength: 2 }) }),
    fc.record({ column, merge: fc.array(cell, { maxLength: 2 }), into: cell }),
  );
  const start = fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(start, fc.array(step, { maxLength: 8 }), (first, steps) => {
      let rows = first.map((row) => [...row]);
      const edits = steps.filter((edit) => {
        const at = 'pq'.indexOf(edit.column);
        const left = rows.filter((_, row) => !edit.deleteRows?.includes(row));
        if ([edit.row, ...(edit.deleteRows ?? [])].some((row) => row >= rows.length)) return false;
        if (left.length === 0) return false;
        rows = [...left, ...Array.from({ length: edit.addRows ?? 0 }, () => ['', ''])];
        if ('row' in edit) rows[edit.row][at] = edit.text;
        for (const row of rows) if (row[at] && edit.merge?.includes(row[at])) row[at] = edit.into;
        return true;
      });
      const [edited, byHand] = [
        applyEdits(tableOf(['p', 'q'], first), edits),
        tableOf(['p', 'q'], rows),
      ];
      expect(gridOf(edited)).toEqual(gridOf(byHand));
    }),
    { seed: 14, numRuns: 1000 },
  );
});

describe('counted rows', () => {
  const COUNTED = 'shift,faulty,count\nlate,maybe,0\nday,no,90\nday,yes,10\nnight,no,20\nnight,,\n';
  const BY_CLASS = 'A,B,+,-\nT,T,5,0\nF,T,0,20\nT,F,20,3\nF,F,0,0\n';

  test('a weight is no feature or target, and a row of 0 stands for no one', async () => {
    const { schema, rows, weights } = prepare(await read(COUNTED), { weight: 'count' });
    expect([schema.classes, schema.features.map(({ levels }) => levels)]).toEqual([
      ['no', 'yes'],
      [['day', 'night']],
    ]);
    expect([[...rows], [...weights]]).toEqual([
      [1, 2, 3],
      [0, 90, 10, 20, 0],
    ]);
  });

  test('values that are counted many times recur, as they would in the rows repeated', async () => {
    const table = await read('x,kind,y,n\n1,a,3,9\n2,b,4,9\n3,c,5,9\n4,d,6,9\n');
    const { schema } = prepare(table, { weight: 'n' });
    expect([schema.features.length, schema.classes]).toEqual([2, ['3', '4', '5', '6']]);
  });

  test('class counts give a row for each row and class', async () => {
    const { table, schema, rows, weights } = prepare(await read(BY_CLASS), {
      classCounts: ['+', '-'],
    });
    expect([schema.target, schema.classes]).toEqual(['class', ['+', '-']]);
    expect(Array.from(rows, (row) => gridOf(table)[row + 1].join())).toEqual([
      'T,T,+,5',
      'F,T,-,20',
      'T,F,+,20',
      'T,F,-,3',
    ]);
    expect([...weights]).toEqual([5, 0, 0, 20, 20, 3, 0, 0]);
  });

  test.each([
    ...['-1', 'many', '', '?', '1e99'].map((text) => [
      COUNTED.replace('10', text),
      { weight: 'count' },
      ['badWeight', 'count', 3, text],
    ]),
    ['x,y,n\na,p,0\na,q,0', { weight: 'n' }, ['noWeight', 'n']],
    [COUNTED, { weight: 'count', target: 'count' }, ['weightIsTarget', 'count']],
    [BY_CLASS.replace('3', '-3'), { classCounts: ['+', '-'] }, ['badWeight', '-', 3, '-3']],
    [BY_CLASS, { classCounts: ['+'] }, ['tooFewClassCounts']],
    [BY_CLASS, { classCounts: ['+', '-'], target: 'A' }, ['targetWithClassCounts']],
    [BY_CLASS, { classCounts: ['+', '-'], weight: '+' }, ['weightWithClassCounts']],
  ])('refusal %#', async (text, settings, refusal) => {
    expect(await refusalOf(async () => prepare(await read(text), settings))).toEqual(refusal);
  });

  test.each([
    ['count,shift,faulty\n90,day,no\n10,day,yes\n20,night,no', { weight: 'count' }],
    ['x,y,w\n1.5,a,0.25\n2.5,b,0.75', { weight: 'w' }],
    ['性别,购买,人数\n男,是,3\n男,否,9\n女,是,8\n女,否,1', { weight: '人数' }],
    [BY_CLASS, { classCounts: ['+', '-'] }],
    ['height,weight,sex\n170,65,m\n160,52,f\n181,80,m', {}],
    ['sex,smokes,age,pulse\nm,y,31,70\nm,n,45,82\nf,y,28,66\nf,n,52,75', {}],
  ])('what %j looks like', async (text, hint) => {
    expect(countHint(await read(text))).toEqual(hint);
  });
});
