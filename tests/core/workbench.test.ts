import { expect, test } from 'vitest';
import { newWorkbench } from '../../web/core/engine/node.ts';
import { say } from '../../web/core/text/notice.ts';
import { randomSource } from '../support/random.ts';
import { sample, tableFrom, train } from '../support/train.ts';

const SMALL = 'x,y\n1.5,p\n2.5,p\n3.5,q\n4.5,q\n5.5,\n6.5,q\n';

test('rows named for holding out must exist, and be in one set', async () => {
  await expect(train(SMALL, { testRows: [7] })).rejects.toThrow('the table has 6 rows');
  await expect(train(SMALL, { testRows: [2], validationRows: [2] })).rejects.toThrow('both');
});

test('a named row that has no target is reported', async () => {
  const { fit } = await train(SMALL, { testRows: [5, 6] });
  expect(fit.scores.test.rows).toBe(1);
  expect(fit.notices.map((notice) => say(notice))).toContainEqual(
    expect.stringMatching(/^Row 5 cannot be held out/),
  );
});

test('pruning that needs validation rows takes some, and says so', async () => {
  const { fit } = await train(SMALL, { prune: 'reduced-error' });
  expect(fit.scores.validation.rows).toBe(2);
  expect(fit.notices.map(({ code }) => code)).toContain('validationTaken');
});

test('a feature that gives the target away is found, unless the search is cancelled', async () => {
  const random = randomSource(1);
  const rows = Array.from({ length: 200 }, () => {
    const late = random.chance(0.4);
    return [random.share(), late ? 'fined' : 'clear', late ? 'yes' : 'no'];
  });
  const { workbench } = await train(['noise,status,late', ...rows].join('\n'));
  expect(await workbench.leakingFeatures()).toEqual(['status']);
  await expect(workbench.leakingFeatures({ signal: AbortSignal.abort() })).rejects.toThrow(
    'aborted',
  );
});

test('trees on one table are independent, and a refused or cancelled one leaves nothing', async () => {
  const workbench = await newWorkbench();
  const table = await tableFrom(sample('titanic'));
  const grow = (settings, control?) => workbench.train(table, { settings }, control);
  const ask = (tree) => [
    tree.explain(0),
    tree.stage({ splits: 1 }).scores,
    tree.confusion('train'),
  ];

  const cart = await grow({ maxDepth: 3 });
  const answers = ask(cart);
  const pruned = await grow({ algorithm: 'c45', prune: 'error-based' }, { reuse: cart });
  expect(ask(pruned)).not.toEqual(answers);
  const used = workbench.allocatedBytes;
  await expect(grow({ test: 5000 })).rejects.toThrow('No rows are left');
  await expect(grow({}, { signal: AbortSignal.abort() })).rejects.toThrow('aborted');
  expect(workbench.allocatedBytes).toBe(used);

  pruned.dispose();
  expect(() => pruned.explain(0)).toThrow('disposed');
  expect(ask(cart)).toEqual(answers);
  expect((await grow({ maxDepth: 3 }, { reuse: pruned })).model).toEqual(cart.model);
});
