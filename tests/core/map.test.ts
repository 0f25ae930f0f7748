import { describe, expect, test } from 'vitest';
import { calendarTicks } from '../../web/core/map/calendar.ts';
import { spotsAlong } from '../../web/core/map/cuts.ts';
import { DRAWN_SETTINGS, drawnPoints, drawnText } from '../../web/core/map/drawn.ts';
import { scalesOf } from '../../web/core/map/frame.ts';
import { patternNames, patternPoints } from '../../web/core/map/patterns.ts';
import { thinned } from '../../web/core/map/rows.ts';
import { surveyMap, testedRange, typicalValues } from '../../web/core/map/survey.ts';
import { sample, train } from '../support/train.ts';

const SIZE = { width: 200, height: 160 };
const drawn = (pattern, noise = 0, seed = 1) => drawnText(patternPoints({ pattern, noise, seed }));

function placesOf({ frame }, cut) {
  const { x, y } = scalesOf(frame);
  return spotsAlong(cut, 50).map((spot) => [x.invert(spot.x), y.invert(spot.y)]);
}

describe('a map', () => {
  test.each([
    ['iris', { oblique: 'linear' }, ['sepal_width', 'petal_width']],
    ['titanic', { maxLeaves: 20 }, ['Sex', 'Age']],
    ['watermelon-3.0', { algorithm: 'id3' }, ['密度', '纹理']],
  ])('of %s holds the prediction for the row that each pixel stands for', async (id, set, axes) => {
    const { workbench, fit } = await train(sample(id), set);
    const { frame, regions } = surveyMap(workbench, { ...SIZE, axes });
    expect([frame.across.feature.name, frame.up.feature.name]).toEqual(axes);
    expect(new Set(regions.values).size).toBeGreaterThan(1);
    const scales = scalesOf(frame);
    for (let at = 0; at < regions.values.length; at += 331) {
      const row = new Map(frame.held.map(({ feature, value }) => [feature.name, value]));
      row.set(axes[0], scales.x.invert((at % SIZE.width) + 0.5));
      row.set(axes[1], scales.y.invert(Math.floor(at / SIZE.width) + 0.5));
      const columns = fit.schema.features.map(({ name, type }) =>
        type === 'numeric' ? Float64Array.of(row.get(name)) : Int32Array.of(row.get(name) ?? -1),
      );
      expect(regions.values[at]).toBe(workbench.predict(columns).values[0]);
    }
  });

  test("of watermelon 3.0α is the book's staircase, cut by cut", async () => {
    const { workbench, tree } = await train(sample('watermelon-3.0a'), { algorithm: 'id3' });
    const survey = surveyMap(workbench, SIZE);
    const steps = [
      [1, 0.126],
      [0, 0.3815],
      [1, 0.2045],
      [0, 0.56],
    ];
    expect(survey.cuts).toHaveLength(steps.length);
    steps.forEach(([axis, threshold], index) => {
      for (const place of placesOf(survey, survey.cuts[index])) {
        expect(place[axis]).toBeCloseTo(threshold, 2);
      }
      expect(surveyMap(workbench, { ...SIZE, stage: { splits: index } }).cuts).toHaveLength(index);
    });
    // The second cut stops at the first.
    expect(Math.min(...placesOf(survey, survey.cuts[1]).map(([, y]) => y))).toBeCloseTo(0.13, 2);
    expect(testedRange(workbench, tree.children(0)[1])).toEqual([0.243, 0.774]);
  });

  test('spaces dates evenly across the turn of a year', async () => {
    const days = ['2022-11-01', '2022-12-01', '2023-01-01', '2023-02-01'];
    const rows = days.flatMap((day, at) => [0.5, 1.5].map((x) => `${day},${x},${'ab'[at >> 1]}`));
    const { workbench } = await train(['day,x,y', ...rows].join('\n'), { features: ['day', 'x'] });
    const { points, frame, regions } = surveyMap(workbench, SIZE);
    expect([...new Set(points.map(({ x }) => Math.round(x)))]).toEqual([8, 69, 131, 192]);
    for (const { x, predicted } of points)
      expect(regions.values[Math.round(x) + 1]).toBe(predicted);
    expect(calendarTicks(frame.across.domain, 5)).toEqual([20221201, 20230101, 20230201]);
  });

  test('traces a curved cut where its equation holds', async () => {
    const { workbench, tree } = await train(drawn('rings'), { oblique: 'quadratic' });
    const survey = surveyMap(workbench, SIZE);
    const { terms, threshold } = tree.split(0).test;
    expect(survey.cuts).toHaveLength(1);
    for (const [x, y] of placesOf(survey, survey.cuts[0])) {
      const products = terms.map(({ coefficient, features }) =>
        features.reduce((product, name) => product * { x, y }[name], coefficient),
      );
      expect(products.reduce((a, b) => a + b)).toBeCloseTo(threshold, 2);
    }
  });

  test("holds other features at the training rows' middle, or where it is told", async () => {
    const table = 'a,b,c,t\n1,1,1,p\n2,2,2,q\n1,2,3,p\n2,1,4,q\n1,1,9,r\n2,2,50,r\n2,2,60,r';
    const { workbench } = await train(table, { testRows: [6, 7] });
    const request = { ...SIZE, axes: ['a', 'b'] };
    const { frame, points, regions } = surveyMap(workbench, request);
    expect(frame.held.map(({ feature, value }) => [feature.name, value])).toEqual([['c', 3]]);
    expect(new Set(regions.values)).toEqual(new Set([0, 1]));
    expect(points.filter(({ heldOut }) => heldOut).map(({ row }) => row)).toEqual([5, 6]);
    const held = typicalValues(workbench, Uint32Array.of(4));
    expect(surveyMap(workbench, { ...request, held }).regions.values[0]).toBe(2);
  });

  test('leaves out rows that lack an axis, and spreads a category over its band', async () => {
    const { workbench } = await train('a,b,t\n1,u,p\n,u,p\n1,u,p\n4,v,q\n5,,q');
    const { points } = surveyMap(workbench, SIZE);
    expect(points.map(({ row }) => row)).toEqual([0, 2, 3]);
    expect(points.map(({ y }) => y > SIZE.height / 2)).toEqual([true, true, false]);
    expect(points[0].y).not.toBe(points[1].y);
  });

  test('thins a large table evenly, whatever its period', () => {
    const rows = thinned(Uint32Array.from({ length: 100_000 }, (_, row) => row));
    expect(new Set(rows).size).toBe(10_000);
    expect(rows.filter((row) => row % 2 === 0).length / rows.length).toBeCloseTo(0.5, 1);
  });
});

