import { greatest } from 'd3-array';
import { expect, test } from 'vitest';
import { FittedForest } from '../../web/core/forest/fitted-forest.ts';
import { sketchOf } from '../../web/core/forest/sketch.ts';
import { surveyVote } from '../../web/core/map/vote.ts';
import { pages } from '../../web/samples/lessons/forest.ts';
import { sample, sharedWorkbench, train } from '../support/train.ts';

async function grown(page, recipe = page.view?.forest) {
  const own = await train(sample(page.sample), page.settings);
  const plan = { settings: { ...page.settings, ...recipe } };
  return {
    ...own,
    forest: await new FittedForest(await sharedWorkbench(), own.table, plan).grow(),
  };
}

test('the melons’ lower questions seldom recur, and the vote smooths the staircase', async () => {
  const single = await grown(pages[0], { trees: 100, featuresPerSplit: 'all' });
  const { questions } = single.forest.stability(single.workbench);
  const deepest = greatest(questions, ({ node }) => single.tree.depth(node));
  expect(questions[0].recurs).toBeGreaterThan(50);
  expect(deepest.recurs).toBeLessThan(25);

  const { workbench, forest } = await grown(pages[1]);
  expect(workbench.bag().outOfBag.rows).toHaveLength(8);
  const map = (members) => surveyVote(workbench, forest, members, { width: 60, height: 60 });
  expect(new Set(map(1).grid.shares)).toEqual(new Set([1]));
  expect(map(1).points.map(({ predicted }) => predicted)).toEqual([
    ...workbench.predict(workbench.prepared.features).values,
  ]);
  expect(new Set(map(100).grid.shares).size).toBeGreaterThan(20);
});

test('on the Titanic both votes beat the single tree, and Sex matters most', async () => {
  const [bagged, random] = [await grown(pages[3]), await grown(pages[5])];
  for (const { fit, forest } of [bagged, random]) {
    expect(forest.scores().test.accuracy).toBeGreaterThan(fit.scores.test.accuracy);
  }
  const [bySex] = bagged.forest.stability(bagged.workbench).questions;
  expect(bySex.recurs).toBeGreaterThan(95);
  expect([random.forest.featuresPerSplit, random.fit.schema.features.length]).toEqual([2, 7]);
  const ranked = (await random.forest.importance()).sort((a, b) => b.rise - a.rise);
  expect(ranked[0].feature).toBe('Sex');
});

test('a sketch has the top of a tree, and marks where it goes on', async () => {
  const small = sketchOf((await train(sample('play-tennis'), { algorithm: 'id3' })).tree);
  expect(small.root.text).toBe('Outlook');
  const ends = small.twigs.filter(({ end }) => end);
  expect(ends.map(({ x, end }) => [x, end.leaf])).toEqual(
    [1, 3, 5, 7, 9].map((at) => [at / 10, true]),
  );
  const large = sketchOf((await train(sample('titanic'), { target: 'Survived' })).tree);
  expect(large.twigs.length).toBeLessThanOrEqual(31);
  expect(large.twigs.some(({ end }) => end?.leaf === false)).toBe(true);
});
