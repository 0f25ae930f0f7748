import katex from 'katex';
import { describe, expect, test } from 'vitest';
import { Formatter } from '../../web/core/explain/formatter.ts';
import { toMarkdown } from '../../web/core/explain/markdown.ts';
import { rowsBeforeRaising } from '../../web/core/explain/pruning/raising.ts';
import { rankingGrid, verdict } from '../../web/core/explain/ranking.ts';
import { caption, Replay } from '../../web/core/explain/replay.ts';
import { SOLUTION_LIMITS, solve } from '../../web/core/explain/solution.ts';
import { exportTree } from '../../web/core/export/index.ts';
import { languages } from '../../web/core/text/index.ts';
import { ROOT, Tree } from '../../web/core/tree/tree.ts';
import { sampleById } from '../../web/samples/index.ts';
import { sample, train } from '../support/train.ts';

const { en, zh } = languages;
const { validationRows, choices } = sampleById('watermelon-2.0').book;
const typeset = (latex) => katex.renderToString(latex, { strict: false, output: 'mathml' });

async function solution(source, settings, plan, texts = en) {
  const { workbench, fit } = await train(source, settings, plan);
  return solve(workbench, new Formatter(fit, texts));
}

/** The root's equations by name, each as `step = step = result`. */
async function rootWorking(id, settings) {
  const [, root] = await solution(sample(id), settings);
  const lines = root.blocks
    .filter(({ kind }) => kind === 'equation')
    .map(({ name, steps, result }) => [
      name.replace(/\\mathrm|\\text|[\\{}]/g, ''),
      [...steps, result].join(' = '),
    ]);
  return new Map(lines.reverse());
}

describe('arithmetic', () => {
  test('entropy and gain run from the formula through the fractions to the result', async () => {
    const lines = await rootWorking('watermelon-2.0', { algorithm: 'id3' });
    expect(lines.get('Ent(D)')).toBe(
      String.raw`-\sum\nolimits_k p_k\log_2 p_k = -\Bigl(\frac{8}{17}\log_2\frac{8}{17} + \frac{9}{17}\log_2\frac{9}{17}\Bigr) = 0.998`,
    );
    expect(lines.get('Gain(D, 色泽)')).toContain(
      String.raw`{\frac{6}{17} \times 1.000} + {\frac{6}{17} \times 0.9183} + {\frac{5}{17} \times 0.7219}\Bigr) = 0.9975 - 0.8894 = 0.108`,
    );
  });

  test.each([
    ['watermelon-2.0', { algorithm: 'c45' }, 'IV(触感)', '0.874'],
    ['watermelon-2.0', { algorithm: 'c45' }, 'Gain_ratio(D, 纹理)', '{0.381}{1.447} = 0.263'],
    ['watermelon-2.0', { algorithm: 'c45' }, 'overlineGain', '0.178'],
    ['watermelon-2.0', { branching: 'multiway' }, 'Gini_index(D, 纹理)', '0.277'],
    ['watermelon-2.0', { branching: 'multiway' }, 'Gini_gain(D, 纹理)', '0.498 - 0.277 = 0.221'],
    ['watermelon-2.0a', { algorithm: 'id3' }, 'Gain(D, 色泽)', '{14}{17} \\times 0.306} = 0.252'],
    ['watermelon-2.0a', { algorithm: 'id3' }, 'tilder_1', '{7}{15} = 0.467'],
    [
      'watermelon-3.0',
      { like: 'weka' },
      "Gain'(D, 含糖率)",
      '0.349 - \\frac{\\log_2 14}{17} = 0.125',
    ],
  ])('%s with %o: %s ends in %s', async (id, settings, name, ending) => {
    const line = (await rootWorking(id, settings)).get(name);
    expect(line.slice(-ending.length)).toBe(ending);
  });

  test('a tiny gain keeps a digit, and a split that gains nothing says why it is made', async () => {
    const rows = Array.from(
      { length: 2000 },
      (_, at) => `${'ab'[at % 2]},${at < 1 ? 'yes' : 'no'}`,
    );
    expect(toMarkdown(await solution(['x,y', ...rows].join('\n'), {}))).toContain('gain, 5e-7.');
    const xor = await solution('a,b,y\np,p,no\np,q,yes\nq,p,yes\nq,q,no', {});
    expect(toMarkdown(xor).match(/gains nothing itself/g)).toHaveLength(1);
  });
});

