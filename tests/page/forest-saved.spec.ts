import { open, train } from '../../dist/node/index.js';
import { downloadBy, dropFile } from '../support/files.ts';
import { expect, openPage, test } from '../support/page.ts';
import { randomTable } from '../support/random-table.ts';

const { csv, columns } = randomTable(4, { rows: 80, classes: 2, missing: 0 });
const grow = () => train(csv, { ...columns, trees: 9, member: 2 });

async function openFile(page, content: string) {
  await openPage(page);
  await dropFile(page.getByRole('main'), 'forest.json', content);
  await expect(page.getByRole('region', { name: 'Forest', exact: true })).toContainText('of 9');
}

test('a forest with its table shows a member’s draws and bag, and is saved whole', async ({
  page,
}) => {
  const forest = await grow();
  await openFile(page, (await forest.export('json', { withData: true })).content);
  await expect(page.getByText(/Only \d of the \d features w(as|ere) drawn here/)).toBeVisible();

  await page.getByRole('tab', { name: 'Rows' }).click();
  await page.getByRole('radio', { name: 'Out-of-bag' }).check();
  const { members } = JSON.parse((await forest.export('json')).content);
  await expect(
    page.getByText(`This tree never drew ${members[1].scores.outOfBag.rows} rows.`),
  ).toBeVisible();

  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await expect(page.getByText(/only the open tree goes/)).toBeVisible();
  await page.getByRole('radio', { name: /^Tree with data/ }).check();
  const file = String(await downloadBy(page, 'Save as a file'));
  expect(JSON.parse(file).members).toEqual(members);
  const linked = await open(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  expect([linked.notices, linked.scores]).toEqual([[], forest.scores]);
});

test('a forest without its table votes, after a reload too, and tells of an edit', async ({
  page,
}) => {
  const document = JSON.parse((await (await grow()).export('json')).content);
  document.members[3] = document.members[4];
  await openFile(page, JSON.stringify(document));
  await expect(page.getByText(/This file was altered/)).toBeVisible();
  await page.getByRole('tab', { name: 'Predict' }).click();
  const votes = page.getByRole('group', { name: 'Each tree’s answer' }).getByRole('radio');
  await expect(votes).toHaveCount(9);
  await page.reload();
  await page.getByRole('tab', { name: 'Predict' }).click();
  await expect(votes).toHaveCount(9);
});
