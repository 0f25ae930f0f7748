import katex from 'katex';
import { describe, expect, test } from 'vitest';
import { judge } from '../../web/core/explain/judge.ts';
import { plain } from '../../web/core/explain/latex.ts';
import { toMarkdown } from '../../web/core/explain/markdown.ts';
import { caption, Replay } from '../../web/core/explain/replay.ts';
import { SOLUTION_LIMITS, solve } from '../../web/core/explain/solution.ts';
import { Voice } from '../../web/core/explain/voice.ts';
import { exportTree } from '../../web/core/export/index.ts';
import { languages } from '../../web/core/text/index.ts';
import { ROOT, Tree } from '../../web/core/tree/tree.ts';
import { sampleById } from '../../web/samples/index.ts';
import { sample, train } from '../support/train.ts';

const { en, zh } = languages;
const { validationRows, choices } = sampleById('watermelon-2.0').book;
const typeset = (latex) => katex.renderToString(latex, { strict: false, output: 'mathml' });

/** The value of a step that is all figures. */
function evaluate(latex) {
  const code = latex
    .replaceAll('{,}', '')
    .replace(/\\frac\{([\d.-]+)\}\{([\d.]+)\}/g, '($1/$2)')
    .replace(/\\frac\{\\log_2 (\d+)\}\{([\d.]+)\}/, 'log2($1)/$2')
    .replaceAll('\\log_2', '*log2')
    .replaceAll('\\times', '*')
    .replace(/\\Bigl.|\{/g, '(')
    .replace(/\\Bigr.|\}/g, ')')
    .replaceAll(')(', ')*(')
    .replaceAll('^', '**');
  const symbolic = /[a-z\\]/i.test(code.replaceAll('log2', ''));
  return symbolic ? undefined : new Function('log2', `return ${code}`)(Math.log2);
}

async function solution(source, settings, plan, texts = en) {
  const { workbench, fit } = await train(source, settings, plan);
  return solve(workbench, new Voice(fit, texts));
}