describe('replay', () => {
  async function story(source, settings, plan) {
    const { workbench, fit, tree } = await train(source, settings, plan);
    const replay = new Replay(tree, fit.settings.prune === 'pre');
    const scenes = replay
      .steps(() => true)
      .map((step) => {
        const moment = replay.moment(step);
        const { tree: data, scores } = workbench.stage(moment.stage);
        const scene = { tree: new Tree(data), scores };
        const explanation = workbench.explain(moment.node, moment.stage);
        const text = caption(moment, { ...scene, explanation }, new Formatter(fit, en));
        return { ...scene, text };
      });
    return { scenes, tree };
  }
  const shape = (tree) =>
    [...tree.walk()].map((id) => [id, tree.value(id), tree.isLeaf(id) || tree.split(id).test]);

  test("post-pruning tells the book's five decisions in the book's order", async () => {
    const settings = { algorithm: 'id3', prune: 'reduced-error', validationRows };
    const { scenes } = await story(sample('watermelon-2.0'), settings, { choices });
    const told = scenes.slice(-5).map(({ text }) => text.match(/\d\/7|cut\.|kept/g).join(' '));
    expect(told).toEqual(['3/7 4/7 cut.', '4/7 kept', '4/7 5/7 cut.', '5/7 kept', '5/7 3/7 kept']);
  });

  test.each([
    ['watermelon-2.0a', { algorithm: 'id3' }],
    ['watermelon-2.0', { algorithm: 'id3', prune: 'pre', validationRows }],
    ['watermelon-3.0a', { like: 'weka' }],
    ['iris', { prune: 'cost-complexity', alpha: 0.02 }],
    ['cars', { prune: 'reduced-error', maxDepth: 3 }],
  ])('%s with %o runs from one leaf to the trained tree', async (id, settings) => {
    const { scenes, tree } = await story(sample(id), settings);
    expect(scenes[0].tree.leaves()).toBe(1);
    expect(shape(scenes.at(-1).tree)).toEqual(shape(tree));
    for (const { text } of scenes) expect(text).toMatch(/\d.*\.$/);
  });
});

describe('a test of the user’s own', () => {
  async function atRoot(id, settings, split) {
    const { workbench, fit, tree } = await train(sample(id), settings, {
      choices: [{ path: [], split }],
    });
    const [explanation, formatter] = [workbench.explain(ROOT), new Formatter(fit, en)];
    return {
      said: verdict(tree.node(ROOT), explanation, formatter),
      rows: rankingGrid(explanation, formatter, 9).rows,
      explanation,
    };
  }

  test('stands beside the best that the search found for its feature', async () => {
    const test = { op: '<=', threshold: 0.3 };
    const { said, rows } = await atRoot(
      'watermelon-3.0a',
      { algorithm: 'id3' },
      { feature: '含糖率', test },
    );
    expect(rows.map(([name, , outcome]) => `${name} ${outcome}`)).toEqual([
      '含糖率 ≤ 0.126 best',
      '密度 ≤ 0.3815 ',
      '含糖率 ≤ 0.3 chosen',
    ]);
    expect(said).toContain('The algorithm would take 含糖率 ≤ 0.126, with 0.349.');
  });

  test('ties with nothing that it beats, and leaves the average gain alone', async () => {
    const test = { op: 'in', groups: [['Sunny', 'Rain'], ['Overcast']] };
    const { said, explanation } = await atRoot(
      'play-tennis',
      { algorithm: 'c45' },
      { feature: 'Outlook', test },
    );
    expect(said).toBe(
      'Outlook ∈ {Sunny, Rain} was chosen by hand, with gain ratio 0.262. The algorithm would take Outlook, with 0.156.',
    );
    expect(explanation.candidates.map(({ averaged }) => averaged)).toEqual([
      false,
      true,
      true,
      true,
      true,
    ]);
  });
});

describe('after subtree raising', () => {
  const settings = { algorithm: 'c45', prune: 'error-based' };

  test('a node says so wherever its arithmetic is of other rows than its card', async () => {
    const { workbench, fit, tree } = await train(sample('titanic'), settings);
    const told = [...tree.walk()].map((id) => {
      const explanation = workbench.explain(id);
      const said = rowsBeforeRaising(tree.node(id), explanation, new Formatter(fit, en));
      expect(Boolean(said)).toBe(Math.abs(explanation.node.weight - tree.weight(id)) > 5e-4);
      return said;
    });
    expect(told.filter(Boolean).length).toBeGreaterThan(3);
  });

  test('a replay that skips steps loses no leaf without saying so', async () => {
    const { workbench, tree } = await train(sample('titanic'), settings);
    const replay = new Replay(tree, false);
    const steps = replay
      .steps((node) => tree.depth(node) < 4)
      .filter((step) => step >= replay.grownAt);
    const leavesAt = (step) => new Tree(workbench.stage(replay.moment(step).stage).tree).leaves();
    const kept = steps.filter(
      (step, at) => at > 0 && tree.decision(step - replay.grownAt - 1).verdict === 'keep',
    );
    const owned = kept.map((step) => {
      const previous = steps[steps.indexOf(step) - 1];
      const { cuts } = replay.passedOver(previous, step);
      expect(cuts > 0).toBe(leavesAt(step) < leavesAt(previous));
      return cuts;
    });
    expect(Math.max(...owned)).toBeGreaterThan(0);
  });
});

