import { readFileSync } from 'node:fs';
import { groups, sum } from 'd3-array';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { homeworkFiles } from '../../web/core/homework/files.ts';
import { homeworkLink, readHomework } from '../../web/core/homework/link.ts';
import { variantWork } from '../../web/core/homework/student.ts';
import { variantNumber } from '../../web/core/homework/student-number.ts';
import { trainVariant } from '../../web/core/homework/variants.ts';
import { readTable } from '../../web/core/table/index.ts';
import { languages } from '../../web/core/text/index.ts';
import { csv } from '../support/exports.ts';
import { homeworkOf, variantsOf } from '../support/homework.ts';
import { xmlTexts } from '../support/programs.ts';
import { sample, sharedWorkbench, train } from '../support/train.ts';

const tennis = { table: sample('play-tennis') };

/** A student's working, which shares nothing with the engine. It gives the narrowest decision. */
function byHand({ header, rows, settings }) {
  const { algorithm = 'cart', numeric } = settings;
  const partsBy = (some, key) => groups(some, key).map(([, part]) => part);
  const sizes = (some) => partsBy(some, (row) => row.at(-1)).map(({ length }) => length);
  const bits = (counts) => -sum(counts, (n) => (n / sum(counts)) * Math.log2(n / sum(counts)));
  const impurity = (some) =>
    algorithm === 'cart' ? 1 - sum(sizes(some), (n) => (n / some.length) ** 2) : bits(sizes(some));

  function splitsOn(some, at) {
    const values = [...new Set(some.map((row) => row[at]))];
    const keys = numeric.includes(header[at])
      ? values.map((value) => (row) => +row[at] <= +value)
      : algorithm === 'cart'
        ? Array.from(
            { length: 2 ** (values.length - 1) },
            (_, mask) => (row) => (mask >> values.indexOf(row[at])) & 1,
          )
        : [(row) => row[at]];
    return keys
      .map((key) => partsBy(some, key))
      .filter((parts) => parts.length > 1)
      .map((parts) => {
        const gain =
          impurity(some) - sum(parts, (part) => (part.length / some.length) * impurity(part));
        const score = algorithm === 'c45' ? gain / bits(parts.map(({ length }) => length)) : gain;
        return { feature: header[at], parts, gain, score };
      })
      .sort((a, b) => b.gain - a.gain);
  }

  const margins = [];
  const splits = [];
  const grow = (some) => {
    const all = header
      .slice(0, -1)
      .map((_, at) => splitsOn(some, at))
      .filter(({ length }) => length);
    if (impurity(some) === 0 || all.length === 0) {
      const [most, next = 0] = sizes(some).sort((a, b) => b - a);
      margins.push(most - next);
      return;
    }
    const average = sum(all, ([{ gain }]) => gain) / all.length;
    const [[best, second], [rival] = []] = all
      .filter(([{ gain }]) => algorithm !== 'c45' || gain >= average - 1e-9)
      .sort(([a], [b]) => b.score - a.score);
    margins.push(best.gain - (second?.gain ?? 0), best.score - (rival?.score ?? 0));
    splits.push({ ...best, scores: all.map(([{ score }]) => score), rows: some.length });
    for (const part of best.parts) grow(part);
  };
  grow(rows);
  return { margin: Math.min(...margins), splits, impurity: impurity(rows) };
}

