// Trees and cross-validated accuracies from the real Weka, rpart and scikit-learn.
import { expect, test } from 'vitest';
import { describeShared } from '../support/describe-shared.ts';
import { expectPeerTree, settingsLike } from '../support/peer-tree.ts';
import { sharedFiles, sharedJson } from '../support/shared.ts';
import { sharedTable, tableFrom, trainTable } from '../support/train.ts';

function columnsOf({ target, task, rows, features }) {
  const named = (wanted: string) =>
    features.filter(({ type }) => type === wanted).map(({ name }) => name);
  const regression = task === 'regression';
  return {
    target,
    features: features.map(({ name }) => name),
    categorical: [...named('nominal'), ...(regression ? [] : [target])],
    numeric: [...named('numeric'), ...(regression ? [target] : [])],
    ...(rows === 'complete' && { missing: 'drop' }),
  };
}

/** Weka's Id3 settles a tie by rounding, as it does in the restaurant table. */
const mayTie = (reference) =>
  reference.peer === 'weka'
    ? reference.options.classifier === 'Id3' && reference.dataset === 'restaurant'
    : !reference.tieFree && !reference.firstTieMatches;

for (const peer of ['weka', 'rpart', 'sklearn']) {
  describeShared(`trees like ${peer}`, () => {
    test.each(sharedFiles('reference', peer))('%s', async (file) => {
      const reference = sharedJson('reference', peer, file);
      const ties = await expectPeerTree(
        sharedTable(`data/${reference.data}`),
        columnsOf(reference),
        reference,
      );
      if (!mayTie(reference)) expect(ties).toBe(0);
    });
  });
}

// For each column of baseline.json: its peer and options, and how many more rows we may get right or
// wrong. docs/peers.md explains the allowances.
const rpart = (cp, minsplit, minbucket) => ({
  settings: settingsLike('rpart', { cp, minsplit, minbucket }),
  allows: (lead, rows) => Math.abs(lead) <= 0.01 * rows,
});
// Its figure is a mean over five ways of settling ties, and in a small table one tie is many points.
const sklearn = (criterion) => ({
  settings: settingsLike('sklearn', { criterion }),
  leastRows: 100,
  allows: (lead, rows) => Math.abs(lead) <= 0.02 * rows,
});
const baselines = {
  J48: { settings: { like: 'weka' }, allows: (lead) => lead === 0 },
  'J48 -U': { settings: { like: 'weka', prune: 'none' }, allows: (lead) => lead === 0 },
  // At an empty branch it gives no answer, and we give the parent's.
  Id3: { settings: { like: 'weka', algorithm: 'id3' }, allows: (lead) => lead >= 0 },
  'rpart default': rpart(0.01, 20, 7),
  'rpart deep': rpart(0.001, 10, 3),
  'rpart full': rpart(0, 2, 1),
  'sklearn gini': sklearn('gini'),
  'sklearn entropy': sklearn('entropy'),
};

describeShared("cross-validated accuracy on the peers' folds", () => {
  const tasks = sharedJson('data/datasets.json');
  test.each(Object.entries(sharedJson('reference/baseline.json')))('%s', async (name, baseline) => {
    const task = tasks.find((other) => other.name === name);
    const features = Object.entries(task.features).map(([name, type]) => ({ name, type }));
    const table = await tableFrom(sharedTable(`data/${task.file}`));
    for (const [label, { settings, allows, leastRows = 0 }] of Object.entries(baselines)) {
      if (baseline.correct[label] === null || baseline.rows < leastRows) continue;
      const workbench = await trainTable(table, {
        settings: { ...settings, ...columnsOf({ ...task, features }) },
      });
      const folds = new Int32Array(workbench.table.rowCount);
      const rows = task.rows === 'complete' ? workbench.prepared.rows : [...folds.keys()];
      rows.forEach((row, at) => {
        folds[row] = Number(baseline.folds[at]);
      });
      const { correct } = (await workbench.crossValidate({}, folds)).pooled;
      const theirs = baseline.correct[label];
      expect(
        allows(correct - theirs, baseline.rows),
        `${label}: ${correct} against ${theirs}`,
      ).toBe(true);
    }
  });
});
