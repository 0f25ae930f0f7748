import { expect, test } from 'vitest';
import { exportTree } from '../../web/core/export/index.ts';
import { languages } from '../../web/core/text/index.ts';
import { csv, dotTexts, exported } from '../support/exports.ts';
import { svgTexts } from '../support/programs.ts';
import { sample, train } from '../support/train.ts';

const tennis = () => train(sample('play-tennis'), { algorithm: 'id3' });

test('text is an outline with counts, impurity and scores', async () => {
  expect(await exported((await tennis()).workbench, 'text')).toMatchInlineSnapshot(`
    "Decision tree for PlayTennis, with 5 leaves

    All rows  [14 rows; No: 5, Yes: 9; entropy 0.940]
    ├─ Outlook = Sunny  [5 rows; No: 3, Yes: 2; entropy 0.971]
    │  ├─ Humidity = High → No  [3 rows; No: 3; entropy 0]
    │  └─ Humidity = Normal → Yes  [2 rows; Yes: 2; entropy 0]
    ├─ Outlook = Overcast → Yes  [4 rows; Yes: 4; entropy 0]
    └─ Outlook = Rain  [5 rows; No: 2, Yes: 3; entropy 0.971]
       ├─ Wind = Weak → Yes  [3 rows; Yes: 3; entropy 0]
       └─ Wind = Strong → No  [2 rows; No: 2; entropy 0]

    Training accuracy: 100% (14/14); always guessing the majority: 64.3%
    "
  `);
});

test('rules merge their conditions, and say where missing values go', async () => {
  const ages = [1, 2, 3, 10, 11, 12, 13, '', 20, 21];
  const text = csv(
    ['age', 'fare'],
    ...ages.map((age) => [age, age === '' || (age > 5 && age < 15) ? 'half' : 'free']),
  );
  const { workbench } = await train(text, { missing: 'drop', numeric: ['age'] });
  expect(await exported(workbench, 'rules')).toMatchInlineSnapshot(`
    "1. IF age ≤ 6.5 THEN fare = free  [3 rows; coverage 33.3%; accuracy 100%]
    2. IF 6.5 < age ≤ 16.5 THEN fare = half  [4 rows; coverage 44.4%; accuracy 100%]
    3. IF age > 16.5 THEN fare = free  [2 rows; coverage 22.2%; accuracy 100%]

    A missing or never-seen value follows the branch with the most training rows.
    "
  `);
  const all = await train(text, { numeric: ['age'] });
  expect(await exported(all.workbench, 'rules')).toContain(
    '6.5 < age ≤ 16.5 (or missing) THEN fare = half',
  );
});

test('rules give the rate and lift of a rare class, under its display name', async () => {
  const rows = Array.from({ length: 40 }, (_, at) => [at < 10 ? 'new' : 'old', Number(at < 4)]);
  const { workbench } = await train(
    csv(['plan', 'left'], ...rows),
    {},
    { classNames: { 1: 'gone' } },
  );
  expect(await exported(workbench, 'rules')).toContain(
    'IF plan = new THEN left = 0  [10 rows; coverage 25.0%; accuracy 60.0%; rate of gone 40.0%; lift 4.0×]',
  );
});

test('rules are written in Chinese too', async () => {
  const { workbench } = await train(sample('watermelon-2.0'), { algorithm: 'id3' });
  const { content } = await exportTree(workbench, 'rules', languages.zh);
  expect(content).toContain('如果 纹理 = 清晰 且 根蒂 = 蜷缩，那么 好瓜 = 是');
});

test('names stay literal in Graphviz’s drawing and in the SVG', async () => {
  const values = ['<b>&amp;', 'say "x"', 'a\\N\\', '{|}'];
  const labels = ['</text>', "it's", '&lt;', '好瓜'];
  const text = csv(['R&D', 'y'], ...values.map((value, at) => [value, labels[at]]));
  const { workbench } = await train(text, { algorithm: 'id3' });
  const literal = expect.arrayContaining([...values, ...labels]);
  expect(await dotTexts(workbench)).toEqual(literal);
  expect(await svgTexts(await exported(workbench, 'svg'))).toEqual(literal);
});

test('a line break in a value does not break a line of text', async () => {
  const { workbench } = await train(csv(['k', 'y'], ['two\nlines', 'p'], ['one', 'q']));
  expect(await exported(workbench, 'text')).toContain('k = two␊lines → p');
});
