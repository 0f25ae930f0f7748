// Trees and cross-validated accuracies from the real Weka, rpart and scikit-learn.
import { expect, test } from 'vitest';
import { describeShared } from '../support/describe-shared.ts';
import { expectPeerTree } from '../support/peer-tree.ts';
import { sharedFiles, sharedJson } from '../support/shared.ts';
import { sharedTable } from '../support/train.ts';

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

const tableOf = (reference) => sharedTable(`data/${reference.data}`);

/** Weka's Id3 settles a tie by rounding, as it does in the restaurant table. */
const mayTie = (reference) =>
  reference.peer === 'weka'
    ? reference.options.classifier === 'Id3' && reference.dataset === 'restaurant'
    : !reference.tieFree && !reference.firstTieMatches;

for (const peer of ['weka', 'rpart', 'sklearn']) {
  describeShared(`trees like ${peer}`, () => {
    test.each(sharedFiles('reference', peer))('%s', async (file) => {
      const reference = sharedJson('reference', peer, file);
      const ties = await expectPeerTree(tableOf(reference), columnsOf(reference), reference);
      if (!mayTie(reference)) expect(ties).toBe(0);
    });
  });
}
