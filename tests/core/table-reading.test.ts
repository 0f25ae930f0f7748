import { describe, expect, test } from 'vitest';
import { bareTable } from '../../web/core/document/bare.ts';
import { readToPredict } from '../../web/core/predict/index.ts';
import { cellText, limits, readTable } from '../../web/core/table/index.ts';
import { flat, gridOf, read, refusalOf, workbook } from '../support/read.ts';

const GRID = [
  ['sky', 'wind', 'sail'],
  ['clear', '1.50', 'yes'],
  ['grey', '12', 'no'],
  ['clear', '-3.25', 'no'],
  ['grey', '0.5', 'yes'],
];
const lines = (write, end = '\n') => GRID.map(write).join(end) + end;
const joined = (separator, end = '\n') => lines((cells) => cells.join(separator), end);
const CSV = joined(',');
const [HEADER, ...ROWS] = CSV.trim().split('\n');
const utf8 = (text) => new TextEncoder().encode(text);

describe('a table as people save it gives the clean table', () => {
  test.each([
    ['tabs and CRLF', joined('\t', '\r\n')],
    ['semicolons', joined(';')],
    ['CR alone', joined(',', '\r')],
    ['full-width commas, and one narrow', joined('，').replace('grey，', 'grey,')],
    ['a space after each comma', joined(', ')],
    ['quotes after comma and space', lines((cells) => cells.map((cell) => `"${cell}"`).join(', '))],
    ['single quotes', lines((cells) => cells.map((cell) => `'${cell}'`).join(','))],
    ['ragged blanks', lines(([a, b, c]) => `  ${a}\u3000${b} \u00a0 ${c} `)],
    [
      'Markdown',
      `\`\`\`\n${lines((cells, at) => `| ${cells.join(' | ')} |${at ? '' : '\n|-|--:|:-:|'}`)}\`\`\``,
    ],
    [
      'a database client',
      lines((cells, at) => `| ${cells.join(' | ')} |${at % 4 ? '' : '\n+---+---+---+'}`),
    ],
    [
      'Markdown in a quotation, with emphasis',
      lines((cells, at) => `> | ${cells.join(' | ')} |${at ? '' : '\n> |--|--|--|'}`)
        .replace('yes', '**yes**')
        .replace('grey', '`grey`'),
    ],
    [
      'a box drawn in lines',
      `┌──┬──┬──┐\n${lines((cells) => `│ ${cells.join(' │ ')} │`)}└──┴──┴──┘`,
    ],
    ['a tab beside each comma', joined('\t,')],
    ['cells as text formulas', lines((cells) => cells.map((cell) => `="${cell}"`).join(','))],
    ['each line in one quoted cell', lines((cells) => `"${cells.join(',')}"`)],
    ['each line before a spreadsheet’s empty cells', joined(',', ';;\n')],
    [
      'each line in a workbook’s first column',
      workbook({ a: GRID.map((cells) => [cells.join(';')]) }),
    ],
    ['blank rows', `\n${CSV.replaceAll('no\n', 'no\n,,\n\n')}`],
    ['trailing separators', joined(',', ',,\n')],
    ['trailing separators under the header only', `${HEADER}\n${ROWS.join(',\n')},`],
    ['Excel’s separator hint', `sep=:\n${joined(':')}`],
    ['invisible characters', CSV.replace('grey', '\u200bgrey\u00a0')],
    ['a byte-order mark', utf8(`\ufeff${CSV}`)],
    [
      'ARFF',
      `% boats\n@relation r\n@attribute 'sky' {clear,grey}\n@attribute wind real\n@attribute sail {yes,no}\n@data\n${ROWS.join(' % a row\n').replace('grey', "'grey'")}`,
    ],
    ['a workbook', workbook({ empty: [], boats: GRID })],
  ])('%s', async (_, input) => {
    const table = await read(input);
    expect(gridOf(table)).toEqual(GRID);
    expect(table.notices).toEqual([]);
  });

  test.each([
    [`Boats\n\n${CSV}`, ['titleSkipped', 1, 'Boats', 3]],
    [`Boats,,\nExported:,today,\n${CSV}`, ['titleSkipped', 2, 'Boats', 3]],
    [`# boats, winds, skies, sails\n${CSV}`, ['titleSkipped', 1, '# boats', 2]],
    [`${CSV}Total,10.75,\n`, ['totalsSkipped', 1, 6, 'Total']],
    [[HEADER, ...ROWS.toSpliced(2, 0, '小计,,2')].join('\n'), ['totalsSkipped', 1, 4, '小计']],
    [`${CSV}Total,10.75,—\n`, ['footerSkipped', 6, 'Total']],
    [[HEADER, ...ROWS.toSpliced(2, 0, '...,...,...')].join('\n'), ['ellipsesSkipped', 1, 4]],
    [[HEADER, '---,----,----', ...ROWS].join('\n'), ['rulesSkipped', 1, 2]],
    [[HEADER, ',m/s,', ...ROWS].join('\n'), ['secondHeaderRow', 2, 'm/s']],
    [['weather,,sail', 'sky,wind,', ...ROWS].join('\n'), ['secondHeaderRow', 2, 'sky']],
    [`${CSV}\nSource: the harbour log\n`, ['footerSkipped', 7, 'Source: the harbour log']],
    [[HEADER, ...ROWS.toSpliced(2, 0, HEADER)].join('\n'), ['repeatedHeaders', 1, 4]],
    [[HEADER, ...ROWS.toSpliced(1, 0, '# checked')].join('\n'), ['commentsSkipped', 1, 3]],
    [
      new Uint8Array(Buffer.from(`\ufeff${CSV}`, 'utf16le')),
      ['encodingGuessed', 'utf-16le', GRID[0]],
    ],
  ])('and says what it passed over or guessed (%#)', async (input, said) => {
    const table = await read(input);
    expect(gridOf(table)).toEqual(GRID);
    expect(table.notices.map(flat)).toEqual([said]);
  });
});

