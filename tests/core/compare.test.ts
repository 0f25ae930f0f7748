import { expect, test } from 'vitest';
import { firstParting } from '../../web/core/compare/parting.ts';
import { sample, train } from '../support/train.ts';

const grown = async (source, settings) => (await train(source, settings)).tree;

test('ID3 and C4.5 agree on the watermelons’ root, and part beneath 纹理 = 清晰', async () => {
  const id3 = await grown(sample('watermelon-2.0'), { algorithm: 'id3' });
  const c45 = await grown(sample('watermelon-2.0'), { algorithm: 'c45' });
  const [a, b] = firstParting(id3, c45);
  expect(id3.path(a)).toEqual([{ feature: '纹理', branch: '清晰' }]);
  expect([id3.split(a).feature, c45.split(b).feature]).toEqual(['根蒂', '触感']);
});

test('a leaf parts from a split, at the shallowest place', async () => {
  const full = await grown(sample('iris'), {});
  const [a, b] = firstParting(full, await grown(sample('iris'), { maxDepth: 2 }));
  expect([full.depth(a), full.isLeaf(a), b > 0]).toEqual([2, false, true]);
});

test('the order of branches makes no difference, and a threshold does', async () => {
  expect(
    firstParting(await grown('k,y\na,p\nb,q\na,p'), await grown('k,y\nb,q\na,p\na,p')),
  ).toBeUndefined();
  expect(firstParting(await grown('x,y\n1.5,p\n2.5,q'), await grown('x,y\n1.5,p\n3.5,q'))).toEqual([
    0, 0,
  ]);
});

test('conventions that move no row are not where two trees part', async () => {
  const rpart = await grown(sample('titanic'), { like: 'rpart' });
  const textbook = await grown(sample('titanic'), {});
  const [a, b] = firstParting(rpart, textbook, true);
  expect(rpart.isLeaf(a) || rpart.split(a).feature !== textbook.split(b).feature).toBe(true);

  const table = 'x,y\n1.5,p\n2.5,q\n4.5,q';
  const [middle, lower] = [await grown(table), await grown(table, { thresholdAt: 'lower-value' })];
  expect(firstParting(middle, await grown(table, { onThreshold: 'second' }))).toBeUndefined();
  expect(firstParting(middle, lower, true)).toBeUndefined();
});