describe('variants', () => {
  test.for([
    ['picnic', { theme: 'picnic' }, { algorithm: 'id3' }],
    ['loan', { theme: 'loan' }, { algorithm: 'cart' }],
    ['exam', { theme: 'exam' }, { algorithm: 'c45' }],
    ['a textbook’s table', tennis, { algorithm: 'id3' }],
  ])(
    'of %s differ, take like effort, and leave no decision to rounding',
    async ([, from, settings]) => {
      const variants = await variantsOf(await homeworkOf(from, settings, { count: 10, seed: 5 }));
      const worked = variants.map(byHand);
      expect(new Set(variants.map(({ rows }) => rows.toSorted().join())).size).toBe(10);
      expect(Math.min(...worked.map(({ margin }) => margin))).toBeGreaterThan(0.01 - 1e-9);
      expect(new Set(worked.map(({ splits }) => splits.length)).size).toBe(1);
      expect(worked[0].splits.length).toBeGreaterThan(1);
      const efforts = worked.map(({ splits }) => sum(splits, ({ rows }) => rows));
      expect(Math.max(...efforts) / Math.min(...efforts)).toBeLessThan(1.36);
    },
  );

  test('keep to two classes where a third ties wherever it is', async () => {
    const { source } = await homeworkOf(tennis, {});
    const rows = source.rows.map((row) => [...row.slice(0, -1), 'x', 'x', row.at(-1)]);
    const apart = rows.map((row) => [...row.slice(0, -3), 'y', 'y', 'Golf']);
    const table = csv(
      ['a', 'b', 'c', 'd', 'e', 'twin', 'class'],
      ...rows,
      ...apart,
      ...apart,
      ...apart,
    );
    const homework = await homeworkOf({ table }, { algorithm: 'id3' }, { count: 3, rows: 10 });
    for (const variant of await variantsOf(homework)) {
      expect(new Set(variant.rows.map((row) => row.at(-1)))).toEqual(new Set(['Yes', 'No']));
      expect(byHand(variant).margin).toBeGreaterThan(0.01);
    }
  });

  test.for(['pre', 'error-based'])('under %s pruning have something to cut', async (prune) => {
    const homework = await homeworkOf(
      { theme: 'melon' },
      { algorithm: 'id3', prune },
      { count: 2 },
    );
    for (const { header, rows, settings } of await variantsOf(homework)) {
      const { tree } = await train(csv(header, ...rows), settings);
      expect(tree.isLeaf(0)).toBe(false);
      expect([...tree.walk()].some((id) => tree.node(id).cut)).toBe(true);
    }
  });

  // Links in use depend on these. Add to them, and never change one.
  const released = JSON.parse(readFileSync('tests/core/fixtures/homework.json', 'utf8'));
  test.for(released)(
    'of a released seed stay the same: %#',
    async ({ homework, variants, link }) => {
      const found = await variantsOf(homework);
      expect(found.map(({ rows }) => rows.join(' '))).toEqual(variants);
      const { source } = await variantWork(await sharedWorkbench(), readHomework(link), 3);
      expect(source.text.split('\n').slice(1).join(' ')).toBe(variants[2]);
    },
  );

  test('do not depend on how many are asked for, nor on the language', async () => {
    const { homework, variants } = released[0];
    const [first] = await variantsOf({ ...homework, count: 1 });
    expect(first.rows.join(' ')).toBe(variants[0]);
    const source = { ...homework.source, language: 'zh' };
    const [chinese] = await variantsOf({ ...homework, source, count: 1 });
    expect(chinese.header).not.toEqual(first.header);
    const scores = (variant) => byHand(variant).splits.map((split) => split.scores);
    expect(scores(chinese)).toEqual(scores(first));
  });

  test('are refused, with their number, where a table has too few', async () => {
    const many = await homeworkOf(tennis, { algorithm: 'id3' }, { count: 15, rows: 13 });
    const { notice } = await variantsOf(many).catch((error) => error);
    expect(notice).toEqual({ code: 'tooFewVariants', args: [expect.any(Number), 15] });
    expect(await variantsOf({ ...many, count: notice.args[0] })).toHaveLength(notice.args[0]);

    const twins = await homeworkOf({ table: `a,b,y\n${'p,p,yes\nq,q,no\n'.repeat(4)}` }, {});
    await expect(variantsOf(twins)).rejects.toThrow('No variant without a tie');
    await expect(variantsOf({ ...twins, rows: 9 })).rejects.toThrow('8 usable rows');
  });

  test.for([
    ['1', 1],
    ['30', 30],
    ['Ｓ０３１ ', 1],
    ['0', 30],
    ['me', undefined],
    ['202301041700000000001', 21],
  ])('of 30, student %s gets number %s', ([student, number]) =>
    expect(variantNumber(student, 30)).toBe(number),
  );
});

describe('the students’ link', () => {
  test('gives each the rows and the tree of their key', async () => {
    const workbench = await sharedWorkbench();
    const own = await homeworkOf(tennis, { algorithm: 'id3' }, { count: 2 });
    own.source.rows = own.source.rows.map((row) =>
      row.map((cell) => cell.replace('Sunny', '?').replace('High', 'a, "b"')),
    );
    const pruned = { algorithm: 'id3', prune: 'reduced-error' };
    for (const homework of [own, await homeworkOf({ theme: 'melon' }, pruned, { count: 2 })]) {
      const variants = await variantsOf(homework);
      const received = readHomework(await homeworkLink(homework, variants, 'https://example.org/'));
      expect(received).toMatchObject(homework);
      const variant = variants[1];
      const { source, reading, settings } = await variantWork(workbench, received, 2);
      expect(Papa.parse(source.text).data).toEqual([variant.header, ...variant.rows]);
      const opened = await workbench.train(await readTable(source, reading), { settings });
      expect(opened.model.tree).toEqual((await trainVariant(workbench, variant)).model.tree);
      expect(opened.model.schema.features[0].levels.includes('?')).toBe(homework === own);
    }
  });

  test('is short for a theme, and refused if it is cut or asks too much', async () => {
    const homework = await homeworkOf({ theme: 'loan' }, { algorithm: 'id3' });
    const variants = await variantsOf(homework);
    const link = await homeworkLink(homework, variants, '');
    expect(link.length).toBeLessThan(250);
    expect(() => readHomework(link.slice(0, -9))).toThrow(/cut/);
    const endless = await homeworkLink({ ...homework, rows: 1e6 }, variants, '');
    expect(() => readHomework(endless)).toThrow(/rows/);
  });
});