describe('cells stay whole', () => {
  test.each([
    ['a,b\n"x, ""y""\nz",1\n', ['x, "y"\nz', '1']],
    ['a,b\n15" screen,1\n', ['15" screen', '1']],
    ['a,b\n好，很好,1\n', ['好，很好', '1']],
    ['| a | b |\n|---|---|\n| x \\| y | 1 |\n', ['x | y', '1']],
    ['home town   size\nNew York    12\nOslo        3\n', ['Oslo', '3']],
    ['grade,score\ngood,1\npoor,2\naverage,3\n', ['average', '3']],
    ['k,x,y\nA:1,1,p\nA:2,2,q\nA:3,,\n', ['A:3', '', '']],
  ])('%j', async (text, last) => {
    expect(gridOf(await read(text)).at(-1)).toEqual(last);
  });

  test('across the pieces that a large file is read in', async () => {
    const rows = Array.from({ length: 12_000 }, (_, row) => `${row},"西瓜\r\n${row % 7}",好`);
    const table = await read(utf8(`n,name,class\r\n${rows.join('\r\n')}`));
    expect(gridOf(table).slice(1)).toEqual(
      rows.map((_, row) => [`${row}`, `西瓜\n${row % 7}`, '好']),
    );
  });
});

describe('rows that only look like asides', () => {
  test('a label that is one of its column’s values is no total, wherever it stands', async () => {
    const table = await read('loss,x,y\nTotal,,1\nPartial,2,0\nTotal,3,1\nPartial,4,0\nTotal,,1\n');
    expect([table.rowCount, table.notices]).toEqual([5, []]);
  });

  test.each([
    ['--,--\n1,2\n3,4', 2, '--'],
    ['Partial,2\nTotal,\nPartial,4', 3, 'Total'],
    ['u,2\nv,4\nTotal,', 4, 'Total'],
    ['u,2\nv,4\nTotal,6', 4, 'Total'],
    ['u,2\nv,4\nNote: w,', 4, 'Note: w'],
  ])('prediction keeps each full row of %j, and says so', async (rows, line, label) => {
    const table = await readToPredict({ kind: 'text', name: '', text: `a,b\n${rows}` });
    expect(table.rowCount).toBe(3);
    expect(table.notices.map(flat)).toEqual([['asidesKept', 1, line, label]]);
  });
});

test('a margin and a fence are taken off a long text to its end', async () => {
  const table = await read(`\`\`\`\n> k,y\n${'> u,1\n> v,2\n'.repeat(20_000)}\`\`\``);
  expect([table.rowCount, table.columns[0].cells.words]).toEqual([40_000, ['u', 'v']]);
});

