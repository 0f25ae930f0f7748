import { expect, test } from 'vitest';
import { setTarget } from '../../web/page/data/columns/edit-plan.ts';
import { Browser, tableNamed } from '../support/tabs.ts';

async function page() {
  const tab = await new Browser().open();
  await tab.settled();
  tab.worker.calls.length = 0;
  return tab;
}

/** What the controls say, and what the tree is. */
const algorithms = ({ work, model }) => [
  work.value.settings.algorithm,
  model.value.settings.algorithm,
];
const heldIds = ({ worker }) =>
  Array.from({ length: 50 }, (_, id) => id).filter((id) => worker.holdings.tree(id));
const facts = (worker) => worker.training.facts();
const trainings = ({ worker }) => worker.calls.filter((call) => call === 'training.train').length;
const IRIS = { kind: 'sample', id: 'iris' };

test('a later change supersedes one that is training, and both can be undone', async () => {
  const tab = await page();
  const { store } = tab;
  const { reached, letGo } = tab.worker.stall('train');
  const first = store.setSettings({ algorithm: 'c45' });
  await reached;
  expect(algorithms(store)).toEqual(['c45', 'id3']);
  const second = store.setSettings({ algorithm: 'cart' });
  letGo();
  expect(await Promise.all([first, second])).toEqual([false, true]);
  expect(algorithms(store)).toEqual(['cart', 'cart']);
  expect(store.failure.value).toBeUndefined();
  await store.undo();
  expect(algorithms(store)).toEqual(['c45', 'c45']);
  await tab.settled();
  expect(heldIds(tab)).toEqual([store.trained.value.id]);
});

test('a cancelled change is taken back without training, and its tree is freed', async () => {
  const tab = await page();
  const { store } = tab;
  const before = store.trained.value;
  const { reached, letGo } = tab.worker.stall('train');
  const changed = store.setSettings({ algorithm: 'cart' });
  await reached;
  store.job.value.cancel();
  letGo();
  expect(await changed).toBe(false);
  await tab.settled();
  expect(store.trained.value).toBe(before);
  expect([...algorithms(store), store.canUndo.value]).toEqual(['id3', 'id3', false]);
  expect([trainings(tab), heldIds(tab)]).toEqual([1, [before.id]]);
  expect(await store.ask(facts)).toMatchObject({ categories: true });
});

test('a refusal rolls back past the change that it superseded, and says why', async () => {
  const tab = await page();
  const { store } = tab;
  void store.setSettings({ algorithm: 'cart' });
  expect(await store.setSettings({ target: 'no such column' })).toBe(false);
  expect(store.failure.value.args).toContain('no such column');
  expect(algorithms(store)).toEqual(['id3', 'id3']);
  await expect(store.openTable({ kind: 'text', name: '', text: '' })).rejects.toThrow();
  expect(await store.ask(facts)).toMatchObject({ numbers: false });
});

test('a question waits for the new tree, and one in flight is ended', async () => {
  const tab = await page();
  const { store } = tab;
  const { reached, letGo } = tab.worker.stall('facts');
  const early = store.ask(facts).catch((error) => error.name);
  await reached;
  void store.openTable(IRIS);
  const late = store.ask(facts);
  letGo();
  expect(await early).toBe('AbortError');
  expect(await late).toMatchObject({ numbers: true });
});

test('after a worker dies, each held tree is grown again when it is asked about', async () => {
  const tab = await page();
  const { store } = tab;
  const pinned = store.hold(store.trained.value);
  await store.openTable(IRIS);
  const own = store.trained.value;
  tab.worker.die();
  expect(store.news.value.code).toBe('workerReplaced');
  const answers = await Promise.all([
    store.ask(facts),
    store.ask(facts, { about: pinned }),
    store.ask(facts),
  ]);
  expect(answers.map(({ numbers }) => numbers)).toEqual([true, false, true]);
  expect([tab.workers.length, trainings(tab)]).toEqual([2, 2]);
  expect(store.trained.value).toBe(own);
});

