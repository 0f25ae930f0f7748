import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readSaved } from '../../web/core/document/read.ts';
import { train as library, open } from '../../web/core/index.ts';
import { Tree } from '../../web/core/tree/tree.ts';
import { melontree } from '../support/command.ts';
import { describeShared } from '../support/describe-shared.ts';
import { randomSource } from '../support/random.ts';
import { sharedText } from '../support/shared.ts';
import { tableFrom, train, trainTable } from '../support/train.ts';

const HEADER = 'kind,size,y';

function lines(seed, count, { gaps = 0.1, numeric = false } = {}) {
  const random = randomSource(seed);
  const cell = (value) => (random.chance(gaps) ? '' : value);
  return Array.from({ length: count }, () => {
    const [kind, size] = [Math.floor(random.share() * 4), random.share() * 10];
    const strength = kind + size / 3 + 3 * random.share();
    const y = numeric ? strength.toFixed(2) : strength > 4.5 ? 'yes' : 'no';
    return [cell('abcd'[kind]), cell(size.toFixed(1)), y].join();
  });
}
const text = (...parts) => [HEADER, ...parts.flat()].join('\n');
const numbered = (from, count) => Array.from({ length: count }, (_, at) => from + at);

async function withTables(first, second, settings = {}) {
  const entries = Object.entries(second).map(async ([set, one]) => [set, await tableFrom(one)]);
  const secondTables = Object.fromEntries(await Promise.all(entries));
  return trainTable({ ...(await tableFrom(first)), secondTables }, { settings });
}

describe('second tables give what the same rows would at the end of the first', () => {
  test.each([
    [{ prune: 'reduced-error' }, {}],
    [{ algorithm: 'id3', prune: 'pre' }, {}],
    [{ algorithm: 'c45', prune: 'error-based' }, {}],
    [{ missing: 'impute', prune: 'cost-complexity' }, {}],
    [{ prune: 'reduced-error', cutoff: 0.3, positive: 'yes' }, {}],
    [{ prune: 'reduced-error' }, { numeric: true }],
  ])('%j %j', async (settings, shape) => {
    const [own, validation, tested] = [80, 30, 40].map((rows, seed) =>
      lines(seed + 1, rows, shape),
    );
    const apart = await withTables(
      text(own),
      { validation: text(validation), test: text(tested) },
      settings,
    );
    const { workbench: together } = await train(text(own, validation, tested), {
      ...settings,
      validationRows: numbered(81, 30),
      testRows: numbered(111, 40),
    });
    expect(apart.model.tree.nodes).toEqual(together.model.tree.nodes);
    expect(apart.model.scores).toEqual(together.model.scores);
    expect(apart.sizeCurve()).toEqual(together.sizeCurve());
  });
});

test('a test table changes neither the tree, nor a share of the first, nor cross-validation', async () => {
  const own = text(lines(1, 100));
  const settings = { prune: 'reduced-error', validation: 0.2 };
  const { workbench: alone } = await train(own, settings);
  const tested = await withTables(own, { test: text(lines(2, 300), 'new,big,no') }, settings);
  expect(tested.model.tree).toEqual(alone.model.tree);
  expect(tested.model.scores).toMatchObject({ validation: { rows: 20 }, test: { rows: 301 } });
  expect(await tested.crossValidate()).toEqual(await alone.crossValidate());
});

test('cross-validation never trains on a validation table', async () => {
  const tree = await withTables(
    text(lines(1, 50)),
    { validation: text(lines(2, 30)) },
    { prune: 'pre' },
  );
  expect((await tree.crossValidate()).pooled.rows).toBe(50);
});

test.each([{}, { algorithm: 'c45' }, { missing: 'impute', cutoff: 0.25 }])(
  'held-out counts are those of the rows that reach each node, under %j',
  async (settings) => {
    const fitted = await withTables(
      text(lines(1, 60)),
      { test: text(lines(2, 40)) },
      { ...settings, prune: 'error-based' },
    );
    const [own, counted] = [new Tree(fitted.model.tree), new Tree(fitted.countedOn('test'))];
    for (const id of own.walk(0, { ghosts: true })) {
      const { rows, weights } = fitted.rowsAt(id, 'test');
      const counts = [0, 0];
      rows.forEach((row, at) => {
        counts[fitted.prepared.target[row]] += weights[at];
      });
      expect(counted.node(id).counts).toEqual(counts.map((count) => expect.closeTo(count, 9)));
      expect([counted.value(id), counted.isLeaf(id)]).toEqual([own.value(id), own.isLeaf(id)]);
    }
  },
);

const FRUIT =
  'skin,grams,fruit\nred,150.5,apple\nred,160,apple\nyellow,120,banana\nyellow,110,banana';
const codes = ({ noticeDetails }) => noticeDetails.map(({ code }) => code);

