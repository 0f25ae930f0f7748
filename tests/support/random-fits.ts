// Random tables under every algorithm, pruning method and way with missing values.
import { definitions, type Settings } from '../../web/core/settings/definitions.ts';
import { randomSource } from './random.ts';
import { randomTable, toCsv } from './random-table.ts';
import { train } from './train.ts';

const NEED_CLASSES = ['error-based', 'chi-square', 'penalty'];
const METHODS: Partial<Settings>[] = [
  { algorithm: 'id3' },
  { algorithm: 'c45' },
  { algorithm: 'cart' },
  { algorithm: 'cart', criterion: 'error' },
  { algorithm: 'cart', criterion: 'variance' },
];

/** Each combination once. What they leave open is drawn from the seed. */
export const combinations = METHODS.flatMap((method) =>
  definitions.prune.values
    .filter((prune) => method.criterion !== 'variance' || !NEED_CLASSES.includes(prune))
    .flatMap((prune) =>
      definitions.missing.values.map((missing) => ({ ...method, prune, missing })),
    ),
).map((settings, seed) => ({
  seed,
  settings,
  name: `${seed}: ${Object.values(settings).join(' ')}`,
}));

/** The target as a column of counts for each class. `body` has a row for each row and class. */
async function byClassCounts({ header, body }, weights: number[], settings: Partial<Settings>) {
  const classCounts = [...new Set<string>(body.map((row) => row.at(-1)))];
  const counted = body.map((row, at) => [
    ...row.slice(0, -1),
    ...classCounts.map((label) => (label === row.at(-1) ? weights[at] : Number(at % 4 === 0))),
  ]);
  const { target, weight, categorical, ...rest } = settings;
  const fitted = await train(toCsv([[...header.slice(0, -1), ...classCounts], ...counted]), {
    ...rest,
    classCounts,
    categorical: categorical.filter((name) => name !== target),
  });
  return { ...fitted, header, body: body.flatMap((row) => classCounts.map(() => row)) };
}

export async function randomFit(seed: number, given: Partial<Settings>, rows: [number, number]) {
  const { between, chance, pick } = randomSource(seed);
  const regression = given.criterion === 'variance';
  const table = randomTable(seed, {
    rows: between(...rows),
    classes: regression ? 0 : pick([2, 2, 3, 4]),
    missing: given.missing === 'drop' ? 0.03 : pick([0.1, 0.25]),
  });
  if (regression) {
    const [scale, offset] = pick([
      [1, 0],
      [1e-4, 0],
      [1000, 2e5],
      [1, 1e4],
    ]);
    for (const row of table.body) row.push(+(Number(row.pop()) * scale + offset).toPrecision(9));
  }
  const ordered = Object.fromEntries(
    table.columns.categorical
      .filter((name) => name !== 'y')
      .map((name) => [name, [...'3061524'].map((at) => `v${at}`)]),
  );
  const weighing = pick(['none', 'none', 'counts', 'fractions', 'shares']);
  const weights = table.body.map(() => {
    if (weighing === 'none') return 1;
    const count = between(1, 9);
    return { counts: count, fractions: count / 8 + 0.01, shares: count / 5 / table.body.length }[
      weighing
    ]!;
  });
  const classWeight = pick(['balanced', { c0: 5 }, { c0: 0.3, c1: 2 }] as const);
  const sometimes = (probability: number, settings: Partial<Settings>) =>
    chance(probability) && settings;
  const settings: Partial<Settings> = {
    ...table.columns,
    folds: 3,
    ...sometimes(0.2, { like: pick(['weka', 'rpart', 'sklearn']), minSplit: 4, minLeaf: 1 }),
    ...sometimes(0.2, { ordered }),
    ...sometimes(0.15, { maxLeaves: 7 }),
    ...sometimes(0.15, { thresholdAt: 'round' }),
    ...sometimes(0.1, { oblique: 'linear' }),
    ...sometimes(0.1, { collapse: 'on' }),
    ...sometimes(0.2, { test: 0.2 }),
    ...sometimes(0.4, { cost: 'errors' }),
    ...sometimes(0.4, { oneSe: 'on' }),
    ...(weighing !== 'none' && { weight: 'w' }),
    ...sometimes(regression ? 0 : 0.35, { classWeight }),
    ...given,
  };
  if (!regression && weighing === 'counts' && chance(0.5))
    return byClassCounts(table, weights, settings);
  const fitted = await train(
    toCsv([[...table.header, 'w'], ...table.body.map((row, at) => [...row, weights[at]])]),
    settings,
  );
  return { ...fitted, header: table.header, body: table.body };
}