describe('the files', () => {
  async function filesOf(homework, language = 'en') {
    const variants = await variantsOf(homework);
    const files = await homeworkFiles(
      await sharedWorkbench(),
      homework,
      variants,
      languages[language],
    );
    const answers = Papa.parse(files.get('answers.csv').trim(), { header: true }).data;
    return { variants, files, answers };
  }
  const fieldsIn = (html) =>
    Array.from(html.matchAll(/\{1:(\w+):(.*?)\}/g), ([, kind, answer]) => [kind, answer]);

  test.for(['id3', 'c45', 'cart'])('give the answers that %s gives by hand', async (algorithm) => {
    const homework = await homeworkOf({ theme: 'exam' }, { algorithm }, { count: 2 });
    const { variants, files, answers } = await filesOf(homework);
    const questions = await xmlTexts(
      files.get('moodle.xml'),
      'question[@type="cloze"]/questiontext/text',
    );
    expect(questions).toHaveLength(2);
    for (const [at, variant] of variants.entries()) {
      const {
        splits: [root],
        impurity,
      } = byHand(variant);
      const { tree } = await train(files.get(`${at + 1}.csv`), { algorithm });
      const leaves = String(tree.leaves());
      expect(tree.split(0).feature).toBe(root.feature);
      expect(answers[at]).toMatchObject({ variant: `${at + 1}`, root: root.feature, leaves });

      const fields = fieldsIn(questions[at]);
      expect(fields.pop()).toEqual(['NUMERICAL', `=${leaves}:0`]);
      expect(fields.pop()[1].split('~')).toContain(`=${root.feature}`);
      expect(fields.map(([, answer]) => answer.slice(1).split(':').map(Number))).toEqual(
        [impurity, ...root.scores].map((value) => [expect.closeTo(value, 5), 0.005]),
      );
    }
    expect(files.get('keys.html').match(/<svg/g)).toHaveLength(2);
    expect(files.get('keys.html')).toContain('<mfrac>');
    expect(files.get('sheets.html')).not.toMatch(/<svg|<b>|\d\.\d{3}</);
  });

  test('keep a table’s text as text', async () => {
    const { source } = await homeworkOf(tennis, {});
    const header = ['<b>x</b>', '{1:NUMERICAL:=1}', '=A1', 'a~b#c]]>', '$$y$$'];
    const rows = source.rows.map((row) => row.map((cell) => `<i>${cell}}`));
    const homework = await homeworkOf(
      { table: csv(header, ...rows) },
      { algorithm: 'id3' },
      { count: 1 },
    );
    const { files } = await filesOf(homework, 'zh');
    const [question] = await xmlTexts(files.get('moodle.xml'), 'question/questiontext/text');
    expect(fieldsIn(question)).toHaveLength(7);
    expect(question.match(/[{}]/g)).toHaveLength(14);
    for (const html of [question, files.get('sheets.html'), files.get('keys.html')]) {
      expect(html).not.toMatch(/<b>x|<i>/);
      expect(html).toContain('&lt;b&gt;x');
    }
    expect(files.get('1.csv')).toContain(",'=A1,");
  });

  test('name the rows that steer pruning', async () => {
    const settings = { algorithm: 'id3', prune: 'reduced-error' };
    const { files } = await filesOf(await homeworkOf({ theme: 'melon' }, settings, { count: 1 }));
    const { validation } = (await train(files.get('1.csv'), settings)).workbench.partition();
    for (const name of ['sheets.html', 'keys.html', 'moodle.xml']) {
      const marked = files.get(name).matchAll(/<tr><td>(\d+)<.*class="held">✓/g);
      expect(Array.from(marked, ([, row]) => row - 1)).toEqual([...validation]);
    }
  });
});
