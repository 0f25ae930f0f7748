import { expect, test } from 'vitest';
import { Formatter } from '../../web/core/explain/formatter.ts';
import { toMarkdown } from '../../web/core/explain/markdown.ts';
import { Replay } from '../../web/core/explain/replay.ts';
import { solve } from '../../web/core/explain/solution.ts';
import { languages } from '../../web/core/text/index.ts';
import { translated } from '../../web/samples/english.ts';
import { onEnglishTable } from '../../web/samples/lessons/english.ts';
import { lessons } from '../../web/samples/lessons/index.ts';
import { sample, train } from '../support/train.ts';

/** Figures that a lesson quotes from a book because ours differ. */
const PRINTED = {
  'play-tennis': ['0.246', '0.151'],
  gain: ['0.109'],
  'gain-ratio': ['4.088'],
  boundaries: ['0.381', '0.205'],
};

const figuresIn = (text) => [...new Set(text.match(/\d+\.\d{3,}|\d+\.\d%/g))].sort();
const trainFor = (page) => train(sample(page.sample), page.settings, { choices: page.choices });
const pagesOf = async (id) => (await lessons.find((lesson) => lesson.id === id).load()).pages;

test.each(lessons)(
  'lesson $id shows real states and quotes their figures',
  async ({ id, load }) => {
    const worked = new Set(PRINTED[id]);
    for (const page of (await load()).pages) {
      const { workbench, fit, tree } = await trainFor(page);
      const { selected = [], step } = page.view ?? {};
      const node = tree.find(selected);
      expect(node).toBeDefined();
      expect(fit.unusedChoices).toEqual([]);
      // A replay's step and the selection must be about the same node, or the leaf beside it.
      const moment = new Replay(tree, fit.settings.prune === 'pre').moment(step);
      if (step !== undefined) expect([node, tree.parent(node)]).toContain(moment.node);
      if (page.open) expect(fit.schema.features.map(({ name }) => name)).toContain(page.open);

      const quoted = figuresIn(page.en);
      expect(figuresIn(page.zh)).toEqual(quoted);
      if (quoted.length === 0) continue;
      const solution = toMarkdown(solve(workbench, new Formatter(fit, languages.en)));
      for (const figure of figuresIn(solution)) worked.add(figure);
      expect(quoted.filter((figure) => !worked.has(figure))).toEqual([]);
    }
  },
);

test('the Gini lesson grows the same tree as the gain lesson', async () => {
  const [gain, gini] = await Promise.all(
    ['gain', 'gini'].map(async (id) => {
      const { tree } = await trainFor((await pagesOf(id))[0]);
      return [...tree.walk()].map((node) => tree.split(node)?.feature ?? tree.value(node));
    }),
  );
  expect(gini).toEqual(gain);
});

test('the staircase takes four splits, the slant two, and the curve has a square', async () => {
  const [staircase, , slant, , , book, curve] = await Promise.all(
    (await pagesOf('boundaries')).map(trainFor),
  );
  expect([staircase, slant, book].map(({ tree }) => tree.leaves() - 1)).toEqual([4, 2, 2]);
  expect([...slant.tree.walk()].filter((id) => slant.tree.split(id)?.feature === null)).toEqual([
    0,
  ]);
  expect([slant, book].map(({ fit }) => fit.scores.train.accuracy)).toEqual([1, 1]);
  expect(curve.tree.split(0).test.terms.some(({ features }) => features.length === 2)).toBe(true);
});

test('Titanic overfits as its lesson says', async () => {
  const [stump, shallow, full, pruned] = await Promise.all(
    (await pagesOf('overfitting')).map(trainFor),
  );
  const accuracy = ({ fit }, set) => fit.scores[set].accuracy;
  expect(stump.tree.split(0).feature).toBe('Sex');
  expect(accuracy(stump, 'test')).toBeGreaterThan(stump.fit.scores.test.baseline + 0.1);
  const asked = [...shallow.tree.walk()].map((node) => shallow.tree.split(node)?.feature);
  expect(asked).toEqual(expect.arrayContaining(['Pclass', 'Age']));
  expect(full.tree.leaves()).toBeGreaterThan(120);
  expect(accuracy(full, 'train')).toBeGreaterThan(0.97);
  expect(accuracy(full, 'test')).toBeLessThan(accuracy(full, 'train') - 0.15);
  expect(pruned.tree.leaves()).toBeLessThan(full.tree.leaves() / 3);
});

test.each(lessons)(
  'in English, lesson $id shows the same trees with no Chinese',
  async ({ load }) => {
    for (const page of (await load()).pages) {
      const { zh, ...english } = onEnglishTable(page);
      expect(JSON.stringify(english)).not.toMatch(/\p{Script=Han}/u);
      if (english.sample === page.sample) continue;
      const [original, twin] = await Promise.all([page, english].map(trainFor));
      const drawn = ({ tree }) =>
        [...tree.walk()].map((id) => [
          tree.path(id),
          tree.node(id).counts,
          tree.node(id).prediction,
        ]);
      expect(drawn(twin)).toEqual(translated(drawn(original)));
      expect(twin.fit.scores).toEqual(original.fit.scores);
      expect(JSON.stringify(twin.fit.schema)).not.toMatch(/\p{Script=Han}/u);
    }
  },
);

test('the lesson on the best tree quotes the engine’s errors, in both languages', async () => {
  const pages = await pagesOf('optimal');
  const errors = ({ fit }, set = 'train') => {
    const { accuracy, rows, weight = rows } = fit.scores[set];
    return Math.round((1 - accuracy) * weight);
  };
  const withSettings = (page, more) =>
    trainFor({ ...page, settings: { ...page.settings, ...more } });
  const asked = ({ tree }) => [...tree.walk()].flatMap((id) => tree.split(id)?.feature ?? []);
  /** As Compare sets them side by side. */
  async function pair(page) {
    const greedy = await trainFor(page);
    const best = await withSettings(page, { growth: 'optimal', maxLeaves: greedy.tree.leaves() });
    expect(best.fit.search.proved).toBe(true);
    return [greedy, best];
  }
  const trainThenTest = (trees) =>
    ['train', 'test'].flatMap((set) => trees.map((one) => errors(one, set)));

  const stumps = await Promise.all(
    ['X', 'Y', 'Z'].map((name) => withSettings(pages[0], { features: [name] })),
  );
  const [stump, greedy, best] = await Promise.all(pages.slice(0, 3).map(trainFor));
  const [tan, shallow, deep] = await Promise.all(pages.slice(3).map(pair));
  const quoted = [
    [stump.tree.weight(0), ...stumps.map((one) => errors(one))],
    [greedy.tree.leaves(), errors(greedy)],
    [errors(best)],
    [tan[1].tree.leaves(), ...tan.map((one) => errors(one))],
    [shallow[0].fit.scores.test.rows, pages[4].settings.maxDepth, ...trainThenTest(shallow)],
    [pages[5].settings.maxDepth, ...trainThenTest(deep)],
  ];
  for (const language of ['en', 'zh']) {
    expect(pages.map((page) => page[language].match(/\d+/g).map(Number))).toEqual(quoted);
  }
  expect([asked(stump), asked(best), best.fit.search.proved]).toEqual([
    ['Z'],
    ['X', 'Y', 'Y'],
    true,
  ]);
  expect([errors(greedy), errors(best)]).toEqual([60, 20]);
  expect(errors(deep[1], 'test')).toBeGreaterThan(errors(deep[0], 'test'));
});
