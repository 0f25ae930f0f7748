import xlsx from '@e965/xlsx/dist/xlsx.mini.min';
import { gzipSync, strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { prepare, readTable } from '../../web/core/table/index.ts';
import { takenApart } from '../../web/core/table/read/archive.ts';
import { decoded } from '../../web/core/table/read/decode.ts';
import { firstLineByEncoding } from '../../web/core/table/read/encoding.ts';
import { randomSource } from '../support/random.ts';
import { flat, gridOf, read, refusalOf, workbook } from '../support/read.ts';

const hex = (digits) => new Uint8Array(Buffer.from(digits, 'hex'));
const readIn = (locale, bytes, options = {}) =>
  readTable({ kind: 'file', name: '', blob: new Blob([bytes]), locale }, options);

describe('encodings', () => {
  // 密度,含糖率,好瓜 over numbers, which is too little to tell GBK by.
  const SHORT = hex('c3dcb6c82cbaacccc7c2ca2cbac3b9cf0a312c322c310a');

  test.each(['zh', 'zh-CN', 'zh-SG'])('a reader in %s gets GBK right', async (locale) => {
    expect(gridOf(await readIn(locale, SHORT))[0]).toEqual(['密度', '含糖率', '好瓜']);
  });

  test.each(['en-US', 'zh-CN', 'zh-TW', 'ja', 'ru'])('UTF-8 is UTF-8 in %s', async (locale) => {
    for (const name of ['Temp °C', 'é', '好', '£']) {
      const table = await readIn(locale, strToU8(`${name},y\n1,the quick\n2,another thing\n`));
      expect([table.columns[0].name, table.notices]).toEqual([name, []]);
    }
  });

  test('Windows-1252 has its euro and its quotation marks', async () => {
    expect(gridOf(await readIn('en-US', hex('707269636520802c790a312c697492730a')))).toEqual([
      ['price €', 'y'],
      ['1', 'it’s'],
    ]);
  });

  test('work of the first edition is read alike in every country', async () => {
    const german = new Uint8Array(Buffer.from('Größe,Qualität\n1,gut\n2,mäßig\n', 'latin1'));
    for (const locale of ['en-US', 'zh-CN', 'ja']) {
      expect(gridOf(await readIn(locale, german, { edition: 1 }))[0]).toEqual([
        'Größe',
        'Qualität',
      ]);
    }
  });

  test('the header is shown in each encoding that can read it', () => {
    const lines = firstLineByEncoding(SHORT);
    expect(lines).toContainEqual({ encoding: 'gb18030', text: '密度,含糖率,好瓜' });
    expect(lines.map(({ encoding }) => encoding)).not.toContain('utf-8');
  });

  test('a saved tree is never guessed at', async () => {
    const saved = '{"target": "Temp °C"}';
    expect(await decoded(strToU8(saved))).toBe(saved);
    expect(await decoded(Buffer.from(`\ufeff${saved}`, 'utf16le'))).toBe(saved);
  });
});

describe('other kinds of file are refused by their kind', () => {
  test.each([
    [
      hex(`89504e470d0a1a0a0000000d49484452${'00'.repeat(17)}0000000049444154`),
      ['otherFile', 'png'],
    ],
    [hex('ffd8ffe000104a46494600'), ['otherFile', 'jpg']],
    [strToU8('SQLite format 3\0'), ['otherFile', 'sqlite']],
    [gzipSync(strToU8('a,b\n1,2\n')), ['packedFile', 'gz']],
    [zipSync({ 'table.csv': strToU8('a,b\n1,2\n') }), ['brokenWorkbook']],
  ])('%#', async (bytes, refusal) => {
    expect(await refusalOf(() => read(bytes))).toEqual(refusal);
  });

  test.each(['BMI', 'ID3', 'GIF'])('but a table may begin with %s', async (name) => {
    expect((await read(strToU8(`${name},y\n1,a\n`))).columns[0].name).toBe(name);
  });
});

describe('ARFF', () => {
  const arff = (attributes, ...rows) =>
    ['@RELATION r', ...attributes.map((each) => `@attribute ${each}`), '@data', ...rows].join('\n');
  const rowsOf = async (...parts) => gridOf(await read(arff(...parts))).slice(1);
  const TWO = ["a {x,\n 'y z'} % a comment", 'b numeric'];

  test.each([
    ['x 1', ['x', '1']],
    ["'y z'\t, 2.5, % a comment", ['y z', '2.5']],
    ['y z,1', ['y z', '1']],
    ['x,', ['x', '']],
    ['{1 3}', ['x', '3']],
    ["{0 'y z'}", ['y z', '0']],
    ['{}', ['x', '0']],
    ['x,1,{2.5}', ['x', '1', '2.5']],
    ['{1 3}, {4}', ['x', '3', '4']],
  ])('%s', async (line, row) => {
    expect(await rowsOf(TWO, line)).toEqual([row]);
  });

  test('escapes are undone, and nothing is taken for a total or a repeated header', async () => {
    const rows = await rowsOf(['s string', 'n real'], "'it\\'s 5\\% a\\tb',1", 's,2', 'Total,3');
    expect(rows.map(([text]) => text)).toEqual(["it's 5% a\tb", 's', 'Total']);
  });

  test('a quoted question mark is a value, and a bare one is missing', async () => {
    const table = await read(arff(["a {x,'?'}", 'y {p,q}'], "'?',p", '?,q', 'x,q', 'x,p'));
    const { schema, features } = prepare(table);
    expect([schema.features[0].levels, [...features[0]]]).toEqual([
      ['?', 'x'],
      [0, -1, 1, 1],
    ]);
  });

  test.each([
    ['', '2024-02-01T09:30:05', '2024-02-01 09:30:05'],
    ['"dd/MM/yyyy"', '01/02/2024', '2024-02-01'],
    ['MM/dd/yy', '1/2/98', '1998-01-02'],
    ['yyyyMMddHHmm', '202402010930', '2024-02-01 09:30:00'],
    [`"d MMM yyyy 'at' h:mm a"`, '"1 Feb 2024 at 12:05 AM"', '2024-02-01 00:05:00'],
    ['yyyy-MM', '2024-02', '2024-02-01'],
    ['HH:mm', '9:30', '09:30:00'],
  ])('a date declared as %s', async (format, written, date) => {
    const table = await read(arff([`d date ${format}`, 'y {p}'], `${written},p`));
    expect(gridOf(table)[1][0]).toBe(date);
    expect(prepare(table).schema.features[0].date).toBe(true);
  });

  test('weights are a column, which a feature’s name does not displace', async () => {
    const table = await read(arff(['weight real', 'y {p,q}'], '7,p', '8,q,{3}', '8,p'));
    const { schema, weights, notices } = prepare(table);
    expect([schema.target, schema.features[0].name, [...weights]]).toEqual([
      'y',
      'weight',
      [1, 3, 1],
    ]);
    expect(notices.map(flat)).toContainEqual(['weightsFromFile', 'weight (2)']);
  });

  test('Weka’s conventions take the last attribute', async () => {
    const table = await read(arff(['outcome {a,b}', 'y {p,q}'], 'a,p', 'a,q', 'b,q'));
    expect(prepare(table).schema.target).toBe('outcome');
    expect(prepare(table, { like: 'weka' }).schema.target).toBe('y');
  });

  test('a value that was not declared is reported', async () => {
    const { notices } = await read(arff(TWO, 'x,1', 'w,2'));
    expect(notices.map(flat)).toEqual([['undeclaredValue', 7, 'a', 'w']]);
  });

  test.each([
    ['x', ['tooFewFields', 6, 1, 2]],
    ['x 1 2', ['tooManyFields', 6, 3, 2]],
    ['{2 1}', ['badSparseRow', 6]],
    ["'x,1", ['unclosedQuote', 6]],
  ])('%s is refused', async (line, refusal) => {
    expect(await refusalOf(() => read(arff(TWO, line)))).toEqual(refusal);
  });
});

describe('workbooks', () => {
  const ROWS = [
    ['x', 'y'],
    [0.5, 'a'],
    [2, 'b'],
  ];
  const SHEET = 'xl/worksheets/sheet1.xml';
  /** The plain workbook, with some of its parts rewritten or added. */
  function altered(changes) {
    const parts = unzipSync(workbook({ s: ROWS }));
    for (const [name, change] of Object.entries(changes)) {
      parts[name] = strToU8(change(parts[name] && strFromU8(parts[name])));
    }
    return zipSync(parts);
  }
  const formatted = (format, value, more = {}) =>
    altered({
      [SHEET]: (xml) => xml.replace('<c r="A2"><v>0.5', `<c r="A2" s="1"><v>${value}`),
      'xl/styles.xml': () =>
        `<styleSheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><numFmts><numFmt numFmtId="164" formatCode="${format}"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="${Number(format) || 164}"/></cellXfs></styleSheet>`,
      ...more,
    });

  test.each([
    ['yyyymmdd', 45_356, '2024-03-05'],
    ['d-mmm', 45_356.5, '2024-03-05 12:00:00'],
    ['mmmm', 45_356, '2024-03-05'],
    ['h:mm AM/PM', 0.604_166_666_666_7, '14:30:00'],
    ['h:mm', 45_356.5, '2024-03-05 12:00:00'],
    ['[h]:mm:ss', 1.5, '36:00:00'],
    ['mm:ss', 205 / 86_400, '00:03:25'],
    ['0.0&quot; days&quot;', 3, '3'],
    ['[Red]0%', 0.31, '0.31'],
    // Built into Chinese editions of Excel: 2024年3月5日, and 12时00分.
    ['31', 45_356, '2024-03-05'],
    ['32', 0.5, '12:00:00'],
  ])('a cell formatted %s', async (format, value, text) => {
    expect(gridOf(await read(formatted(format, value)))[1][0]).toBe(text);
  });

  test.each(['1', 'true'])('dates from 1904, marked %s', async (mark) => {
    const book = formatted('14', 43_894, {
      'xl/workbook.xml': (xml) =>
        xml.replace('<sheets>', `<workbookPr date1904="${mark}"/><sheets>`),
    });
    expect(gridOf(await read(book))[1][0]).toBe('2024-03-05');
  });

  const ending = (rows) => (xml) => xml.replace('</sheetData>', `${rows}</sheetData>`);
  const styled = Array.from({ length: 50_000 }, (_, at) => `<row r="${at + 4}"><c s="1"/></row>`);

  test.each([
    ['cells with no addresses', (xml) => xml.replace(/ r="\w+"/g, '')],
    ['styled empty rows', ending(styled.join(''))],
    ['a cell in the far corner', ending('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>')],
  ])('%s', async (_, change) => {
    expect(gridOf(await read(altered({ [SHEET]: change })))).toEqual(
      ROWS.map((row) => row.map(String)),
    );
  });

  test.each([
    ['t="str"><f>A1&amp;"!"</f><v>x &lt; y_x000D_\n&#128073;&#x2a6a5;</v>', 'x < y\n👉𪚥'],
    ['t="inlineStr"><is><r><t>東</t></r><r><t>京</t></r><rPh><t>とう</t></rPh></is>', '東京'],
    ['t="inlineStr">\n <is>\n  <t><![CDATA[a<b]]></t>\n </is>\n', 'a<b'],
    ['t="d"><v>2024-03-05T10:00:00.000Z</v>', '2024-03-05 10:00:00'],
    ['t="e"><f>1/0</f><v>#DIV/0!</v>', '#DIV/0!'],
    ['t="n"><v>1.0999999999999999E-2</v>', '0.011'],
    ['t="n"><f>B2</f><v/>', ''],
  ])('a cell of %s', async (cell, text) => {
    const book = altered({ [SHEET]: (xml) => xml.replace('><v>0.5</v>', () => ` ${cell}`) });
    expect(gridOf(await read(book))[1]).toEqual([text, 'a']);
  });

  test('tags may have a prefix', async () => {
    const prefixed = (xml) => xml.replace(/<(\/?)/g, '<$1x:').replace('xmlns', 'xmlns:x');
    expect(gridOf(await read(altered({ [SHEET]: prefixed })))[2]).toEqual(['2', 'b']);
  });

  test.each([
    ['cut short', (xml) => xml.slice(0, -50)],
    ['with a string that is not there', (xml) => xml.replace('><v>2<', ' t="s"><v>2<')],
  ])('a sheet %s is refused', async (_, change) => {
    expect(await refusalOf(() => read(altered({ [SHEET]: change })))).toEqual(['brokenWorkbook']);
  });

  test.each([true, false])('cells are those that SheetJS wrote; shared: %s', async (bookSST) => {
    const { pick, bell, between } = randomSource(1);
    const texts = ['a & b', '<i>', '"q"', "it's", '青绿', '🍉', 'two\nlines', 'x_y'];
    const cell = () => pick([bell() * 1e3, between(-9, 9), pick(texts), true, false, undefined]);
    const names = Array.from({ length: 30 }, (_, at) => `name ${at}`);
    const rows = Array.from({ length: 60 }, (_, row) => names.map((_, at) => (at ? cell() : row)));
    const book = xlsx.utils.book_new(xlsx.utils.aoa_to_sheet([['Notes']]), 'cover');
    xlsx.utils.book_append_sheet(book, xlsx.utils.aoa_to_sheet([names, ...rows]), 'rows');
    const bytes = new Uint8Array(xlsx.write(book, { type: 'array', bookType: 'xlsx', bookSST }));
    const text = (value) => String(value ?? '').replace(/^(true|false)$/, (it) => it.toUpperCase());
    const table = await read(bytes, { headerLine: 1, firstLine: 2, skipLast: 0 });
    expect(gridOf(table)).toEqual([names, ...rows.map((row) => row.map(text))]);
  });

  test('styled empty rows are not handed to the parser', () => {
    const { worksheets } = takenApart(altered({ [SHEET]: ending(styled.join('')) }));
    expect(worksheets[0].length).toBeLessThan(3000);
  });

  test('one that inflates past the limit is refused', async () => {
    const bomb = zipSync({ 'xl/a.xml': new Uint8Array(2e6) });
    expect(await refusalOf(() => takenApart(bomb, 1e6))).toEqual(['workbookTooLarge', 1]);
  });
});
