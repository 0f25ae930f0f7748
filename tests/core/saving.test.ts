import { describe, expect, test } from 'vitest';
import { bareTable } from '../../web/core/document/bare.ts';
import { readFile, writeFile } from '../../web/core/document/file.ts';
import { fingerprintOf } from '../../web/core/document/hash.ts';
import { openText } from '../../web/core/document/opened.ts';
import { readSaved } from '../../web/core/document/read.ts';
import { isLink, isLocal, pageAddress } from '../../web/core/link/address.ts';
import { readLink, writeFragment } from '../../web/core/link/link.ts';
import { predictTable } from '../../web/core/predict/index.ts';
import { applyEdits } from '../../web/core/table/index.ts';
import { sampleById } from '../../web/samples/index.ts';
import { opened, shareable, visible } from '../support/saved.ts';
import { sample, sharedWorkbench, tableFrom } from '../support/train.ts';

const pasted = (text) => ({ kind: 'text', name: 'table', text });
const validationRows = [4, 5, 8, 9, 11, 12, 13];
const TEXTBOOKS = [
  'watermelon-2.0',
  'watermelon-2.0a',
  'watermelon-3.0',
  'watermelon-3.0a',
  'play-tennis',
  'loan',
  'restaurant',
];

const forms = {
  file: writeFile,
  link: async (sharing) => `https://example.org/#${await writeFragment(sharing)}`,
};