describe('the header', () => {
  test('is known to be absent when the first row is like the rest, unless the user says otherwise', async () => {
    const table = await read(ROWS.join('\n'));
    expect(gridOf(table)).toEqual([['Column 1', 'Column 2', 'Column 3'], ...GRID.slice(1)]);
    expect(table.notices.map(flat)).toEqual([['noHeader', 1]]);
    expect(gridOf(await read(ROWS.join('\n'), { header: true }))).toEqual(GRID.slice(1));
  });

  test.each(['0,1,2', '2019,2024,class'])('can be numbers: %s', async (header) => {
    const last = header.endsWith('2') ? '1' : 'a';
    const table = await read(`${header}\n5,7,${last}\n6,2,${last}\n`);
    expect(gridOf(table)[0]).toEqual(header.split(','));
  });

  test('is not shifted by R’s row names', async () => {
    const table = await read(
      lines((cells, at) => [...(at ? [`"${at}"`] : []), ...cells].join(' ')),
    );
    expect(gridOf(table)).toEqual(GRID.map((cells, at) => [at ? `${at}` : 'index', ...cells]));
  });

  test('gives every column a name of its own', async () => {
    const table = await read('a,a,,a (2),__proto__\n1,2,3,4,5\n');
    expect(gridOf(table)[0]).toEqual(['a', 'a (3)', 'Column 3', 'a (2)', '__proto__']);
    expect(table.notices.map(flat)).toEqual([
      ['columnRenamed', 'a', 'a (3)'],
      ['columnUnnamed', 3, 'Column 3'],
    ]);
  });
});

describe('encodings', () => {
  const MELONS = [
    ['颜色', '好瓜'],
    ['青绿', '是'],
    ['乌黑', '否'],
  ];
  const GBK = new Uint8Array(
    Buffer.from('d1d5c9ab2cbac3b9cf0ac7e0c2cc2ccac70acedabada2cb7f10a', 'hex'),
  );

  test('a GBK table is recognised, and the guess reported', async () => {
    const rows = Array.from({ length: 8 }, () => [...GBK.subarray(10)]).flat();
    const table = await read(Uint8Array.of(...GBK, ...rows));
    expect(gridOf(table).slice(0, 3)).toEqual(MELONS);
    expect(table.notices.map(flat)).toEqual([['encodingGuessed', 'gb18030', MELONS[0]]]);
  });

  test('GBK is not taken for Korean', async () => {
    // 地区,套餐,是否流失 / 华北,基础版,否 / 华东,畅享版,是
    const header = 'b5d8c7f82cccd7b2cd2ccac7b7f1c1f7caa70a';
    const rows = 'bbaab1b12cbbf9b4a1b0e62cb7f10abbaab6ab2cb3a9cfedb0e62ccac70a'.repeat(10);
    const table = await read(new Uint8Array(Buffer.from(header + rows, 'hex')));
    expect(gridOf(table)[1]).toEqual(['华北', '基础版', '否']);
  });

  test('a table too short to judge is read right once its encoding is chosen', async () => {
    expect(gridOf(await read(GBK, { encoding: 'gb18030' }))).toEqual(MELONS);
  });

  test('a lone accent after a long ASCII head is UTF-8', async () => {
    const table = await read(utf8(`a,b\n${'the cat and the dog,2\n'.repeat(2000)}café,1\n`));
    expect(cellText(table, 2000, 'a')).toBe('café');
  });

  test('the guess is reported for lines that are split again', async () => {
    const quoted = lines((cells) => `"${cells.join(',')}"`);
    const table = await read(new Uint8Array(Buffer.from(`\ufeff${quoted}`, 'utf16le')));
    expect(table.notices.map(flat)).toEqual([['encodingGuessed', 'utf-16le', GRID[0]]]);
  });

  test('a chosen encoding is obeyed, and damage is named', async () => {
    expect(await refusalOf(() => read(GBK, { encoding: 'utf-8' }))).toEqual(['damagedText']);
    expect((await refusalOf(() => read(GBK, { encoding: 'morse' })))[0]).toBe('unknownEncoding');
    expect((await read('a,b\ncaf\ufffd,1\n')).notices.map(flat)).toEqual([['damagedCells', 'a']]);
  });
});

