import { describe, expect, test } from 'vitest';
import { open, train } from '../../web/core/index.ts';
import { sampleById } from '../../web/samples/index.ts';

const ROWS = '1,a,p\n2.5,a,p\n3,b,q\n4,b,q\n7,a,q\n';
const saved = async (table, settings = {}, reading = {}) => {
  const tree = await train(table, settings, { reading });
  const { content } = await tree.export('json', { withData: true });
  return { tree, content, file: JSON.parse(content) };
};
const drawn = async (tree) => (await tree.export('text')).content;

test('counts give the books’ trees', async () => {
  const grown = async (id) => {
    const { settings, text } = sampleById(id);
    const { nodes, scores } = JSON.parse(
      (await (await train(await text(), settings)).export('json')).content,
    );
    return [nodes[0].feature, nodes[0].weight, scores.train.rows - scores.train.correct];
  };
  expect(await grown('han-employees')).toEqual(['salary', 165, 0]);
  expect(await grown('tan-xyz')).toEqual(['Z', 200, 60]);
  expect(await grown('tan-abc')).toEqual(['A', 100, 20]);
});

describe('saved work', () => {
  test('records the reading and the roles, and stays in version 1', async () => {
    const { file } = await saved(
      Buffer.from(
        `\ufeffx ;k;y\n${ROWS.replaceAll(',', ';').replaceAll('a', '1').replaceAll('b', '2+')}`,
        'utf16le',
      ),
    );
    expect(file.version).toBe(1);
    expect(file.work.reading).toEqual({ encoding: 'utf-16le', separator: ';', header: true });
    expect(file.work.settings).toEqual({
      target: 'y',
      features: ['x', 'k'],
      categorical: ['k', 'y'],
      numeric: ['x'],
    });
  });

  test.each([
    ['codes over names', `X1,X2,Y\nsize,kind,grade\n${ROWS}`],
    ['a total', `x,k,y\n${ROWS}17.5,,all\n`],
    ['a bound', `x,k,y\n${ROWS}>9,b,p\n`],
    ['a bound made numeric', 'x,y\n1,p\n2,p\n2,p\n3+,q\n', { numeric: ['x'] }],
    ['a marker', `x,k,y\n${ROWS}(skipped),b,p\n`],
    ['comments', ROWS.replaceAll('\n', '.|1\n')],
    [
      'ARFF with blanks',
      `@relation r\n@attribute x real\n@attribute k {a,b}\n@attribute y {p,q}\n@data\n${ROWS.replaceAll(',', ' ')}`,
    ],
    ['class counts', 'k,yes,no\na,3,0\nb,1,4\n', { classCounts: ['yes', 'no'] }],
  ])('with %s takes version 2, and reopens as it was', async (_, table, settings, reading) => {
    const { tree, content, file } = await saved(table, settings, reading);
    expect(file.version).toBe(2);
    for (const form of [content, (await tree.export('link', { withData: true })).content]) {
      const again = await open(form);
      expect([await drawn(again), again.notices]).toEqual([await drawn(tree), []]);
    }
  });

  test('leaves behind the lines that the user had skipped', async () => {
    const { file } = await saved(`secret,,\nx,k,y\n${ROWS}`, {}, { headerLine: 2, skipLast: 3 });
    expect(file.work.source.text).toBe('x,k,y\n1,a,p\n2.5,a,p');
  });

  test('of the first edition keeps its rows, whatever would be guessed now', async () => {
    const table = `x,k,y\n${ROWS}17.5,c,r\n`;
    expect((await train(table)).scores.train.rows).toBe(5);
    const { content, file } = await saved(table, {}, { edition: 1 });
    const again = await open(content);
    expect([file.version, again.scores.train.rows, again.notices]).toEqual([1, 6, []]);
  });
});
