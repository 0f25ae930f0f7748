// Class costs, against scikit-learn's class_weight and rpart's loss matrix.
import { beforeAll, describe, test } from 'vitest';
import { expectPeerTree } from '../support/peer-tree.ts';
import { randomSource, seeds } from '../support/random.ts';
import { randomTable } from '../support/random-table.ts';
import { preparedFrom, programs } from './programs.ts';

const trials = {
  // With more classes, rpart splits by the sums of the matrix's rows, and answers by the matrix.
  rpart: ({ pick }) => ({
    shape: { classes: 2 },
    options: pick([
      { cp: 0.01, minsplit: 20, minbucket: 7 },
      { cp: 0, minsplit: 2, minbucket: 1 },
    ]),
  }),
  sklearn: ({ pick }) => ({
    shape: { levels: 0, classes: pick([2, 2, 3]) },
    balanced: pick([true, false, false]),
    options: {
      criterion: pick(['gini', 'entropy']),
      min_samples_leaf: pick([1, 3, 8]),
      ...pick([{}, { max_depth: 4 }, { min_samples_split: 12 }, { ccp_alpha: 0.0051 }]),
    },
  }),
};

describe.each(Object.entries(trials))('%s', (peer, draw) => {
  const jobs = seeds(Number(process.env.TABLES ?? 40), Number(process.env.SEED ?? 1)).map(
    (seed) => {
      const random = randomSource(-seed);
      const { shape, ...trial } = draw(random);
      return { seed, random, ...trial, ...randomTable(seed, shape) };
    },
  );
  beforeAll(async () => {
    for (const job of jobs) {
      job.prepared = await preparedFrom(job.csv, job.columns);
      const { classes } = job.prepared.schema;
      const costs = classes.map(() => job.random.pick([1, 1.375, 2.125, 5.25]));
      const byName = Object.fromEntries(classes.map((label, at) => [label, costs[at]]));
      job.options = { ...job.options, costs: job.balanced ? 'balanced' : costs };
      job.columns = { ...job.columns, classWeight: job.balanced ? 'balanced' : byName };
    }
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
