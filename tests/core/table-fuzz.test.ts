import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsFrom, textAt } from '../../web/core/table/cells.ts';
import { applySchema, prepare, tableOf, tableText } from '../../web/core/table/index.ts';
import { languages } from '../../web/core/text/index.ts';
import { say, UserError } from '../../web/core/text/notice.ts';
import { gridOf, read, workbook } from '../support/read.ts';

const runs = (numRuns) => ({ seed: 20, numRuns });

test('a number keeps its nearest double and, up to 15 digits or in shortest form, its text', () => {
  const written = fc.oneof(
    fc.stringMatching(/^-?\d{1,9}([.,]\d{0,6})?$/),
    fc.double({ noNaN: true }).map(String),
  );
  fc.assert(
    fc.property(fc.array(written, { maxLength: 4 }), (texts) => {
      const cells = cellsFrom(texts.length, (row) => texts[row]);
      texts.forEach((text, row) => {
        expect(textAt(cells, row)).toBe(text);
        if (cells.codes[row] < 0) expect(cells.numbers[row]).toBe(Number(text.replace(',', '.')));
      });
    }),
    runs(1000),
  );
});

const PIECES = [
  ...',;\t|"\'\n\r #%-.?\\，0123abé西',
  '1,5',
  'NA',
  'Total',
  '2024-01-02',
  '__proto__',
  '---',
];
const scrap = (maxLength) => fc.string({ unit: fc.constantFrom(...PIECES), maxLength });

test('a table written as text reads back the same', async () => {
  const rows = fc.array(
    fc.array(
      scrap(3).map((text) => text.replaceAll('\r', '')),
      { minLength: 3, maxLength: 3 },
    ),
    { minLength: 1, maxLength: 6 },
  );
  await fc.assert(
    fc.asyncProperty(rows, async (cells) => {
      const table = tableOf(
        ['a', 'b', 'c', 'y'],
        cells.map((row) => [...row, 'yes']),
      );
      const { text, reading } = tableText(table);
      expect(gridOf(await read(text, reading))).toEqual(gridOf(table));
    }),
    runs(400),
  );
});

/** Any input is either refused in words, or gives columns that prediction reproduces. */
async function expectSound(input) {
  let notices = [];
  try {
    const table = await read(input);
    const recipes = table.columns.map(({ name }, at) => ({
      kind: 'has-value',
      name: `has ${at}`,
      column: name,
    }));
    const prepared = prepare(table, {}, { recipes });
    const again = applySchema(table, prepared.schema).features;
    const kept = (values) => Array.from(prepared.rows, (row) => values[row]);
    expect(again.map(kept)).toEqual(prepared.features.map(kept));
    notices = prepared.notices;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    notices = [error.notice];
  }
  const said = Object.values(languages).flatMap((texts) => notices.map((each) => say(each, texts)));
  expect(said.join()).not.toMatch(/undefined|\[object/);
}

const utf8 = (text) => new TextEncoder().encode(text);
const SEEDS = {
  csv: utf8('名,x,d,y\n"a,b",1.5,01/02/2024,p\nNA,"2,000",13/02/2024,q\nNA,?,,p\n'),
  markdown: utf8('| c | x | y |\n|---|--:|---|\n| a | 1,5 | p |\n| a | 2 | q |\n'),
  arff: utf8(
    "@relation r\n@attribute 'c d' {a,b}\n@attribute x real\n@attribute y {0,1}\n@data\n'a',1,0\na,?,1\n",
  ),
  xlsx: workbook({
    s: [
      ['x', 'y'],
      [1.5, 'p'],
      [2, 'p'],
    ],
  }),
};

test.each(Object.keys(SEEDS))('mutated %s is read or refused', async (kind) => {
  const inserted = fc.oneof(scrap(2).map(utf8), fc.uint8Array({ maxLength: 2 }));
  const edits = fc.array(fc.tuple(fc.nat(SEEDS[kind].length), fc.nat(3), inserted), {
    maxLength: 4,
  });
  const mutate = (bytes, [at, removed, added]) => bytes.toSpliced(at, removed, ...added);
  await fc.assert(
    fc.asyncProperty(edits, (list) =>
      expectSound(Uint8Array.from(list.reduce(mutate, [...SEEDS[kind]]))),
    ),
    runs(300),
  );
});

test('any scraps of a table are read or refused', async () => {
  const rows = fc.array(fc.array(scrap(2), { minLength: 3, maxLength: 3 }), { maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(rows, fc.constantFrom(...',;\t '), (cells, mark) =>
      expectSound(cells.map((row) => row.join(mark)).join('\n')),
    ),
    runs(600),
  );
});
