import { expect, test } from 'vitest';
import { drawnText } from '../../web/core/map/drawn.ts';
import { patternPoints } from '../../web/core/map/patterns.ts';
import { randomSource } from '../support/random.ts';
import { sample, train } from '../support/train.ts';

/** 1,000 rows to train on, then as many fresh ones. Each column has its own unit. */
function planeTable(normal, seed) {
  const random = randomSource(seed);
  const rows = Array.from({ length: 2000 }, () => {
    const point = normal.map(() => 2 * random.share() - 1);
    const side = point.reduce((sum, value, at) => sum + value * normal[at], 0) > 0.1;
    return [...point.map((value, at) => (value + 3) * 100 ** at), side ? 'in' : 'out'];
  });
  return [[...normal.map((_, at) => `x${at}`), 'side'], ...rows].join('\n');
}

test.each(['id3', 'c45', 'cart'])(
  '%s gives watermelon 3.0α two linear splits and no error',
  async (algorithm) => {
    const { tree, fit } = await train(sample('watermelon-3.0a'), { algorithm, oblique: 'linear' });
    expect(tree.leaves()).toBe(3);
    expect(tree.split(0).test.op).toBe('oblique');
    expect(fit.scores.train.accuracy).toBe(1);
  },
);

test.each([[[1, -0.6]], [[1, -0.6, 0.3, 0.8, -1.2]]])(
  'one split learns the plane %j',
  async (normal) => {
    const { tree, fit } = await train(planeTable(normal, 1), { oblique: 'linear', test: 1000 });
    expect(tree.leaves()).toBe(2);
    expect(fit.scores.test.accuracy).toBeGreaterThanOrEqual(0.97);
  },
);

test('one curved split learns a disc inside a ring', async () => {
  const points = patternPoints({ pattern: 'rings', noise: 0, seed: 1 }, 2000);
  const { tree, fit } = await train(drawnText(points), { oblique: 'quadratic', test: 1000 });
  expect(tree.leaves()).toBe(2);
  expect(fit.scores.test.accuracy).toBeGreaterThanOrEqual(0.97);
});

test('a curve is found through two moons, where a fit to all rows lies straight', async () => {
  const moons = drawnText(patternPoints({ pattern: 'moons', noise: 0, seed: 1 }));
  const accuracy = async (oblique) =>
    (await train(moons, { oblique, maxDepth: 1 })).fit.scores.train.accuracy;
  expect(await accuracy('quadratic')).toBeGreaterThan(await accuracy('linear'));
});

test('an ordinary split is kept where an oblique one is no better', async () => {
  const { tree } = await train(sample('iris'), { oblique: 'quadratic', maxDepth: 1 });
  expect(tree.split(0).test.op).toBe('<=');
});