describe('drawn data', () => {
  const work = (text, edits = []) => ({ source: { kind: 'text', name: '', text }, edits });

  test.each(patternNames)('%s follows its seed and noise, and reads back', async (pattern) => {
    const text = drawn(pattern, 0.3);
    expect(drawn(pattern, 0.3)).toBe(text);
    expect(drawn(pattern, 0.3, 2)).not.toBe(text);
    expect(drawnText(drawnPoints(work(text)))).toBe(text);
    const leaves = async (noise) => (await train(drawn(pattern, noise))).tree.leaves();
    expect(await leaves(1)).toBeGreaterThan(await leaves(0));
  });

  test('takes edited cells, and is not confused with other tables', () => {
    const edit = { row: 0, column: 'y', text: '7' };
    expect(drawnPoints(work('x,y,class\n1,2,A', [edit]))).toEqual([{ x: 1, y: 7, label: 'A' }]);
    for (const text of ['x,y,class\n1,20,A', 'x,y,class\n1,,A', 'x,y,class,z\n1,2,A,3']) {
      expect(drawnPoints(work(text))).toBeUndefined();
    }
  });

  test('trains on two points', async () => {
    const { tree } = await train('x,y,class\n1.00,5.00,A\n2.00,5.00,B', DRAWN_SETTINGS);
    expect(tree.split(0).test.threshold).toBe(1.5);
  });
});

test.each([{ maxLeaves: 12, test: 0.2 }, { algorithm: 'c45' }, { algorithm: 'id3', test: 0.2 }])(
  'the first map of the penguins has a region for each species: %o',
  async (settings) => {
    const { workbench } = await train(sample('penguins'), settings);
    const { regions, points } = surveyMap(workbench, SIZE);
    const under = ({ x, y }) => regions.values[Math.floor(y) * SIZE.width + Math.floor(x)];
    for (const species of [0, 1, 2]) {
      const birds = points.filter(({ actual }) => actual === species);
      const atHome = birds.filter((bird) => under(bird) === species);
      expect(atHome.length / birds.length).toBeGreaterThan(0.7);
    }
  },
);
