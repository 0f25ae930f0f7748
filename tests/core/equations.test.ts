import { describe, expect, test } from 'vitest';
import { splitWorking } from '../../web/core/explain/arithmetic.ts';
import { equation } from '../../web/core/explain/blocks.ts';
import { exact, minus, over, times } from '../../web/core/explain/expression.ts';
import { decimal, significant } from '../../web/core/explain/figures.ts';
import { Formatter } from '../../web/core/explain/formatter.ts';
import { decisionSentence } from '../../web/core/explain/pruning/evidence.ts';
import {
  decisionFacts,
  decisionWorking,
  treeAtDecision,
} from '../../web/core/explain/pruning/working.ts';
import { filterWorking } from '../../web/core/explain/ranking.ts';
import { caption, Replay } from '../../web/core/explain/replay.ts';
import { solve } from '../../web/core/explain/solution.ts';
import { languages } from '../../web/core/text/index.ts';
import { Tree } from '../../web/core/tree/tree.ts';
import { evaluate, readNumber, roundsTo } from '../support/equations.ts';
import { combinations, randomFit } from '../support/random-fits.ts';
import { sample, train } from '../support/train.ts';

const NUMBER = String.raw`(\d+(?:,\d{3})*(?:\.\d+)?(?:e[-+]\d+)?)`;
const pattern = (source) => new RegExp(source.replaceAll('#', NUMBER), 'g');

const linkHolds = (from, to, leaves, each, kept, limit) =>
  roundsTo((readNumber(to) - readNumber(from)) / (leaves - 1), each) &&
  readNumber(each) > readNumber(limit) === kept;
const keptIfLess = (subtree, leaf, kept) => readNumber(subtree) < readNumber(leaf) === kept;
const keptIfMore = (statistic, limit, kept) => readNumber(statistic) > readNumber(limit) === kept;

/** The sums and comparisons that sentences make. `slack` is what a smaller tree is allowed. */
const CLAIMS = [
  ['# × # = #', (count, cost, weight) => roundsTo(readNumber(count) * readNumber(cost), weight)],
  [
    '#/# = #%',
    (right, rows, percent) => roundsTo((100 * readNumber(right)) / readNumber(rows), percent),
  ],
  [
    'cost from # to # and # leaves to 1, which is # for each leaf given up. That is (no more|more) than α = #',
    (a, b, leaves, each, side, limit) => linkHolds(a, b, leaves, each, side === 'more', limit),
  ],
  [
    '代价由 # 变为 #，叶结点由 # 个变为 1 个，平均每减少一个叶结点，代价增加 #，(不超过|大于) α = #',
    (a, b, leaves, each, side, limit) => linkHolds(a, b, leaves, each, side === '大于', limit),
  ],
  [
    '(?:errors are|error is) # with the subtree and # as a leaf, so it is (cut|kept)',
    (a, b, fate) => keptIfLess(a, b, fate === 'kept'),
  ],
  [
    '(?:悲观错误数|误差估计)为 #，换成叶结点为 #，因此(剪枝|保留)',
    (a, b, fate) => keptIfLess(a, b, fate === '保留'),
  ],
  ['Δ = #, (no more|more) than the #', (a, side, b) => keptIfMore(a, b, side === 'more')],
  [
    'Δ = #，(不超过|大于)显著性水平 [\\d.]+% 的临界值 #',
    (a, side, b) => keptIfMore(a, b, side === '大于'),
  ],
  ['RMSE (?:from|由) # (?:to|变为) #', (a, b) => readNumber(a) !== readNumber(b)],
].map(([source, holds]) => ({ pattern: pattern(source), holds, seen: 0 }));

/** Those whose figures are not all on the page: a pure branch, a sum over rows, a table's value. */
const mayLackFigures = ({ name, steps, result }) =>
  name === 'p' || /^\\mathrm\{Var\}/.test(name) || (steps.length === 0 && result === '0');

function falsehoods(blocks) {
  const found = [];
  for (const block of blocks) {
    if (block.kind === 'equation') {
      const { name, steps, result } = block;
      const values = steps.map(evaluate).filter((value) => value !== undefined);
      const worked = values.length > 0 || steps.join().includes('\\cdots') || mayLackFigures(block);
      if (!worked || !values.every((value) => roundsTo(value, result))) {
        found.push([name, ...steps, result].join(' = '));
      }
    }
    for (const text of [block.text ?? block.caption ?? [], block.rows ?? []].flat(2)) {
      if (/undefined|NaN|null|Infinity/.test(text)) found.push(text);
      for (const claim of CLAIMS) {
        for (const [whole, ...parts] of text.matchAll(claim.pattern)) {
          claim.seen++;
          if (!claim.holds(...parts)) found.push(whole);
        }
      }
    }
  }
  return found;
}

