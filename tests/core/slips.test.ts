// A student's paper is worked here from the counts alone, with one mistake, and its figure typed in.
import { describe, expect, test } from 'vitest';
import { checkFigure } from '../../web/core/explain/check.ts';
import { Formatter } from '../../web/core/explain/formatter.ts';
import { decisionChecks, decisionFacts } from '../../web/core/explain/pruning/working.ts';
import { splitFigure } from '../../web/core/explain/slips.ts';
import { languages } from '../../web/core/text/index.ts';
import { ROOT } from '../../web/core/tree/tree.ts';
import { randomSource, seeds } from '../support/random.ts';
import { randomTable } from '../support/random-table.ts';
import { sample, train } from '../support/train.ts';

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const entropy = (counts, log) =>
  -total(counts.map((n) => (n ? (n / total(counts)) * log(n / total(counts)) : 0)));

function impurityOnPaper(measure, { counts, weight, impurity }, slip) {
  if (weight === 0) return 0;
  if (measure === 'variance') {
    if (slip === 'sampleVariance') return weight > 1 ? (impurity * weight) / (weight - 1) : 0;
    return slip === 'deviation' ? Math.sqrt(impurity) : impurity;
  }
  const shares = counts.map((count) => count / weight);
  if (measure === 'entropy')
    return (slip === 'sign' ? -1 : 1) * entropy(counts, logOf(slip, 'InGain'));
  if (slip === 'rarestClass') return shares.includes(1) ? 0 : Math.min(...shares.filter(Boolean));
  const kept = measure === 'gini' ? total(shares.map((p) => p * p)) : Math.max(...shares);
  return slip === 'noComplement' || slip === 'accuracy' ? kept : 1 - kept;
}

function logOf(slip, where) {
  if (slip === 'nats' || slip === `nats${where}`) return Math.log;
  return slip === 'commonLog' || slip === `commonLog${where}` ? Math.log10 : Math.log2;
}

function onPaper(figures, slip) {
  const { measure, node, known, branches, cuts } = figures;
  const of = (tally) => impurityOnPaper(measure, tally, slip);
  const filled = branches.filter(({ weight }) => weight > 0);
  const ignoring = slip === 'missingIgnored';
  const remaining = total(
    filled.map(
      (branch) =>
        of(branch) * (slip === 'unweighted' ? 1 / filled.length : branch.weight / known.weight),
    ),
  );
  const rho = slip === 'noKnownShare' || ignoring ? 1 : known.weight / node.weight;
  const charge = cuts && slip !== 'noCharge' ? logOf(slip, 'InGain')(cuts) / node.weight : 0;
  const stoppedShort = slip === 'remainingForGain' || slip === 'giniIndexForGain';
  const gain = stoppedShort
    ? remaining
    : rho * (of(slip === 'nodeForKnown' ? node : known) - remaining) - charge;
  const sizes = filled.map(({ weight }) => weight);
  if (slip !== 'knownSplitInformation' && !ignoring) sizes.push(node.weight - known.weight);
  const splitInformation = entropy(sizes, logOf(slip, 'InSplitInformation'));
  const ratio = gain / splitInformation;
  if (['timesRows', 'sumOfSquares', 'errorCount'].includes(slip)) {
    return {
      impurity: of(node) * node.weight,
      remaining: remaining * known.weight,
      gain: gain * node.weight,
    };
  }
  return {
    impurity: of(slip === 'knownForNode' ? known : node),
    remaining: slip === 'gainForRemaining' ? of(known) - remaining : remaining,
    gain: slip === 'ratioForGain' ? ratio : gain,
    splitInformation: slip === 'sign' ? -splitInformation : splitInformation,
    ratio: slip === 'gainForRatio' ? gain : slip === 'sign' ? -onPaper(figures).ratio : ratio,
  };
}

const ANY = {
  impurity: ['knownForNode'],
  remaining: ['unweighted', 'gainForRemaining'],
  gain: ['unweighted', 'noKnownShare', 'nodeForKnown'],
};
const LOGS = ['nats', 'commonLog', 'sign'];
const everywhere = (slips) => ({ impurity: slips, remaining: slips, gain: slips });