test('a worker that dies in training loses only that change', async () => {
  const tab = await page();
  const { store } = tab;
  const { reached, letGo } = tab.worker.stall('train');
  const changed = store.setSettings({ algorithm: 'cart' });
  await reached;
  tab.worker.die();
  letGo();
  expect([await changed, store.failure.value.code]).toEqual([false, 'workerDied']);
  expect(algorithms(store)).toEqual(['id3', 'id3']);
  expect(await store.setSettings({ algorithm: 'c45' })).toBe(true);
});

test('a variant outlasts the tree that it came from, until it is released', async () => {
  const tab = await page();
  const { store } = tab;
  const about = await store.variant(store.trained.value, { settings: { algorithm: 'cart' } });
  await store.openTable(IRIS);
  expect(await store.ask(facts, { about })).toMatchObject({ numbers: false });
  store.release(about);
  await expect(store.ask(facts, { about })).rejects.toHaveProperty('name', 'AbortError');
  await tab.settled();
  expect(heldIds(tab)).toEqual([store.trained.value.id]);
});

test('the tree and the selection follow from the step of the replay', async () => {
  const { store } = await page();
  store.setView({ step: 2 });
  const view = store.view.value;
  await expect.poll(() => store.shownStage.value).toEqual({ splits: 2 });
  expect(store.selected.value).toBe(store.finalTree.value.data.splitOrder[1]);
  expect(store.view.value).toBe(view);
  const path = store.selectedPath.value;
  await store.setSettings({ algorithm: 'c45' });
  expect([store.shownStage.value, store.selectedPath.value]).toEqual([undefined, path]);
});

const pick = (store, algorithm) => store.setSettings({ algorithm }, { picked: algorithm });

test.each(['read', 'shapeOf', 'train'])(
  'an algorithm picked during %s goes to the new table',
  async (call) => {
    const tab = await page();
    const { store } = tab;
    store.setView({ tab: 'rules' });
    const { reached, letGo } = tab.worker.stall(call);
    void store.attempt(() => store.openTable(IRIS));
    await reached;
    const picked = pick(store, 'c45');
    letGo();
    expect(await picked).toBe(true);
    expect([store.trained.value.work.source, ...algorithms(store)]).toEqual([IRIS, 'c45', 'c45']);
    expect([store.view.value.tab, store.news.value]).toEqual([undefined, undefined]);
  },
);

test.each([
  ['read', { prune: 'error-based' }],
  ['train', { target: 'a column of the table before' }],
])('a table that another change stops during %s is offered again', async (call, patch) => {
  const tab = await page();
  const { store } = tab;
  const { reached, letGo } = tab.worker.stall(call);
  void store.attempt(() => store.openTable(IRIS));
  await reached;
  const changed = store.setSettings(patch);
  letGo();
  await changed;
  expect([store.work.value.source.id, store.news.value.code]).toEqual(['play-tennis', 'notOpened']);
  await store.news.value.remedy.run();
  expect(store.trained.value.work.source).toBe(IRIS);
});

test('a picked algorithm carries over to the next table, unless it was undone', async () => {
  const { store } = await page();
  await pick(store, 'c45');
  await store.openTable(tableNamed('first'));
  expect(algorithms(store)).toEqual(['c45', 'c45']);
  await pick(store, 'cart');
  await store.undo();
  await store.openTable(tableNamed('second'));
  expect(algorithms(store)).toEqual(['c45', 'c45']);
});

test('a way back that is taken late still leads to the work that was replaced', async () => {
  const { store } = await page();
  const before = store.work.value;
  await store.openTable(IRIS);
  const back = store.undoing();
  await pick(store, 'c45');
  await back.run();
  expect(store.trained.value.work).toBe(before);
});

test('another target takes the user’s splits with it, and offers them back', async () => {
  const { store } = await page();
  await store.setChoice([], { split: { feature: 'Wind' } });
  expect(store.news.value).toBeUndefined();
  await setTarget(store, 'Humidity');
  expect([store.work.value.choices, store.news.value.code]).toEqual([[], 'decisionsDropped']);
  await store.news.value.remedy.run();
  expect(store.finalTree.value.split(0).feature).toBe('Wind');
});