describe.each(Object.entries(forms))('a %s', (_, write) => {
  test.each([
    ['watermelon-2.0', { algorithm: 'id3' }],
    ['watermelon-2.0', { algorithm: 'id3', prune: 'reduced-error', validationRows }],
    ['watermelon-2.0', { algorithm: 'id3', prune: 'pre', validationRows }],
    ['watermelon-2.0a', { algorithm: 'c45' }],
    ['watermelon-3.0a', { oblique: 'linear' }],
    ['iris', { oblique: 'quadratic' }],
    ['iris', { maxDepth: 0 }],
    ['penguins', { missing: 'impute', test: 0.2 }],
    ['titanic', { like: 'weka' }],
    ['titanic', { like: 'rpart' }],
    ['titanic', { like: 'sklearn', maxDepth: 4 }],
    ['cars', { maxLeaves: 10, test: 0.2 }],
  ])('gives back the tree and the predictions of %s with %j', async (id, settings) => {
    const { model, workbench, table } = await shareable(sample(id), settings);
    const again = await opened(readSaved(await write({ model })));
    expect(visible(again.model)).toEqual(visible(model));
    expect(again.model.scores).toEqual(model.scores);
    expect(again.model.settings).toEqual(model.settings);
    expect(fingerprintOf(again.model)).toBe(fingerprintOf(model));
    const values = (bench) => predictTable(bench, table).predictions.values;
    expect(values(again.workbench)).toEqual(values(workbench));
  });

  test('gives back the work and the view', async () => {
    const path = [{ feature: 'kind', branch: '__proto__' }];
    const text = 'kind,x,y,class\n__proto__,1,2,constructor\n__proto__,3,1,<b>\n🍉,2,5,<b>\n';
    const { model, work } = await shareable(
      pasted(text),
      { seed: 7, maxDepth: null, minGain: 1e-300 },
      {
        reading: { header: true, missingMarkers: [], decimal: '.' },
        edits: [{ row: 0, column: 'x', text: '1' }],
        recipes: [
          { kind: 'bin', name: 'band', column: 'x', cuts: [-0.1, 0.1 + 0.2] },
          { kind: 'ratio', name: 'x/y', left: 'x', right: 'y' },
        ],
        classNames: Object.fromEntries([
          ['constructor', 'one'],
          ['__proto__', 'two'],
        ]),
        choices: [
          { path, leaf: true },
          {
            path: [],
            split: {
              feature: null,
              test: {
                op: 'oblique',
                terms: [{ coefficient: -1.5, features: ['x', 'y'] }],
                threshold: -4,
              },
            },
          },
        ],
      },
    );
    const view = {
      selected: path,
      step: 0,
      lesson: { id: 'gain', page: 2 },
      tab: 'map',
      digits: 5,
      mapAxes: ['x', 'y'],
    };
    const saved = readSaved(await write({ model, work, view }));
    expect(saved.work).toEqual(work);
    expect(Object.keys(saved.work.classNames)).toEqual(['constructor', '__proto__']);
    expect(saved.view).toEqual(view);
  });

  test('carries a file byte for byte', async () => {
    const bytes = Buffer.from('\ufeffa,b\r\n甲,1\r\n乙,0\r\n', 'utf16le');
    const sharing = await shareable({ kind: 'file', name: 'a.csv', blob: new Blob([bytes]) });
    const { source } = readSaved(await write(sharing)).work;
    expect(Buffer.from(await source.blob.arrayBuffer())).toEqual(bytes);
  });

  test('of the tree alone names no value of a column that the tree does not ask about', async () => {
    const { model } = await shareable(
      pasted(
        'sky,who,pay,pin,sail\nsun,Ann,$5,a,yes\nsun,Bo,$7,b,yes\nrain,Ann,$5,c,no\nrain,Bo,$7,d,no\n',
      ),
      { ignore: ['pin'], categorical: ['who'], prefer: ['pay'] },
    );
    const saved = readSaved(await write({ model }));
    expect(saved.work).toBeUndefined();
    expect(JSON.stringify(saved)).toContain('rain');
    expect(JSON.stringify(saved)).not.toMatch(/Ann|"who"|"pay"|"pin"/);
  });

  test('keeps its own tree, and says so, where its table now trains another', async () => {
    const source = pasted(await sampleById('play-tennis').text());
    const { model } = await shareable(source, { algorithm: 'id3' });
    const { work } = await shareable(source, { algorithm: 'cart' });
    const { tree, notices } = await openText(await sharedWorkbench(), await write({ model, work }));
    expect(notices.map(({ code }) => code)).toEqual(['sharedTreeKept']);
    expect(visible(tree.model)).toEqual(visible(model));
  });

  test('still gives its tree where its table is refused', async () => {
    const { model, work } = await shareable(sample('play-tennis'));
    const { tree, notices } = await openText(
      await sharedWorkbench(),
      await write({ model, work: { ...work, source: pasted('') } }),
    );
    expect(notices.map(({ code }) => code)).toEqual(['emptyTable', 'sharedTableRefused']);
    expect(visible(tree.model)).toEqual(visible(model));
  });

  test('holds a tree 2,000 deep', async () => {
    const rows = Array.from({ length: 2001 }, (_, x) => `${x}.5,${'ab'[x % 2]}`);
    const { model } = await shareable(pasted(`x,side\n${rows.join('\n')}`));
    const again = await opened(readSaved(await write({ model })));
    expect(Math.max(...again.model.tree.nodes.depth)).toBe(2000);
  });
});

