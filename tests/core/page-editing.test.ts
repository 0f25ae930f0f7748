import { describe, expect, test } from 'vitest';
import { setCounts } from '../../web/page/data/columns/counts.ts';
import { setTarget } from '../../web/page/data/columns/edit-plan.ts';
import {
  addRow,
  deleteRows,
  editCell,
  pasteBlock,
  revertEdits,
} from '../../web/page/data/grid/editing.ts';
import { actionFor } from '../../web/page/data/notice-actions.ts';
import { createDraft, textSource } from '../../web/page/data/open/draft.ts';
import { flat, gridOf, refusalOf } from '../support/read.ts';
import { Browser } from '../support/tabs.ts';

const BOATS = 'sky,wind,sail\nclear,5,yes\nclear,30,no\ngrey,8,yes\ngrey,25,no\nclear,12,yes';
const BY_CLASS = 'A,B,+,-\nT,T,5,0\nF,T,0,20\nT,F,20,3\nF,F,0,4';

async function opened(text, settings = {}) {
  const tab = await new Browser().open();
  await tab.store.openTable(textSource(text), { settings });
  return tab;
}
const rowsOf = ({ store, worker }) =>
  gridOf(worker.holdings.tree(store.trained.peek().id).table).slice(1).map(String);
const settingsOf = ({ store }) => store.work.peek().settings;
const told = ({ store }) => store.news.peek() && flat(store.news.peek());
const paste = (tab, text, row, column) =>
  pasteBlock(tab.store, text, column, async (count) =>
    [...rowsOf(tab).keys()].slice(row, row + count),
  );

async function retype(tab, patch) {
  const { showTableInUse, revise, openDraft } = tab.store.feature(createDraft);
  showTableInUse();
  revise(patch);
  await openDraft();
}

describe('the Data view', () => {
  test('a block is pasted from a cell on, without its header, and is one step to undo', async () => {
    const tab = await opened(BOATS);
    await paste(tab, 'wind\tsail\r\n1\tno\r\n2\t"n""o"\r\n', 4, 1);
    expect(rowsOf(tab).slice(3)).toEqual(['grey,25,no', 'clear,1,no', ',2,n"o']);
    await tab.store.undo();
    expect(rowsOf(tab)).toEqual(BOATS.split('\n').slice(1));
  });

  test('a block that is too wide is refused whole', async () => {
    const tab = await opened(BOATS);
    expect(await refusalOf(() => paste(tab, 'a\tb\tc', 0, 1))).toEqual([
      'blockTooWide',
      3,
      2,
      'wind',
    ]);
  });

  test('held-out rows stay the same rows through deleting and reverting', async () => {
    const tab = await opened(BOATS, { validationRows: [2, 4], testRows: [5] });
    await deleteRows(tab.store, [0, 1]);
    expect(settingsOf(tab)).toMatchObject({ validationRows: [2], testRows: [3] });
    await addRow(tab.store);
    await revertEdits(tab.store);
    expect(settingsOf(tab)).toMatchObject({ validationRows: [4], testRows: [5] });
  });

  test('one click merges spellings, and every kind of edit survives a reload', async () => {
    const tab = await opened(BOATS.replace('grey,8', 'Clear.,8'));
    const said = tab.store.fit.peek().notices.find(({ code }) => code === 'nearlySameValues');
    await actionFor(tab.store, said).run();
    await deleteRows(tab.store, [1]);
    await editCell(tab.store, await addRow(tab.store), 'sail', 'no');
    const rows = ['clear,5,yes', 'clear,8,yes', 'grey,25,no', 'clear,12,yes', ',,no'];
    expect(rowsOf(tab)).toEqual(rows);
    await tab.settled();
    await tab.reload();
    expect(rowsOf(tab)).toEqual(rows);
  });
});

describe('the table in use, read anew', () => {
  async function workedOn() {
    const tab = await opened(BOATS, { prune: 'reduced-error', validationRows: [4] });
    await tab.store.change({ recipes: [{ kind: 'bin', name: 'gust', column: 'wind', cuts: [9] }] });
    await editCell(tab.store, 2, 'wind', '9');
    await deleteRows(tab.store, [4]);
    return tab;
  }
  const EDITED = ['clear,5,yes', 'clear,30,no', 'grey,9,yes', 'grey,25,no'];

  test.each([
    ['the header as it was found', { reading: { header: true } }, EDITED, [4]],
    [
      'a line at the end',
      { source: textSource(`${BOATS}\nfog,1,no`) },
      [...EDITED, 'fog,1,no'],
      [4],
    ],
    [
      'a line at the top',
      { source: textSource(BOATS.replace('\n', '\nfog,1,no\n')) },
      ['fog,1,no', ...EDITED],
      [5],
    ],
    ['a row skipped', { reading: { firstLine: 3 } }, EDITED.slice(1), [3]],
    [
      'the edited row retyped',
      { source: textSource(BOATS.replace('grey,8', 'fog,8')) },
      EDITED.with(2, 'fog,9,yes'),
      [4],
    ],
  ])('with %s keeps the edits, columns and settings', async (_, patch, rows, validationRows) => {
    const tab = await workedOn();
    await retype(tab, patch);
    expect(rowsOf(tab)).toEqual(rows);
    expect(settingsOf(tab)).toMatchObject({ prune: 'reduced-error', validationRows });
    expect([tab.store.work.peek().recipes.length, told(tab)]).toEqual([1, undefined]);
  });

  test.each([
    [{ source: textSource(BOATS.replace('grey,8,yes\n', '')) }, ['editsLost', 1]],
    [{ reading: { header: false } }, ['startedAfresh']],
  ])('says what it cannot keep, and Undo brings that back (%#)', async (patch, said) => {
    const tab = await workedOn();
    await retype(tab, patch);
    expect(told(tab)).toEqual(said);
    await tab.store.undo();
    expect(rowsOf(tab)).toEqual(EDITED);
  });
});

describe('counted rows', () => {
  const roles = ({ store }) => store.fit.peek().columns.map(({ name, role }) => `${name} ${role}`);

  test.each([false, true])('are turned on and off (after a reload: %s)', async (reloaded) => {
    const tab = await opened(BY_CLASS);
    const step = async (action) => {
      if (reloaded) await tab.settled().then(() => tab.reload());
      await action(tab.store);
      expect(tab.store.failure.peek()).toBeUndefined();
      return roles(tab);
    };
    const byClass = ['A feature', 'B feature', 'class target', 'count weight'];
    expect(await step((store) => setCounts(store, { classCounts: ['+', '-'] }))).toEqual(byClass);
    expect(await step((store) => setTarget(store, 'A'))).toEqual([
      'A target',
      'B feature',
      '+ feature',
      '- feature',
    ]);
    expect(await step((store) => setCounts(store, { weight: '-' }))).toContain('- weight');
    expect(await step((store) => setCounts(store, {}, { type: 'numeric' }))).toContain('- feature');
    await step((store) => setCounts(store, { weight: '-' }));
    expect(await step((store) => setTarget(store, '-'))).toContain('- target');
    expect(await step((store) => setCounts(store, { weight: '-' }))).toContain('- weight');
  });

  test('a class’s count is edited in its own column, and a new row counts no one', async () => {
    const tab = await opened(BY_CLASS, { classCounts: ['+', '-'], target: 'class' });
    await editCell(tab.store, 3, 'count', '7');
    await deleteRows(tab.store, [0]);
    await addRow(tab.store);
    expect(rowsOf(tab)).toEqual(['F,T,0,7', 'T,F,20,3', 'F,F,0,4', ',,0,0']);
  });
});
