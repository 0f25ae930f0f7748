// Fresh tables through the real programs. SEED and TABLES choose others, or more.
import { beforeAll, describe, test } from 'vitest';
import { expectPeerTree } from '../support/peer-tree.ts';
import { randomSource, seeds } from '../support/random.ts';
import { randomTable } from '../support/random-table.ts';
import { preparedFrom, programs } from './programs.ts';

const trials = {
  weka: ({ pick }) => ({
    shape: { levels: pick([4, 7, 40]), ...pick([{}, {}, {}, { rows: 1500 }]) },
    options: {
      flags: `${pick(['-C 0.25', '-C 0.25', '-C 0.1', '-C 0.5', '-U', '-S'])} -M ${pick([1, 2, 2, 5])}`,
    },
  }),
  rpart: ({ pick }) => ({
    shape: pick([{}, {}, { classes: 0 }]),
    options: pick([
      { cp: 0.01, minsplit: 20, minbucket: 7 },
      { cp: 0.001, minsplit: 10, minbucket: 3 },
      { cp: 0, minsplit: 2, minbucket: 1 },
    ]),
  }),
  sklearn: ({ pick }) => {
    const criterion = pick(['gini', 'entropy', 'squared_error']);
    return {
      shape: { levels: 0, ...(criterion === 'squared_error' && { classes: 0 }) },
      options: {
        criterion,
        min_samples_leaf: pick([1, 3, 8]),
        ...pick([{}, { max_depth: 4 }, { min_samples_split: 12 }, { ccp_alpha: 0.0051 }]),
      },
    };
  },
};

describe.each(Object.entries(trials))('%s', (peer, draw) => {
  const jobs = seeds(Number(process.env.TABLES ?? 100), Number(process.env.SEED ?? 1)).map(
    (seed) => {
      const { shape, options } = draw(randomSource(-seed));
      return { seed, options, ...randomTable(seed, shape) };
    },
  );
  beforeAll(async () => {
    for (const job of jobs) job.prepared = await preparedFrom(job.csv, job.columns);
    programs[peer](jobs).forEach((result, at) => {
      jobs[at].result = result;
    });
  }, 0);
  for (const job of jobs) {
    test(`table ${job.seed}, ${JSON.stringify(job.options)}`, async () => {
      await expectPeerTree(job.csv, job.columns, { peer, options: job.options, ...job.result });
    });
  }
});