test('a file lists the pruned tree under nodes, and keeps the ghosts apart', async () => {
  const settings = { algorithm: 'id3', prune: 'pre', validationRows, prefer: ['脐部'] };
  const { model } = await shareable(sample('watermelon-2.0'), settings);
  const text = await writeFile({ model });
  const { nodes, ghosts, ...file } = JSON.parse(text);
  expect(file).toMatchObject({
    format: 'melontree',
    version: 1,
    target: '好瓜',
    classes: ['是', '否'],
  });
  expect(file.scores).toMatchObject({
    train: { rows: 10 },
    validation: { rows: 7, accuracy: 5 / 7 },
  });
  expect(nodes[0]).toMatchObject({
    weight: 10,
    counts: [5, 5],
    impurity: 1,
    feature: '脐部',
    test: { op: 'in', groups: [['凹陷'], ['稍凹'], ['平坦']] },
    children: [1, 2, 3],
  });
  expect(nodes.slice(1).map(({ children, test }) => children ?? test)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(ghosts.length).toBeGreaterThan(0);
  expect(await writeFile(await opened(readFile(text)))).toBe(text);
});

test('an edited table goes out without the cells that were edited away', async () => {
  const table = applyEdits(await tableFrom('who,ill\nAnn,yes\nBo,no\n'), [
    { row: 0, column: 'who', text: 'X' },
  ]);
  expect(bareTable(table, true)).toMatchObject({
    source: { text: 'who,ill\nX,yes\nBo,no' },
    edits: [],
  });
});

describe('the length of a fragment', () => {
  const lengthOf = async (sharing) => (await writeFragment(sharing)).length;

  test.each(TEXTBOOKS)('is under 300 for %s, and under 700 with its rows pasted', async (id) => {
    const text = await sampleById(id).text();
    for (const algorithm of ['id3', 'c45', 'cart']) {
      expect(await lengthOf(await shareable(sample(id), { algorithm }))).toBeLessThan(300);
    }
    expect(await lengthOf(await shareable(pasted(text), { algorithm: 'id3' }))).toBeLessThan(700);
  });

  test.each(['watermelon-2.0', 'play-tennis'])(
    'is under 300 for the tree of %s alone',
    async (id) => {
      const { model } = await shareable(sample(id), { algorithm: 'id3' });
      expect(await lengthOf({ model })).toBeLessThan(300);
    },
  );

  test.each([
    { algorithm: 'cart', maxLeaves: 12 },
    { algorithm: 'c45', maxLeaves: 12 },
    { algorithm: 'id3', maxLeaves: 12 },
    { like: 'rpart' },
    { prune: 'cost-complexity', alpha: 0.004 },
  ])('is under 1,000 for a Titanic tree with %j', async (settings) => {
    const { model } = await shareable(sample('titanic'), { ...settings, test: 0.2 });
    expect(await lengthOf({ model })).toBeLessThan(1000);
  });

  test('is never kept down by dropping rows', async () => {
    const rows = Array.from({ length: 9000 }, (_, row) => `${Math.sin(row)},${row % 2}`);
    const sharing = await shareable(pasted(`x,y\n${rows.join('\n')}`), { maxDepth: 1 });
    await expect(writeFragment(sharing)).rejects.toThrow(/too large for a link. Save it as a file/);
    expect(readFile(await writeFile(sharing)).work).toEqual(sharing.work);
  });
});

describe('addresses', () => {
  test('a link survives being broken into lines, or ending a sentence', async () => {
    const link = await forms.link(await shareable(sample('loan')));
    for (const typed of [` ${link.slice(0, 40)}\r\n${link.slice(40)}\n`, `${link}。`]) {
      expect(isLink(typed)).toBe(true);
      expect(readLink(typed)).toEqual(readLink(link));
    }
  });

  test('a table that holds links is not one', () => {
    expect(isLink('https://example.org/#v1.AAAA,yes\nhttps://example.org/#v1.BBBB,no')).toBe(false);
    expect(isLink('page\nhttps://example.org/#v1.AAAA')).toBe(false);
  });

  test('only files and loopback are local', () => {
    const local = [
      'file:///melontree.html',
      'http://localhost:1/',
      'http://127.0.0.2/',
      'http://[::1]/',
    ];
    expect(local.filter(isLocal)).toEqual(local);
    expect(['https://example.org/', 'http://127.example.org/'].filter(isLocal)).toEqual([]);
  });

  test('a typed address is completed, or refused', () => {
    expect(pageAddress(' example.org/trees/#old ')).toBe('https://example.org/trees/');
    for (const typed of ['two words', 'javascript://x', '']) {
      expect(() => pageAddress(typed)).toThrow(/not a web address/);
    }
  });
});