describe('scoring a table', () => {
  test('matches columns by name, and skips only rows without an answer', async () => {
    const tree = await library(FRUIT);
    const score = await tree.score(
      'Fruit;SKIN\napple;red\nbanana;red\n;red\nbanana;yellow\nbanana;yellow',
    );
    expect(score).toMatchObject({ rows: 4, correct: 3, accuracy: 0.75, baseline: 0.25 });
    expect(score.auc).toBeCloseTo(5 / 6, 12);
    expect(score.confusion).toEqual([
      [1, 0],
      [1, 2],
    ]);
    expect(codes(score)).toEqual(['columnsAbsent', 'rowsWithoutTarget']);
  });

  test('counts a class that training never met as wrong, and refuses a table of only such', async () => {
    const other = 'skin,grams,fruit\nred,1,apple\nred,1,cherry';
    const tree = await library(FRUIT, {}, { testTable: other });
    const alone = await open((await (await library(FRUIT)).export('link')).content);
    expect(tree.scores.test).toMatchObject({ rows: 2, correct: 1 });
    expect(tree.notices.join()).toMatch(/In the test table: .*never met \(“cherry”\)/);
    expect(await alone.score(other)).toMatchObject({
      ...tree.scores.test,
      classes: ['apple', 'banana', 'cherry'],
    });
    await expect(alone.score('skin,fruit\nred,Apple.\nred,Banana.')).rejects.toThrow(
      'Write them the same way',
    );
    await expect(library(FRUIT, {}, { testTable: 'skin,grams\nred,1' })).rejects.toThrow(
      /^In the test table: There is no column “fruit”/,
    );
  });

  test('uses counts as the repeated rows', async () => {
    const counted = (rows) =>
      [`${HEADER},n`, ...rows.map((row, at) => `${row},${at % 4}`)].join('\n');
    const repeated = (rows) => text(rows.flatMap((row, at) => Array(at % 4).fill(row)));
    const [own, other] = [lines(1, 60), lines(2, 40)];
    const tree = await library(
      counted(own),
      { weight: 'n', target: 'y', maxDepth: 3 },
      { testTable: counted(other) },
    );
    const [byCount, byRepeat] = [
      await tree.score(counted(other)),
      await tree.score(repeated(other)),
    ];
    expect(byCount).toMatchObject({
      ...tree.scores.test,
      confusion: byRepeat.confusion,
      auc: byRepeat.auc,
    });
    expect(codes(byRepeat)).toContain('rowsCountOnce');
  });
});

test.each(['json', 'link'])('%s holds second tables only with the data', async (format) => {
  const options = {
    validationTable: text(lines(2, 20)),
    testTable: text(lines(3, 20), 'secret,1,no'),
  };
  const tree = await library(text(lines(1, 60)), { prune: 'reduced-error' }, options);
  const whole = await open((await tree.export(format, { withData: true })).content);
  expect([whole.notices, whole.scores, whole.candidates()]).toEqual([
    [],
    tree.scores,
    tree.candidates(),
  ]);
  const alone = await open((await tree.export(format)).content);
  expect(alone.scores).toEqual(tree.scores);
  await expect(alone.export('json', { withData: true })).rejects.toThrow();
});

test('the command trains with a test table, scores a saved tree, and scores what it predicts', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'melontree-'));
  const [other, saved] = ['other.csv', 'tree.json'].map((name) => join(folder, name));
  writeFileSync(
    other,
    'skin,grams,fruit\nred,1,apple\nred,1,banana\nyellow,1,banana\nyellow,1,banana',
  );
  const trained = await melontree(
    ['train', '-', '--test-table', other, '--test', '1', '--format', 'json'],
    FRUIT,
  );
  expect(trained.err).toContain('none were taken from the first');
  expect(JSON.parse(trained.out).scores).toMatchObject({
    train: { rows: 4 },
    test: { correct: 3 },
  });
  writeFileSync(saved, trained.out);

  const scored = await melontree(['score', saved, other, '--format', 'json']);
  expect(JSON.parse(scored.out)).toMatchObject({
    rows: 4,
    accuracy: 0.75,
    auc: expect.closeTo(5 / 6, 9),
  });
  const predicted = await melontree(['predict', saved, other]);
  expect(predicted.out).toBe('fruit\napple\napple\nbanana\nbanana\n');
  expect(predicted.err).toContain('3 of 4 are right');
});

test.each(['json', 'link'])(
  'a tree alone, as %s, differs by a test table only in its test score',
  async (format) => {
    const own = text(lines(1, 60));
    const testTable = [
      `${HEADER},note`,
      ...lines(2, 30).map((line) => `${line},private`),
      'secret,99999,no,x',
    ].join('\n');
    const [plain, tested] = await Promise.all(
      [{}, { testTable }].map(async (options) => {
        const { content } = await (await library(own, { missing: 'impute' }, options)).export(
          format,
        );
        return readSaved(content);
      }),
    );
    expect(tested.outline.scores.test.rows).toBe(31);
    delete tested.outline.scores.test;
    expect(tested).toEqual(plain);
  },
);

test('a table that repeats the first is said to flatter the tree', async () => {
  expect(codes(await library(FRUIT, {}, { testTable: FRUIT }))).toContain('sameAsFirstTable');
  const testTable = FRUIT.replace('160', '161');
  expect(codes(await library(FRUIT, {}, { testTable }))).not.toContain('sameAsFirstTable');
});

test('the best tree is sought on the first table alone, and a cut-off only relabels it', async () => {
  const [own, other] = [text(lines(1, 80, { gaps: 0 })), text(lines(2, 40))];
  const settings = { growth: 'optimal', maxDepth: 2 } as const;
  const { workbench: alone } = await train(own, settings);
  const cut = await withTables(
    own,
    { validation: other, test: other },
    { ...settings, cutoff: 0.01 },
  );
  expect(cut.model.searchResult).toEqual(alone.model.searchResult);
  expect(new Tree(cut.model.tree).beforeCutoff().data.nodes).toEqual(alone.model.tree.nodes);
  expect(cut.model.tree.nodes.value).not.toEqual(alone.model.tree.nodes.value);
  expect(cut.trainingErrors()).toBe(alone.model.search.errors);
  expect(cut.model.notices.map(({ code }) => code)).toContain('cutoffAfterSearch');
});

describeShared('r04', () => {
  test('the new file’s answers are scored: 3 of 4', async () => {
    const tree = await library(sharedText('files/r04-score-test.csv'));
    const score = await tree.score(sharedText('files/r04-score-test.new.csv'));
    expect(score).toMatchObject({ rows: 4, correct: 3 });
  });
});