/** What the Why panel adds to the solution: splits that were not made, and decisions seen from the end. */
function* whyBlocks(trained, tree, formatter) {
  for (const id of tree.walk(0, { ghosts: true })) {
    const { decision } = tree.node(id);
    if (decision) {
      const then = treeAtDecision(trained, tree, tree.data.nodes.decisionAt[id]);
      yield { text: decisionSentence(decision, formatter) };
      yield* decisionWorking(decision, decisionFacts(trained, tree, decision, then), formatter);
    }
    if (tree.split(id)) continue;
    const explanation = trained.explain(id);
    yield* filterWorking(explanation, formatter);
    for (const { question, arithmetic } of explanation.candidates) {
      if (arithmetic) yield* splitWorking(question, arithmetic, formatter);
    }
  }
}

function* captions(trained, tree, formatter) {
  const replay = new Replay(tree, formatter.settings.prune === 'pre');
  for (let step = replay.grownAt; step < replay.length; step++) {
    const moment = replay.moment(step);
    const { tree: data, scores } = trained.stage(moment.stage);
    yield { text: caption(moment, { tree: new Tree(data), scores }, formatter) };
  }
}

function everythingPrinted({ workbench, fit, tree }, texts, digits) {
  const formatter = new Formatter(fit, texts, digits);
  return [
    ...solve(workbench, formatter).flatMap(({ blocks }) => blocks),
    ...whyBlocks(workbench, tree, formatter),
    ...captions(workbench, tree, formatter),
  ];
}

describe('every printed equation is true to its printed digits', () => {
  test.each(combinations)('$name', async ({ seed, settings }) => {
    const fitted = await randomFit(seed, settings, [20, 45]);
    const texts = seed % 2 === 0 ? languages.en : languages.zh;
    const blocks = everythingPrinted(fitted, texts, [3, 3, 3, 1, 2, 6, 8][seed % 7]);
    expect(blocks.some(({ kind }) => kind === 'equation')).toBe(true);
    expect(falsehoods(blocks)).toEqual([]);
  });

  test.each([
    ['titanic', { prune: 'cost-complexity', folds: 3 }],
    ['cars', { prune: 'cost-complexity', folds: 3, oneSe: 'on' }],
    ['titanic', { algorithm: 'c45', prune: 'error-based', maxDepth: 5 }],
  ])('%s with %o', async (id, settings) => {
    const { workbench, fit } = await train(sample(id), settings);
    const blocks = solve(workbench, new Formatter(fit, languages.en)).flatMap((one) => one.blocks);
    expect(falsehoods(blocks)).toEqual([]);
  });

  test('and each kind of sentence was among those read', () => {
    expect(CLAIMS.filter(({ seen }) => seen === 0).map((claim) => claim.pattern)).toEqual([]);
  });
});

describe('a line of figures', () => {
  const line = (step, result) => {
    const printed = equation('', 'x', [step], result);
    return [...printed.steps, printed.result].join(' = ');
  };

  test('takes only the digits that it needs', () => {
    expect(line(minus(decimal(0.94029, 3), decimal(0.78845, 3)), decimal(0.15184, 3))).toBe(
      '0.940 - 0.788 = 0.152',
    );
    expect(
      line(minus(significant(19.00021, 4), significant(19.0000711, 4)), significant(0.0001389, 4)),
    ).toBe('19.00021 - 19.0000711 = 0.0001389');
  });

  test('lengthens a result that lies on a half', () => {
    const step = times(over(exact(3), exact(16)), decimal(1 / 3, 3));
    expect(line(step, decimal(0.0625, 3))).toBe(String.raw`{\frac{3}{16} \times 0.3333} = 0.0625`);
  });

  test('is left out if no digits make it true', () => {
    expect(line(minus(exact(3), exact(1)), decimal(1, 3))).toBe('1.000');
    expect(
      falsehoods([{ kind: 'equation', name: 'x', steps: ['0.129 - 0.129'], result: '0.00007' }]),
    ).toHaveLength(1);
  });
});
