import { expect, test } from 'vitest';
import { newWorkbench } from '../../web/core/engine/node.ts';
import { sample, train } from '../support/train.ts';

const costs = { target: 'Survived', classWeight: 'balanced', weight: 'Pclass', test: 0.2 };

test.for([
  ['iris', { prune: 'reduced-error' }],
  ['cars', { prune: 'cost-complexity', folds: 4 }],
  ['titanic', { ...costs, maxDepth: 3 }],
])('cross-validation of %s is the same with helpers as alone', async ([id, settings]) => {
  const { workbench: fitted, table } = await train(sample(id), settings);
  const helper = await (await newWorkbench()).foldHelper(structuredClone(table), { settings });
  const helped: number[] = [];
  const working = async (fold) => {
    helped.push(fold);
    await new Promise((resume) => setTimeout(resume, 5));
    return helper(fold);
  };
  const failing = () => Promise.reject(new Error('out of memory'));
  const helpers = [Promise.resolve(working), Promise.resolve(failing), new Promise(() => {})];
  expect(await fitted.crossValidate({ helpers })).toEqual(await fitted.crossValidate());
  expect(helped.length).toBeGreaterThan(0);
});

test('cross-validation can be cancelled while a helper is silent', async () => {
  const { workbench: fitted } = await train(sample('iris'));
  const controller = new AbortController();
  const silent = () => new Promise(() => setTimeout(() => controller.abort(), 50));
  const asked = fitted.crossValidate({
    signal: controller.signal,
    helpers: [Promise.resolve(silent)],
  });
  await expect(asked).rejects.toThrow('aborted');
});
