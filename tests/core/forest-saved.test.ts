import { describe, expect, test } from 'vitest';
import { formatNames } from '../../web/core/export/index.ts';
import { type DecisionTree, open, train } from '../../web/core/index.ts';
import type { Settings } from '../../web/core/settings/definitions.ts';
import { randomTable } from '../support/random-table.ts';

const base = 'https://example.org/';
const codes = ({ noticeDetails }: Pick<DecisionTree, 'noticeDetails'>) =>
  noticeDetails.map(({ code }) => code);
const refusal = (code: string) => ({ notice: { code } });
const saved = async (tree: DecisionTree, format: 'json' | 'link', withData = false) =>
  (await tree.export(format, { base, withData })).content;

function forestOn(classes: number, settings: Partial<Settings> = {}) {
  const { csv, columns } = randomTable(4, { rows: 80, classes, missing: 0.1 });
  return { csv, columns, grow: () => train(csv, { ...columns, trees: 7, ...settings }) };
}

describe.each<[string, number, Partial<Settings>]>([
  ['classes', 3, { member: 2, test: 0.2 }],
  ['regression', 0, { featuresPerSplit: 'all', missing: 'impute' }],
  ['J48', 3, { like: 'weka', featuresPerSplit: 2 }],
  ['costs and a cut-off', 2, { classWeight: 'balanced', positive: 'c1', cutoff: 0.2, minLeaf: 4 }],
])('a forest for %s', (_, classes, settings) => {
  const { csv, grow } = forestOn(classes, settings);

  test.each([
    ['json', false],
    ['json', true],
    ['link', true],
  ] as const)('comes back whole from %s, with the table: %s', async (format, withData) => {
    const forest = await grow();
    const opened = await open(await saved(forest, format, withData));
    expect(opened.notices).toEqual([]);
    expect(opened.scores).toEqual(forest.scores);
    expect((await opened.predict(csv)).values).toEqual((await forest.predict(csv)).values);
    expect(await opened.score(csv)).toEqual(await forest.score(csv));
    const [own, theirs] = await Promise.all([opened.forest!.member(5), forest.forest!.member(5)]);
    expect((await own.predict(csv)).values).toEqual((await theirs.predict(csv)).values);
    expect(JSON.parse(await saved(opened, 'json')).forestFingerprint).toBe(
      JSON.parse(await saved(forest, 'json')).forestFingerprint,
    );
  });
});

describe('a forest’s file', () => {
  const { grow } = forestOn(3, { member: 2 });
  const edited = async (edit: (document) => void, withData = false) => {
    const document = JSON.parse(await saved(await grow(), 'json', withData));
    edit(document);
    return open(JSON.stringify(document));
  };

  test('has the members, the vote’s scores, and the open member’s nodes', async () => {
    const forest = await grow();
    const { version, members, nodes, scores } = JSON.parse(await saved(forest, 'json'));
    expect([version, members.length]).toEqual([2, 7]);
    expect(nodes).toEqual(members[1].nodes);
    expect(scores.outOfBag).toEqual(forest.forest!.outOfBagCurve().at(-1));
  });

  test('tells of a member that was edited', async () => {
    const opened = await edited(({ members }) => members.splice(3, 1, members[4]));
    expect(codes(opened)).toEqual(['savedEdited']);
  });

  test('keeps its members where its table now gives others', async () => {
    const opened = await edited((document) => document.forestFingerprint++, true);
    expect(codes(opened)).toEqual(['sharedTreeKept']);
    expect(() => opened.forest!.outOfBagCurve()).toThrow(/needs the table/);
  });

  test.each([
    ['members', ({ members }) => members.pop()],
    ['members.3', ({ members }) => members[3].nodes.pop()],
    ['settings.member', ({ settings }) => Object.assign(settings, { member: 8 })],
    ['stump', (document) => Object.assign(document, { stump: undefined })],
  ])('is refused for damage to %s', async (field, edit) => {
    await expect(edited(edit)).rejects.toMatchObject({
      notice: { code: 'savedField', args: [field] },
    });
  });
});

describe('one member', () => {
  const { grow, csv, columns } = forestOn(2, { member: 3 });

  test.each(formatNames)('says so as %s', async (format) => {
    const { content } = await (await grow()).export(format);
    expect(content).toContain('Tree 3 of a forest of 7');
  });

  test('is all that a link holds without the table, which both ends are told', async () => {
    const written = await (await grow()).export('link', { base });
    const opened = await open(written.content);
    expect([codes(written).at(-1), ...codes(opened)]).toEqual(['linkIsMember', 'memberAlone']);
    expect(opened.forest).toBeUndefined();
  });

  test('names its drawn features in its solution', async () => {
    const { content } = await (await grow()).export('solution');
    expect(content).toMatch(/Only \d of the \d features w(as|ere) drawn here: x\d/);
  });

  test('must exist, and cannot be steered', async () => {
    await expect((await grow()).forest!.member(8)).rejects.toMatchObject(refusal('noSuchMember'));
    const steered = train(csv, { ...columns, trees: 2 }, { choices: [{ path: [], leaf: true }] });
    await expect(steered).rejects.toMatchObject(refusal('forestIsGreedy'));
  });
});

describe('the vote', () => {
  test('answers the positive class once its share reaches the cut-off', async () => {
    const { grow, csv } = forestOn(2, { positive: 'c1', cutoff: 2 / 7 });
    const forest = await grow();
    const shares = (await forest.probabilities(csv)).values.map(
      (row) => row[forest.classes!.indexOf('c1')],
    );
    expect(shares).toContain(2 / 7);
    expect((await forest.predict(csv)).values).toEqual(
      shares.map((share) => (share > 0.2 ? 'c1' : 'c0')),
    );
  });

  test('is scored on a test table as `score` scores it, and ranked by its shares', async () => {
    const { header, body, columns } = randomTable(4, { rows: 120, classes: 2, missing: 0 });
    const rows = body.map((cells) =>
      Object.fromEntries(header.map((name, at) => [name, cells[at]])),
    );
    const testTable = rows.slice(70);
    const forest = await train(rows.slice(0, 70), { ...columns, trees: 9 }, { testTable });
    const score = await forest.score(testTable);
    expect(score).toMatchObject(forest.scores.test!);

    const { values } = await forest.probabilities(testTable);
    const [firsts, seconds] = forest.classes!.map((label) =>
      values.filter((_, row) => testTable[row].y === label),
    );
    const wins = seconds.flatMap((one) =>
      firsts.map((other) => (Math.sign(one[1] - other[1]) + 1) / 2),
    );
    expect(score.auc).toBeCloseTo(wins.reduce((sum, win) => sum + win) / wins.length, 12);

    const { values: votes } = forest.forest!.votes(testTable[0]);
    expect(votes.filter((vote) => vote === forest.classes![1]).length / 9).toBe(values[0][1]);
  });
});
