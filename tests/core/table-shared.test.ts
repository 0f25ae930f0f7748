import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { train } from '../../web/core/index.ts';
import { prepare, readTable } from '../../web/core/table/index.ts';
import { splitRows } from '../../web/core/table/read/split.ts';
import { describeShared } from '../support/describe-shared.ts';
import { flat, gridOf, read, refusalOf } from '../support/read.ts';
import { sharedFiles, sharedJson, sharedPath, sharedText } from '../support/shared.ts';

const file = (folder, start) => {
  const name = sharedFiles(folder).find((each) => each.startsWith(start));
  return read(new Uint8Array(readFileSync(sharedPath(folder, name))));
};
const trainedOn = ({
  schema: { conventions, headings, padded, ...schema },
  features,
  target,
  rows,
}) => ({
  schema,
  features,
  target,
  rows,
});

describeShared('one table in many forms', () => {
  test.each(sharedFiles('forms').filter((name) => name.startsWith('f')))('%s', async (name) => {
    const base = prepare(await file('forms', 'base.csv'));
    expect(trainedOn(prepare(await file('forms', name)))).toEqual(trainedOn(base));
  });

  test.each([
    ['a01', ['noHeader', 1]],
    ['a03', ['decimalGuessed', 'amount', '1,250', 1250]],
    ['a06', ['columnRenamed', '密度', '密度 (2)']],
    ['a07', ['encodingGuessed', 'big5', ['紋理', '色澤', '根蒂', '觸感']]],
    ['a08', ['encodingGuessed', 'windows-1252', ['Größe', 'Qualität']]],
    ['a10', ['totalsSkipped', 1, 19, '合计']],
    ['a12', ['sheetChosen', '训练集', ['验证集']]],
  ])('%s is read, with its message', async (name, said) => {
    expect(prepare(await file('forms/ambiguous', name)).notices.map(flat)).toContainEqual(said);
  });

  test.each([
    ['a02', ['tooManyFields', 2, 9, 7]],
    ['a04', ['tooFewFields', 5, 6, 7]],
    ['a05', ['oneColumn', '纹理']],
    ['a09', ['damagedText']],
    ['a11', ['unclosedQuote', 4]],
  ])('%s is refused', async (name, refusal) => {
    expect(await refusalOf(async () => prepare(await file('forms/ambiguous', name)))).toEqual(
      refusal,
    );
  });
});

describeShared('csv-spectrum, but for line ends, which become LF', () => {
  const folder = 'csv-suites/csv-spectrum';
  test.each(sharedFiles(folder, 'csvs'))('%s', (name) => {
    const text = `${sharedText(folder, 'csvs', name).replaceAll('\r\n', '\n').trimEnd()}\n`;
    const [{ rows }] = splitRows([{ text, done: 1 }], { separator: ',', quoteChar: '"' });
    const records = sharedJson(folder, 'json', name.replace('.csv', '.json'));
    const expected = [Object.keys(records[0]), ...records.map(Object.values)];
    expect(rows.map(({ fields }) => fields)).toEqual(
      expected.map((row) => row.map((cell) => cell.replaceAll('\r\n', '\n'))),
    );
  });
});

describeShared('the samples', () => {
  const textbook = [
    'watermelon-2.0',
    'watermelon-2.0a',
    'watermelon-3.0',
    'watermelon-3.0a',
    'play-tennis',
    'loan',
    'restaurant',
    'han-employees',
    'tan-xyz',
    'tan-abc',
  ];
  test.each([
    ...textbook.map((id) => [id, 'data/textbook', `${id}.csv`]),
    ['iris', 'data/public', 'iris'],
    ['titanic', 'data/public', 'titanic-train'],
  ])('%s has the reference’s cells', async (id, folder, name) => {
    expect(gridOf(await readTable({ kind: 'sample', id }))).toEqual(
      gridOf(await file(folder, name)),
    );
  });
});

describeShared('real files', () => {
  const trained = async (start, settings = {}) => {
    const name = sharedFiles('files').find((each) => each.startsWith(start));
    const tree = await train(readFileSync(sharedPath('files', name)), settings);
    return { rows: tree.scores.train.rows, text: (await tree.export('text')).content };
  };

  test.each([
    ['r07', 20, 'years <= 7.5'],
    ['r08', 6, 'wren'],
    ['r09', 20, 'Q2 <= 3.5'],
    ['r12', 8, 'normal'],
    ['r13', 6, 'Column 1'],
    ['r15', 6, 'LIMIT'],
    ['r17', 6, 'tea'],
    ['r18', 6, 'day <= 2024-02'],
    ['r23', 10, '25', { features: ['3、每次锻炼多少分钟'] }],
    ['r25', 300, 'Temp °C'],
    ['r26', 12, '8.25'],
    ['r27', 12, 'day <= 2024-03'],
    ['r28', 12, 'at <= 11:59:59'],
    ['r29', 12, '0.275'],
    ['r30', 231, '账期天数'],
    ['r31', 231, '账期天数'],
    ['r32', 231, '账期天数'],
  ])('%s', async (name, rows, said, settings) => {
    const tree = await trained(name, settings);
    expect(tree.rows).toBe(rows);
    expect(tree.text.replaceAll('≤', '<=')).toContain(said);
  });
});
