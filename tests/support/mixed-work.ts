// Random work in which counted rows, costs, a cut-off, second tables, ordered categories, the best
// tree and forests meet.
import type { Settings } from '../../web/core/settings/definitions.ts';
import type { Work } from '../../web/core/work.ts';
import { randomSource } from './random.ts';
import { randomTable, toCsv } from './random-table.ts';
import { workOn } from './saved.ts';

const ORDER = [...'3061524'].map((at) => `v${at}`);
const source = (rows: unknown[][]) => ({ kind: 'text', name: 'table', text: toCsv(rows) }) as const;

/** `refusal`: the code that its training must give. Only second tables hold `zqsecond`, as a class or a category. */
export function mixedWork(seed: number) {
  const { between, chance, pick } = randomSource(seed);
  const model = pick(['greedy', 'optimal', 'forest']);
  const regression = model !== 'optimal' && chance(0.2);
  const counting = pick(['none', 'counts', 'fractions', regression ? 'none' : 'classCounts']);
  const classes = regression ? 0 : pick([2, 2, 2, 3]);
  const { header, body, columns } = randomTable(seed, { rows: between(45, 70), classes });
  const labels = Array.from({ length: classes }, (_, at) => `c${at}`);
  const categories = columns.categorical.filter((name) => name !== 'y');

  const [names, rows] = {
    none: () => [header, body],
    counts: () => [[...header, 'w'], body.map((row) => [...row, between(1, 4)])],
    fractions: () => [[...header, 'w'], body.map((row) => [...row, between(1, 9) / 8])],
    classCounts: () => [
      [...columns.features, ...labels],
      body.map((row) => [
        ...row.slice(0, -1),
        ...labels.map((label) => (label === row.at(-1) ? between(1, 4) : between(0, 1))),
      ]),
    ],
  }[counting]!();

  const secondTables: Work['secondTables'] = {};
  let newClass = false;
  for (const set of ['validation', 'test'] as const) {
    if (!chance(0.3)) continue;
    const held = rows.splice(-10);
    const novel = names.indexOf(pick([...categories, ...(classes ? ['y'] : []), 'nothing']));
    if (novel >= 0) held[0][novel] = 'zqsecond';
    newClass ||= names[novel] === 'y';
    secondTables[set] = { source: source([names, ...held]), reading: {} };
  }

  const sometimes = (probability: number, settings: Partial<Settings>) =>
    chance(probability) && settings;
  const ordered = categories.length > 0 && chance(0.4);
  const prunings = ['none', 'pre', 'reduced-error', 'cost-complexity'] as const;
  const settings: Partial<Settings> = {
    ...(counting === 'classCounts'
      ? { classCounts: labels, features: columns.features, categorical: categories }
      : columns),
    ...(names.includes('w') && { weight: 'w' }),
    algorithm: regression ? 'cart' : pick(['cart', 'id3', 'c45']),
    prune: pick(regression ? prunings : [...prunings, 'error-based', 'chi-square', 'penalty']),
    folds: 3,
    maxDepth: between(2, 4),
    ...sometimes(0.3, { test: 0.2 }),
    ...(ordered && {
      ordered: Object.fromEntries(categories.map((name) => [name, ORDER])),
    }),
    ...sometimes(classes && 0.4, { classWeight: pick(['balanced', { c0: 5 }] as const) }),
    ...sometimes(classes === 2 ? 0.4 : 0, { positive: 'c1', cutoff: pick([0.2, 0.5, 0.75]) }),
    ...(model === 'optimal' && {
      growth: 'optimal',
      prune: 'none',
      maxDepth: 2,
      minLeaf: null,
      minSplit: null,
      missing: ordered ? 'impute' : pick(['best-side', 'impute']),
    }),
    ...(model === 'forest' && { trees: 4, member: between(1, 4) }),
  };
  const held = Object.keys(secondTables).length > 0;
  const work = workOn(source([names, ...rows]), settings, held ? { secondTables } : {});
  const features = [
    model,
    regression && 'regression',
    counting !== 'none' && counting,
    held && 'second',
    ...(['ordered', 'classWeight', 'cutoff'] as const).filter((name) => settings[name]),
  ].filter(Boolean);
  const refusal = settings.cutoff && newClass ? 'thirdClassWithCutoff' : undefined;
  return { seed, work, refusal, name: `${seed}: ${features.join(' ')}` };
}
