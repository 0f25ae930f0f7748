import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { newWorkbench } from '../../web/core/engine/node.ts';
import * as library from '../../web/core/index.ts';
import { createLibrary } from '../../web/core/library/library.ts';

const { open, train, UserError } = library;
const TABLE = 'sky,wind,sail\nsun,5,yes\nsun,9,yes\nsun,30,no\nrain,6,no\nrain,8,no\n';

test('the public surface is what was promised', () => {
  expect(Object.keys(library).sort()).toEqual(['UserError', 'open', 'train']);
});

test('a tree predicts rows and tables, and still does after a trip through a link', async () => {
  const tree = await train(new TextEncoder().encode(TABLE), { algorithm: 'c45' });
  expect(tree).toMatchObject({
    target: 'sail',
    classes: ['yes', 'no'],
    scores: { train: { accuracy: 1 } },
  });
  const again = await open((await tree.export('link')).content);
  const rows = [
    { sky: 'sun', wind: 7 },
    { sky: 'rain', wind: null },
  ];
  expect((await again.predict(rows)).values).toEqual(['yes', 'no']);
  expect((await again.predict(TABLE)).values).toEqual(['yes', 'yes', 'no', 'no', 'no']);
});

test('bad input rejects with a UserError', async () => {
  await expect(train(TABLE, { maxDepth: -1 })).rejects.toThrow(UserError);
  await expect(open('{}')).rejects.toThrow(UserError);
  for (const options of [{ recipes: [{ kind: 'cube' }] }, { choices: [{ leaf: true }] }]) {
    await expect(train(TABLE, {}, options)).rejects.toThrow(UserError);
  }
  const tree = await train(TABLE);
  await expect(tree.export('png')).rejects.toThrow(/“png” is not one of .*svg/);
  await expect(tree.export('text', { lang: 'fr' })).rejects.toThrow(/“fr” is not one of/);
  expect(await tree.predict([])).toMatchObject({ values: [], notices: [] });
});

test('a choice that does not apply is reported', async () => {
  const choices = [{ path: [{ feature: 'sky', branch: 'snow' }], leaf: true }];
  expect((await train(TABLE, {}, { choices })).notices.join()).toContain('Choice 1 was not used');
});

const ROWS = [
  { sky: 'sun', wind: 5, sail: 'yes' },
  { sky: 'sun', wind: 9, sail: 'yes' },
  { sky: 'sun', wind: 30, sail: 'no' },
  { sky: 'rain', wind: 6, sail: 'no' },
  { sky: 'rain', wind: 8, sail: 'no' },
];

test('rows train as their table does, and are saved with the tree', async () => {
  const [fromRows, fromText] = [await train(ROWS), await train(TABLE)];
  expect(fromRows.nodes()).toEqual(fromText.nodes());
  const { content } = await fromRows.export('json', { withData: true });
  const again = await open(new TextEncoder().encode(content));
  expect(again.candidates()).toEqual(fromText.candidates());
});

test('a row may hold dates, booleans, awkward text and gaps', async () => {
  const rows = [1, 2, 3, 20, 21, 22].map((day) => ({
    day: new Date(Date.UTC(2024, 0, day)),
    ...(day !== 2 && { note: 'a, "b"\nc' }),
    late: day > 10,
  }));
  const tree = await train(rows, { target: 'late', features: ['day', 'note'] });
  expect(tree.nodes()[0]).toMatchObject({ feature: 'day', test: { date: true }, weight: 6 });
  expect((await tree.predict(rows)).values).toEqual(rows.map(({ late }) => String(late)));
});

test('the nodes are those of the saved file, and rows end at them', async () => {
  const tree = await train(TABLE, { algorithm: 'id3' });
  const nodes = tree.nodes();
  const saved = JSON.parse((await tree.export('json')).content);
  expect(nodes).toMatchObject(
    saved.nodes.map(({ counts, prediction }) => ({ counts, prediction })),
  );
  expect(nodes.map(({ condition, parent }) => [parent, condition])).toEqual([
    [null, null],
    [0, 'sky = sun'],
    [0, 'sky = rain'],
    [1, 'wind ≤ 19.5'],
    [1, 'wind > 19.5'],
  ]);
  expect((await tree.probabilities(ROWS)).leaves).toEqual([3, 3, 4, 2, 2]);
});