/** The manual's table. */
const MANUAL = {
  'gain-ratio': [
    ANY,
    everywhere(LOGS),
    {
      gain: ['remainingForGain', 'noCharge', 'ratioForGain'],
      splitInformation: [...LOGS, 'knownSplitInformation'],
      ratio: [
        ...ANY.gain,
        ...[
          'remainingForGain',
          'noCharge',
          'gainForRatio',
          'sign',
          'knownSplitInformation',
          'missingIgnored',
        ],
        ...[
          'natsInGain',
          'natsInSplitInformation',
          'commonLogInGain',
          'commonLogInSplitInformation',
        ],
      ],
    },
  ],
  gini: [ANY, everywhere(['noComplement']), { gain: ['giniIndexForGain', 'timesRows'] }],
  error: [
    ANY,
    everywhere(['accuracy', 'rarestClass', 'errorCount']),
    { gain: ['remainingForGain'] },
  ],
  variance: [
    ANY,
    everywhere(['sumOfSquares', 'sampleVariance', 'deviation']),
    { gain: ['remainingForGain'] },
  ],
};

const outcome = (typed, figure) => {
  const { verdict, slips } = checkFigure(typed, figure);
  return slips?.join() ?? verdict;
};

describe.each(Object.keys(MANUAL))('under %s', (criterion) => {
  const listed = MANUAL[criterion].flatMap(Object.entries);

  async function* splits() {
    for (const seed of seeds(12)) {
      const table = randomTable(seed, {
        rows: 30,
        classes: criterion === 'variance' ? 0 : 3,
        missing: 0.2,
      });
      const thresholdCharge = criterion === 'gain-ratio' && seed % 2 ? 'on' : 'off';
      const { workbench } = await train(table.csv, {
        ...table.columns,
        criterion,
        thresholdCharge,
        missing: 'fractional',
        maxDepth: 1,
      });
      yield* workbench.explain(ROOT).candidates.flatMap(({ arithmetic }) => arithmetic ?? []);
    }
  }

  test('every slip in the manual is named, and only with others that give the same figure', async () => {
    const named = new Set();
    for await (const figures of splits()) {
      for (const [quantity, slips] of listed) {
        const figure = splitFigure(figures, quantity);
        const near = (a, b) => Math.abs(a - b) <= 1e-6 * Math.max(1, figure.scale);
        expect(outcome(onPaper(figures)[quantity].toFixed(7), figure)).toBe('right');
        for (const slip of slips) {
          const mistaken = onPaper(figures, slip)[quantity];
          if (near(mistaken, figure.value) || !Number.isFinite(mistaken)) continue;
          const causes = outcome(mistaken.toFixed(7), figure)
            .split(',')
            .filter((cause) => cause !== 'rounding');
          expect(causes, `${quantity} ${mistaken}`).toContain(slip);
          for (const cause of causes)
            expect(near(onPaper(figures, cause)[quantity], mistaken), cause).toBe(true);
          named.add(`${quantity} ${slip}`);
        }
      }
    }
    expect([...named].sort()).toEqual(
      listed.flatMap(([quantity, slips]) => slips.map((slip) => `${quantity} ${slip}`)).sort(),
    );
  });

  test('a figure is put down only to a slip or a rounding that comes close to it', async () => {
    const { share, pick } = randomSource(1);
    for await (const figures of splits()) {
      for (const [quantity] of listed) {
        const figure = splitFigure(figures, quantity);
        const decimals = pick([2, 3, 4]);
        const typed = (figure.value * 2 * share()).toFixed(decimals);
        const margin = 0.0015 * figure.scale + 10 ** -decimals / 2 + 1e-9;
        for (const cause of outcome(typed, figure).split(',')) {
          if (cause !== 'wrong')
            expect(Math.abs(onPaper(figures, cause)[quantity] - typed), cause).toBeLessThan(margin);
        }
      }
    }
  });
});

