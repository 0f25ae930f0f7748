import { expectAccessible } from '../support/axe.ts';
import { dropFile } from '../support/files.ts';
import { expect, openPage, pasteTable, test } from '../support/page.ts';
import { rootItem } from '../support/tree-view.ts';

const BOATS = `id,sky,wind,sail
1,clear,5,yes
2,clear,30,no
3,grey,8,yes
4,grey,25,no
5,clear,12,yes
6,grey,28,no`;

const button = (page, name) => page.getByRole('button', { name });
const select = (page, name) => page.getByRole('combobox', { name, exact: true });

async function chooseFile(page, name, buffer) {
  await button(page, 'Use my data').click();
  await page
    .locator('dialog input[type=file]')
    .setInputFiles({ name, mimeType: 'text/csv', buffer });
}

test('a broken table is refused with its line, and the text and the tree stay', async ({
  page,
}) => {
  await openPage(page);
  const broken = BOATS.replace('3,grey,8', '3,8');
  await pasteTable(page, broken);
  await expect(page.getByRole('alert')).toContainText('Line 4 has 3 fields');
  await page.keyboard.press('Escape');
  await expect(rootItem(page)).toHaveAccessibleName(/Outlook/);
  await button(page, 'Use my data').click();
  await expect(page.getByRole('textbox', { name: 'Table text' })).toHaveValue(broken);
});

test('the preview shows how a file is read, and the reading can be changed', async ({ page }) => {
  await openPage(page);
  const buffer = Buffer.from(
    'Größe;Zone;Note\n1,5;NA;gut\n2,5;EU;mäßig\n3;NA;mäßig\n1;EU;gut\n',
    'latin1',
  );
  await chooseFile(page, 'a.csv', buffer);
  const preview = page.getByRole('region', { name: 'Preview' });
  await select(page, 'Encoding').selectOption('windows-1251');
  await expect(preview).toContainText('GrцЯe');
  await select(page, 'Encoding').selectOption('windows-1252');
  await expect(page.getByRole('dialog')).toContainText('“NA” was kept as a category');
  await page.getByRole('textbox', { name: 'Missing markers' }).fill('NA');
  await page.keyboard.press('Enter');
  await expect(preview.getByRole('cell', { name: 'missing' })).toHaveCount(2);
  await expectAccessible(page, 'dialog');
  await button(page, 'Use this table').click();
  await expect(rootItem(page)).toHaveAccessibleName(/Größe/);
});

test('a dropped table trains, and one without the target is predicted', async ({ page }) => {
  await openPage(page);
  await expect(button(page, 'Use my data')).toBeVisible();
  await dropFile(page.getByRole('main'), 'boats.csv', BOATS);
  await expect(select(page, 'Target')).toHaveValue('sail');
  await dropFile(page.getByRole('main'), 'test.csv', 'sky,wind,sail\nclear,40,\ngrey,40,\n');
  await expect(page.getByRole('tab', { name: 'Predict' })).toHaveAttribute('aria-selected', 'true');
  await button(page, 'Train on it instead').click();
  await expect(page.getByRole('heading', { name: 'test.csv' })).toBeVisible();
});

test('columns are left out, brought back, binned and made the target', async ({ page }) => {
  await openPage(page);
  const rows = Array.from({ length: 40 }, (_, row) =>
    BOATS.split('\n')[1 + (row % 6)].replace(/^\d/, row + 1),
  );
  await pasteTable(page, ['id,sky,wind,sail', ...rows].join('\n'));
  await expect(page.getByText('Left out as an identifier: “id”')).toBeVisible();
  await page.getByRole('button', { name: 'Leave it out' }).click();
  await expect(rootItem(page)).toHaveAccessibleName(/sky/);

  await button(page, 'Columns: 1 of 3 used').click();
  await button(page, 'New column').click();
  await select(page, 'Column').selectOption('wind');
  await page.getByRole('textbox', { name: 'Cut points' }).fill('20');
  await button(page, 'Add column').click();
  await expect(rootItem(page)).toHaveAccessibleName(/wind group/);

  await select(page, 'Type of id').selectOption('categorical');
  await page.getByRole('checkbox', { name: 'id' }).check();
  await expect(rootItem(page)).toHaveAccessibleName(/^id/);
  await expectAccessible(page, '.settings-panel');

  await button(page, 'Class names').click();
  await page.getByRole('textbox', { name: 'yes' }).fill('Cast off');
  await button(page, 'Done').click();
  await expect(page.getByRole('treeitem', { name: /Cast off/ }).first()).toBeVisible();

  await select(page, 'Target').selectOption('wind');
  await expect(button(page, 'Columns: 4 of 4 used')).toBeVisible();
  await select(page, 'Type of wind').selectOption('numeric');
  await expect(page.getByRole('radio', { name: 'CART' })).toBeChecked();
});

test('cells are edited and rows marked in the data view, by keyboard', async ({ page }) => {
  await openPage(page);
  await pasteTable(page, BOATS);
  await expect(rootItem(page)).toHaveAccessibleName(/wind/);
  await page.getByRole('tab', { name: 'Data' }).click();
  const grid = page.getByRole('grid', { name: 'Table' });
  await grid.getByRole('gridcell', { name: '12', exact: true }).click();
  await page.keyboard.type('20');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('tree')).toContainText('22.5');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Space');
  await expect(grid.getByRole('checkbox', { name: 'Validation row 4' })).toBeChecked();
  await expect(page.getByRole('status')).toContainText(/validation/i);

  await page.getByRole('treeitem').last().click();
  await page.getByRole('tab', { name: 'Rows' }).click();
  const rows = page.getByRole('grid', { name: 'At the selected node' });
  await expect(rows.getByRole('rowheader')).toHaveText(['2', '6']);
});

test('the data view reaches the last row of a table taller than a browser allows', async ({
  page,
}) => {
  await openPage(page);
  await chooseFile(page, 'long.csv', Buffer.from(`x,y\n${'1,a\n2,b\n'.repeat(200_000)}3,b\n`));
  await button(page, 'Use this table').click();
  await expect(page.getByRole('heading', { name: 'long.csv' })).toBeVisible();
  await page.getByRole('tab', { name: 'Data' }).click();
  const grid = page.getByRole('grid', { name: 'Table' });
  await expect(grid).toHaveAttribute('aria-rowcount', '400002');
  await grid.getByRole('gridcell').first().click();
  await page.keyboard.press('Control+End');
  await expect(grid.getByRole('rowheader').last()).toContainText('400001');
  expect(await grid.getByRole('row').count()).toBeLessThan(30);
});