test('probabilities are a leaf’s shares, by class', async () => {
  const stump = await train(TABLE, { maxDepth: 1 });
  const { values } = await stump.probabilities([{ sky: 'sun' }, { sky: 'rain' }]);
  expect(values).toEqual([
    [2 / 3, 1 / 3],
    [0, 1],
  ]);
  const numbers = await train('x,y\n1,1.5\n2,2.5\n3,9.5', { criterion: 'variance' });
  await expect(numbers.probabilities([{ x: 1 }])).rejects.toThrow('need classes');
});

test('a node’s candidates come with their scores, best first', async () => {
  const tree = await train(TABLE, { algorithm: 'id3' });
  expect(tree.candidates()).toMatchObject([
    { feature: 'sky', taken: true, standing: 'best', score: expect.closeTo(0.42, 3) },
    { feature: 'wind', taken: false, standing: 'lower', test: { threshold: 5.5 } },
  ]);
  expect(tree.candidates(1)[0].branches.map(({ counts }) => counts)).toEqual([
    [2, 0],
    [0, 1],
  ]);
  for (const node of [5, -1, 0.5, 'length']) expect(() => tree.candidates(node)).toThrow(UserError);
});

test('notices have codes beside their sentences', async () => {
  const { notices, noticeDetails } = await train(TABLE);
  expect(noticeDetails.map(({ message }) => message)).toEqual(notices);
  expect(noticeDetails[0]).toMatchObject({ code: 'targetChosen', args: ['sail', false] });
});

test.each([
  [() => train(undefined), /table must be .* not undefined/],
  [() => train({ sky: ['sun'] }), /table must be .* not Object/],
  [() => train([]), /no rows/],
  [() => train([['sun', 5]]), /Row 1 must be an object .* not Array/],
  [() => train([...ROWS, { sky: ['sun'] }]), /“sky” in row 6/],
  [() => train(TABLE, null), /settings must be an object, not null/],
  [() => train(TABLE, 'c45'), /settings must be an object, not String/],
  [() => train(TABLE, {}, null), /options must be an object/],
  [() => train(TABLE, {}, { signal: new AbortController() }), /AbortSignal, not AbortController/],
  [() => train(TABLE, {}, { onProgress: 1 }), /onProgress must be a function/],
  [() => open(7), /saved tree must be .* not Number/],
  [async () => (await train(TABLE)).predict([null]), /Row 1 must be an object .* not null/],
  [async () => (await train(TABLE)).predict({ sky: 'sun' }), /array of rows, not Object/],
  [async () => (await train(TABLE)).export('text', null), /options must be an object/],
])('a wrong argument is named: %#', async (call, cause) => {
  const error = await call().catch((reason) => reason);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toMatch(cause);
});

const noisy = (rows) =>
  [
    'a,b,y',
    ...Array.from({ length: rows }, (_, at) => `${at}.5,${(at * 7919) % 1009},c${(at * at) % 7}`),
  ].join('\n');

test('training can be cancelled, before or during, and other trees live on', async () => {
  const kept = await train(TABLE);
  await expect(train(TABLE, {}, { signal: AbortSignal.abort('no') })).rejects.toBe('no');
  const controller = new AbortController();
  const running = train(noisy(2000), {}, { signal: controller.signal });
  controller.abort('stop');
  await expect(running).rejects.toBe('stop');
  expect((await kept.predict(ROWS)).values).toEqual(ROWS.map(({ sail }) => sail));
});

test('a disposed tree refuses, and its twin does not', async () => {
  const [one, twin] = await Promise.all([train(TABLE), train(TABLE)]);
  one.dispose();
  one.dispose();
  await expect(one.predict(ROWS)).rejects.toThrow('disposed');
  await expect(one.export('text')).rejects.toThrow(UserError);
  expect(() => one.nodes()).toThrow('disposed');
  expect(one.scores).toEqual(twin.scores);
  expect(twin.candidates()).toHaveLength(2);
});

test('trees share one engine, and give their memory back when disposed of or dropped', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const engines = [];
  const own = createLibrary(async () => engines[engines.push(await newWorkbench()) - 1]);
  (await own.train(TABLE)).dispose();
  const used = () => engines[0].allocatedBytes;
  const idle = used();

  const trees = [];
  for (let count = 0; count < 100; count++) trees.push(await own.train(TABLE));
  expect(engines).toHaveLength(1);
  expect(used() - idle).toBeGreaterThan(100 * 500);
  expect(used() - idle).toBeLessThan(100 * 10_000);
  for (const tree of trees) tree.dispose();
  expect(used()).toBe(idle);

  await (async () => void (await own.train(noisy(500))))();
  expect(used()).toBeGreaterThan(idle);
  await expect.poll(() => collect() ?? used()).toBe(idle);
});