describe("a student's figure", () => {
  async function figures(source, settings, feature) {
    const { workbench } = await train(source, settings);
    return workbench.explain(ROOT).candidates.find((one) => one.feature === feature).arithmetic;
  }

  test.each([
    ['0.108', 'right'],
    ['０，１０８１', 'right'],
    ['.11', 'right'],
    ['0.109', 'rounding'],
    ['0.1', 'rounding'],
    ['0.10', 'wrong'],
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
    const colour = await figures(sample('watermelon-2.0'), { algorithm: 'id3' }, '色泽');
    expect(outcome(typed, splitFigure(colour, 'gain'))).toBe(expected);
  });

  test.each([
    ['0.157', 'right'],
    ['0.169', 'noKnownShare'],
    ['0.109', 'natsInGain'],
    ['0.226', 'natsInSplitInformation'],
    ['0.204', 'knownSplitInformation'],
  ])('%s for a gain ratio with a missing value is %s', async (typed, expected) => {
    const rows = [...'NNYNYN']
      .map((y) => `High,${y}`)
      .concat([...'YNYYYYY'].map((y) => `Normal,${y}`));
    const humidity = await figures(
      ['Humidity,Play', ...rows, '?,Y'].join('\n'),
      { algorithm: 'c45' },
      'Humidity',
    );
    expect(outcome(typed, splitFigure(humidity, 'ratio'))).toBe(expected);
  });

  test('may be that of a counted table read as plain rows', async () => {
    const settings = { algorithm: 'id3', target: 'status', weight: 'count' };
    const age = await figures(sample('han-employees'), settings, 'age');
    // As 11 plain rows: 0.994 − 4/11.
    expect(outcome('0.630', splitFigure(age, 'gain'))).toBe('withoutWeights');
    expect(outcome('0.994', splitFigure(age, 'impurity'))).toBe('withoutWeights');
    expect(outcome('0.425', splitFigure(age, 'gain'))).toBe('right');
  });

  test('may have forgotten the costs', async () => {
    const settings = { algorithm: 'id3', classWeight: { No: 5 } };
    const outlook = await figures(sample('play-tennis'), settings, 'Outlook');
    expect(outcome('0.247', splitFigure(outlook, 'gain'))).toBe('withoutCosts');
    expect(outcome('0.940', splitFigure(outlook, 'impurity'))).toBe('withoutCosts');
  });

  test('may be a fraction', async () => {
    const texture = await figures(sample('watermelon-2.0'), { branching: 'multiway' }, '纹理');
    expect(outcome('212/765', splitFigure(texture, 'remaining'))).toBe('right');
  });

  test('may have its thousands grouped', async () => {
    const split = await figures('x,y\n1.5,100.5\n2.5,200.5\n3.5,600.5\n4.5,700.5', {}, 'x');
    const typed = ['65,000', '260000', '86666.7', '254.95'];
    expect(typed.map((figure) => outcome(figure, splitFigure(split, 'impurity')))).toEqual([
      'right',
      'sumOfSquares',
      'sampleVariance',
      'deviation',
    ]);
  });
});

describe('a figure in pruning', () => {
  async function lastChecks(settings) {
    const { workbench, fit, tree } = await train(sample('play-tennis'), {
      algorithm: 'id3',
      ...settings,
    });
    const decision = tree.decision(tree.decisionCount - 1);
    const facts = decisionFacts(workbench, tree, decision, tree);
    return decisionChecks(decision, facts, new Formatter(fit, languages.en));
  }
  const outcomes = (figure, ...typed) => typed.map((text) => outcome(text, figure));

  // Outlook's branches hold 2 : 3, 4 : 0 and 3 : 2.
  test('chi-square', async () => {
    const [degrees, statistic] = await lastChecks({ significance: 0.01 });
    expect(outcomes(degrees, '2', '5', '6')).toEqual(['right', 'cellsLessOne', 'allCells']);
    expect(
      outcomes(statistic, '3.547', '1.383', '1.777', '7.122', '1.267', '2.28', '9.21'),
    ).toEqual([
      ...['right', 'continuity', 'overObserved', 'notOverExpected'],
      ...['oneClass', 'oneClass', 'criticalForStatistic'],
    ]);
  });

  // Five leaves make no error on 14 rows, and one leaf makes five.
  test('the penalty for each leaf', async () => {
    const [leaf, subtree] = await lastChecks({ prune: 'penalty' });
    expect(outcomes(leaf, '11/28', '5/14', '5.5')).toEqual([
      'right',
      'noPenalty',
      'errorsNotDivided',
    ]);
    expect(outcomes(subtree, '0.179', '0.036', '2.5')).toEqual([
      'right',
      'onePenalty',
      'penaltyNotDivided,errorsNotDivided',
    ]);
  });

  test('the weakest link', async () => {
    const [link] = await lastChecks({ alpha: 1, cost: 'errors' });
    expect(outcomes(link, '5/56', '5/70', '5/14', '1.25')).toEqual([
      'right',
      'allLeaves',
      'costForAllLeaves',
      'costNotShare',
    ]);
  });

  test('the standard error', async () => {
    const { fit } = await train(sample('play-tennis'), { algorithm: 'id3', oneSe: 'on' });
    const [error] = await lastChecks({ oneSe: 'on' });
    const { least } = fit.oneStandardError;
    const spread = least * (1 - least);
    const papers = [
      Math.sqrt(spread / 14),
      spread / 14,
      Math.sqrt(spread),
      Math.sqrt(spread / 10),
      least + Math.sqrt(spread / 14),
    ];
    expect(outcomes(error, ...papers.map((value) => value.toFixed(4)))).toEqual([
      ...['right', 'noRoot', 'deviationForError', 'foldsForRows', 'limitForError'],
    ]);
  });
});