describe('workbooks', () => {
  const book = workbook({
    cover: [['Harbour log']],
    boats: GRID,
    more: [
      ['x', 'y'],
      [1, 0.25],
    ],
  });

  test('the first sheet with a table is read and named, and another can be chosen', async () => {
    expect((await read(book)).notices.map(flat)).toEqual([
      ['sheetChosen', 'boats', ['cover', 'more']],
    ]);
    expect(gridOf(await read(book, { sheet: 'more' }))).toEqual([
      ['x', 'y'],
      ['1', '0.25'],
    ]);
    expect((await refusalOf(() => read(book, { sheet: 'none' })))[0]).toBe('unknownSheet');
  });

  test('lines split again are still a workbook’s, so its other sheets are not shared', async () => {
    const boats = GRID.map((cells) => [cells.join(';')]);
    const table = await read(workbook({ boats, pay: [['secret'], [1]] }), { sheet: 'boats' });
    expect(table.reading).toMatchObject({ format: 'xlsx', sheet: 'boats' });
    expect(bareTable(table, false).source).toMatchObject({ text: joined(';').trim() });
  });

  test('a hidden sheet is passed over', async () => {
    const sheets = { old: [['x', 'y'], ...GRID], boats: GRID };
    expect((await read(workbook(sheets, { hidden: 'old' }))).reading.sheet).toBe('boats');
  });

  test('a cell merged down a column counts for each of its rows', async () => {
    const table = await read(
      workbook({ boats: GRID.with(3, ['clear', '-3.25', '']) }, { merged: 'C3:C4' }),
    );
    expect(gridOf(table)).toEqual(GRID);
    expect(table.notices.map(flat)).toEqual([['mergedCellsFilled', 1, 'C3:C4']]);
  });
});

describe('what would be misread is refused, with its line', () => {
  test.each([
    [' \n\n', ['emptyTable']],
    ['a,b\n', ['noRows']],
    ['a,b,c\n1,2,x\n\n3,y\n4,5,z\n', ['tooFewFields', 4, 2, 3]],
    ['a,b,c\n1,2,x\n3,4\n', ['tooFewFields', 3, 2, 3]],
    ['a b c\n1 2 x\n3 y\n4 5 z\n', ['tooFewFields', 3, 2, 3]],
    ['|a|b|c|\n|-|-|-|\n|1|2|x|\n|3|y|\n', ['tooFewFields', 4, 2, 3]],
    ['id,kg,class\n1,0,5,x\n2,1,5,y\n', ['tooManyFields', 2, 4, 3]],
    ['a,b\n"two\nlines",1\n2,3,4\n', ['tooManyFields', 4, 3, 2]],
    ['a,b\n1,x\n"2,y\n3,z\n', ['unclosedQuote', 3]],
    ['a,b\n1,x\n"2,y\n"3",z\n', ['unclosedQuote', 3]],
    ['a,b\n1,\0\n', ['notText', 2]],
    ['[{"a": 1}]', ['otherFormat', 'JSON']],
    ["['a', 'b'],\n['c', 'd'],\n", ['otherFormat', 'Python']],
    ['@relation r\n', ['brokenArff']],
    ['??,???\n??,1\n', ['damagedText']],
    [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), ['oldWorkbook']],
    [workbook({ a: GRID }).subarray(0, 300), ['brokenWorkbook']],
  ])('refusal %#', async (input, refusal) => {
    expect(await refusalOf(() => read(input))).toEqual(refusal);
  });

  test('but tabs trimmed from the end of a row are put back, with a notice', async () => {
    const table = await read('a\tb\tc\n1\t2\tx\n3\t4\n5\t6\ty\n');
    expect(gridOf(table)[2]).toEqual(['3', '4', '']);
    expect(table.notices.map(flat)).toEqual([['shortRowsPadded', 1, 3]]);
  });
});

describe('large tables', () => {
  test.each(
    [
      ['tooManyColumns', `${'a,'.repeat(limits.columns)}a\n`],
      ['tooManyRows', `a,b\n${'1,2\n'.repeat(2.1 * limits.rows)}`],
      ['lineTooLong', 'a'.repeat(2 * limits.rowLength)],
    ].map(([code, text]) => ({ code, text })),
  )('$code', async ({ code, text }) => {
    expect((await refusalOf(() => read(text)))[0]).toBe(code);
  });

  test('reading reports its progress and can be cancelled', async () => {
    const source = {
      kind: 'text',
      name: '',
      text: `a,b\n${`1.5,${'x'.repeat(995)}\n`.repeat(8000)}`,
    } as const;
    const controller = new AbortController();
    const shares = [];
    const onProgress = (done) => shares.push(done) === 2 && controller.abort();
    await expect(readTable(source, {}, { signal: controller.signal, onProgress })).rejects.toThrow(
      /abort/,
    );
    expect(shares).toHaveLength(2);
    expect(shares[0] < shares[1] && shares[1] < 1).toBe(true);
  });
});