describe('the worked solution', () => {
  test.each([
    ['watermelon-2.0a', { algorithm: 'c45', prune: 'error-based' }],
    ['watermelon-2.0', { algorithm: 'id3', prune: 'pre' }],
    ['watermelon-3.0a', { like: 'weka' }],
    ['watermelon-3.0a', { oblique: 'quadratic' }],
    ['penguins', { like: 'rpart' }],
    ['titanic', { like: 'sklearn', maxDepth: 2 }],
    ['titanic', { missing: 'impute', maxDepth: 0 }],
    ['cars', { maxDepth: 2, cp: 0.05 }],
  ])('%s with %o typesets, with no hole in either language', async (id, settings) => {
    const { workbench, fit } = await train(sample(id), settings);
    for (const texts of [en, zh]) {
      expect(toMarkdown(solve(workbench, new Formatter(fit, texts)))).not.toMatch(
        /undefined|NaN|null|Infinity/,
      );
    }
    const blocks = solve(workbench, new Formatter(fit, en)).flatMap((section) => section.blocks);
    const equations = blocks.filter(({ kind }) => kind === 'equation');
    expect(equations.length).toBeGreaterThan(0);
    for (const { name, steps, result } of equations) typeset([name, ...steps, result].join('='));
  });

  test('it is an export format, and says why each leaf is one', async () => {
    const { workbench } = await train(sample('watermelon-2.0'), { algorithm: 'id3' });
    const { content } = await exportTree(workbench, 'solution', en);
    expect(content.match(/^## Step/gm)).toHaveLength(5);
    expect(content).toContain('Rows: 1, 2, 3, 4, 5, 6, 8, 10, 15.');
    expect(content).toContain('根蒂, 脐部 and 触感 tie for the highest information gain, 0.458.');
    expect(content).toContain('色泽 = 浅白: No training row takes this branch.');
  });

  test('it lists the thresholds tried, and takes the features in the order of the table', async () => {
    const text = toMarkdown(await solution(sample('watermelon-3.0a'), { algorithm: 'id3' }));
    expect(text).toContain('tried: 0.244 → 0.056; 0.294 → 0.118; 0.3515 → 0.186; 0.3815 → 0.262;');
    expect(text.match(/^### .*/gm).slice(0, 2)).toEqual([
      '### 密度 ≤ 0.3815',
      '### 含糖率 ≤ 0.126',
    ]);
  });

  test.each(['pre', 'reduced-error'])(
    'under %s pruning it names the validation rows that decide',
    async (prune) => {
      const settings = { algorithm: 'id3', prune, validationRows };
      const text = toMarkdown(await solution(sample('watermelon-2.0'), settings, { choices }));
      expect(text).toContain('for validation: 4, 5, 8, 9, 11, 12, 13.');
      expect(text).toContain(
        '--- |\n| 4 | 是 | 是 ✓ | 是 ✓ |\n| 5 | 是 | 否 ✗ | 是 ✓ |\n| 13 | 否 | 是 ✗ | 是 ✗ |',
      );
    },
  );

  test('under pre-pruning, each step starts from the accuracy at which the last one ended', async () => {
    const text = toMarkdown(await solution(sample('penguins'), { algorithm: 'id3', prune: 'pre' }));
    const steps = [
      ...text.matchAll(
        /Splitting \D*(\d+)\/\d+ = [\d.]+%(?: to (\d+).*?)?, so (it stays|the split)/g,
      ),
    ];
    expect(steps.length).toBeGreaterThan(4);
    const ends = steps.map(([, before, after = before, fate]) =>
      fate === 'it stays' ? before : after,
    );
    expect(steps.slice(1).map(([, before]) => before)).toEqual(ends.slice(0, -1));
  });

  test('under a limit on leaves, the steps come best first, as in the replay', async () => {
    const { workbench, fit, tree } = await train(sample('titanic'), { maxLeaves: 7 });
    const formatter = new Formatter(fit, en);
    const order = Array.from(fit.tree.splitOrder);
    expect(order).not.toEqual([...tree.walk()].filter((id) => !tree.isLeaf(id)));
    expect(
      solve(workbench, formatter)
        .slice(1, -1)
        .map(({ title }) => title),
    ).toEqual(order.map((id, at) => `Step ${at + 1}. ${formatter.place(tree, id)}`));
  });

  test('after a branch is raised, its nodes are named by their new paths', async () => {
    const text = toMarkdown(await solution(sample('watermelon-3.0a'), { like: 'weka' }));
    expect(text).toMatch(/takes its place\.\n\nAs a leaf[^:]*\n\n密度 > 0\.36: Pessimistic/);
  });

  test("users' names are not read as Markdown", async () => {
    const table = 'a|b,y\n<img>,*p*\n[x](y),$q$\n';
    const text = toMarkdown(await solution(table, { algorithm: 'id3' }));
    expect(text.replace(/\$\$\n.*?\n\$\$|\\./gs, '')).not.toMatch(/[<*[$]|a\|b/);
    expect(text).toContain(String.raw`a\|b = \<img>`);
  });

  test('a very large tree says how many splits it leaves out', async () => {
    const rows = Array.from({ length: 260 }, (_, x) => `${x}.5,${'ab'[x % 2]}`);
    const text = toMarkdown(await solution(['x,y', ...rows].join('\n'), {}));
    expect(text.match(/^## Step/gm)).toHaveLength(SOLUTION_LIMITS.splits);
    expect(text).toContain(`${259 - SOLUTION_LIMITS.splits} smaller splits`);
  });
});
