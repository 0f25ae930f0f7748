import { expect, test } from 'vitest';
import * as library from '../../web/core/index.ts';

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
  expect(await tree.predict([])).toEqual({ values: [], notices: [] });
});

test('a choice that does not apply is reported', async () => {
  const choices = [{ path: [{ feature: 'sky', branch: 'snow' }], leaf: true }];
  expect((await train(TABLE, {}, { choices })).notices.join()).toContain('Choice 1 was not used');
});