/** The root's equations by name, each as `step = step = result`. */
async function rootWorking(id, settings) {
  const [, root] = await solution(sample(id), settings);
  const lines = root.blocks
    .filter(({ kind }) => kind === 'equation')
    .map(({ name, steps, result }) => [
      name.replace(/\\operatorname|\\text|[\\{}]/g, ''),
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
      String.raw`{\frac{6}{17} \times 1.000} + {\frac{6}{17} \times 0.918} + {\frac{5}{17} \times 0.722}\Bigr) = 0.9975 - 0.8894 = 0.108`,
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

  test.each(['R&D', '50%', 'a_b^c', '{x}', '\\href{a}{b}', '$#~', '<b>', 'a--b', 'naïve 好'])(
    'the name %s stays text in a formula',
    (name) => {
      const shown = typeset(plain(name))
        .replace(/<annotation.*<\/annotation>|<[^>]*>/g, '')
        .replace('&amp;', '&')
        .replace('&lt;', '<')
        .replace('&gt;', '>');
      if (name.includes('ï')) expect(shown).toContain('好');
      else expect(shown).toBe(name);
    },
  );
});

describe("a student's figure", () => {
  async function figures(id, settings, feature) {
    const { workbench } = await train(sample(id), settings);
    return workbench.explain(ROOT).candidates.find((one) => one.feature === feature).arithmetic;
  }
  const outcome = (...asked) => {
    const { verdict, slip } = judge(...asked);
    return slip ?? verdict;
  };

  test.each([
    ['0.108', 'right'],
    ['０，１０８１', 'right'],
    ['.11', 'right'],
    ['0.109', 'rounding'],
    ['0.1', 'rounding'],
    ['0.075', 'nats'],
    ['0.033', 'commonLog'],
    ['0.117', 'unweighted'],
    ['0.889', 'remainingForGain'],
    ['0.068', 'ratioForGain'],
    ['0', 'wrong'],
    ['0.3', 'wrong'],
    ['1/0', 'unreadable'],
    ['about a tenth', 'unreadable'],
  ])('%s for the gain of 色泽 is %s', async (typed, expected) => {
    const colour = await figures('watermelon-2.0', { algorithm: 'id3' }, '色泽');
    expect(outcome(typed, colour, 'gain')).toBe(expected);
  });

  test('the Gini index is told from the Gini gain, and may be a fraction', async () => {
    const texture = await figures('watermelon-2.0', { branching: 'multiway' }, '纹理');
    expect(outcome('0.277', texture, 'gain')).toBe('giniIndexForGain');
    expect(outcome('0.221', texture, 'remaining')).toBe('gainForRemaining');
    expect(outcome('0.502', texture, 'impurity')).toBe('noComplement');
    expect(outcome('3.76', texture, 'gain')).toBe('timesRows');
    expect(outcome('212/765', texture, 'remaining')).toBe('right');
  });

  test('a variance is told from its relatives, and may have its thousands grouped', async () => {
    const { workbench } = await train('x,y\n1.5,100.5\n2.5,200.5\n3.5,600.5\n4.5,700.5', {});
    const [{ arithmetic }] = workbench.explain(ROOT).candidates;
    const typed = ['65,000', '260000', '86666.7', '254.95'];
    expect(typed.map((figure) => outcome(figure, arithmetic, 'impurity'))).toEqual([
      'right',
      'sumOfSquares',
      'sampleVariance',
      'deviation',
    ]);
  });

  test('a forgotten ρ is named', async () => {
    const colour = await figures('watermelon-2.0a', { algorithm: 'id3' }, '色泽');
    expect(outcome('0.306', colour, 'gain')).toBe('noKnownShare');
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
        const text = caption(moment, tree, { ...scene, explanation }, new Voice(fit, en));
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
      expect(toMarkdown(solve(workbench, new Voice(fit, texts)))).not.toMatch(
        /undefined|NaN|null|Infinity/,
      );
    }
    const blocks = solve(workbench, new Voice(fit, en)).flatMap((section) => section.blocks);
    const equations = blocks.filter(({ kind }) => kind === 'equation');
    expect(equations.length).toBeGreaterThan(0);
    for (const { name, steps, result } of equations) typeset([name, ...steps, result].join('='));
  });

  test.each([
    ['watermelon-2.0a', { algorithm: 'c45' }],
    ['watermelon-2.0a', { branching: 'multiway', missing: 'fractional' }],
    ['watermelon-3.0', { like: 'weka' }],
    ['penguins', { like: 'weka' }],
    ['penguins', { like: 'rpart' }],
    ['titanic', { like: 'sklearn', maxDepth: 2 }],
    ['cars', { maxDepth: 2 }],
  ])('%s with %o: every line of figures comes to its result', async (id, settings) => {
    const { workbench, fit } = await train(sample(id), settings);
    const blocks = solve(workbench, new Voice(fit, en, 8)).flatMap((section) => section.blocks);
    const lines = blocks.flatMap(({ steps = [], result }) =>
      steps.map((step) => [evaluate(step), Number(result.replaceAll(',', ''))]),
    );
    const figures = lines.filter(([worked]) => worked !== undefined);
    expect(figures.length).toBeGreaterThan(30);
    for (const [worked, result] of figures) expect(worked).toBeCloseTo(result, 5);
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

  test('each weakest link’s alpha follows from the figures shown', async () => {
    const settings = { prune: 'cost-complexity', alpha: 0.01 };
    const links = (await solution(sample('penguins'), settings))
      .at(-2)
      .blocks.filter(({ steps }) => steps);
    expect(links.length).toBeGreaterThan(3);
    for (const { steps, result } of links) {
      const [leaf, subtree, leaves] = steps[1].match(/[\d.]+/g);
      expect((leaf - subtree) / (leaves - 1)).toBeCloseTo(Number(result), 4);
    }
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
