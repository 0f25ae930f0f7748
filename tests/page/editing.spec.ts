import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { dropFile } from '../support/files.ts';
import { expect, openPage, pasteTable, test, treeItems } from '../support/page.ts';
import { workbook } from '../support/read.ts';

const BOATS = 'sky,wind,sail\nclear,5,yes\nclear,30,no\ngrey,8,yes\ngrey,25,no\nclear,12,yes';
const root = (page) => treeItems(page).first();
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('the header and the end of the data are pointed at in the preview', async ({ page }) => {
  await openPage(page);
  await button(page, 'Use my data').click();
  await page
    .getByRole('textbox', { name: 'Table text' })
    .fill(`Oslo,harbour,log\n${BOATS}\nfog,1,no\nAll,81,`);
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText('Skipped: total');
  await button(page, 'Line 2').click();
  await button(page, 'Use as header').click();
  await button(page, 'Line 7').click();
  await button(page, 'End data here').click();
  await expect(preview).toContainText('5 rows × 3 columns');
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().include('dialog').analyze();
  expect(violations).toEqual([]);
  await button(page, 'Use this table').click();
  await expect(root(page)).toHaveAccessibleName(/wind/);
});

test('an encoding is picked by eye', async ({ page }) => {
  await openPage(page);
  await button(page, 'Use my data').click();
  const buffer = Buffer.from('c3dcb6c82cbaacccc7c2ca2cbac3b9cf0a312c322c610a332c322c620a', 'hex');
  await page
    .locator('dialog input[type=file]')
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
  await page.getByRole('radio', { name: /密度,含糖率/ }).check();
  await button(page, 'Use this table').click();
  await expect(root(page)).toHaveAccessibleName(/密度/);
});

test('the Data view takes a pasted block, Tab, new rows and deletions', async ({ page }) => {
  await openPage(page);
  await pasteTable(page, BOATS);
  await page.getByRole('tab', { name: 'Data' }).click();
  const grid = page.getByRole('grid', { name: 'Table' });
  await expect(grid).toHaveAttribute('aria-rowcount', '6');
  await button(page, 'Add row').click();
  await expect(grid).toBeFocused();
  await page.keyboard.type('fog');
  await page.keyboard.press('Tab');
  await expect(grid).toBeFocused();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '41\tno\n42\tno\n43\tno\n');
    const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
    document.body.dispatchEvent(event);
  });
  await expect(grid).toHaveAttribute('aria-rowcount', '9');
  await expect(grid.getByRole('row', { name: /row 6 .*fog/ })).toContainText('41');
  await page.keyboard.press('Shift+ArrowDown');
  await button(page, 'Delete 2 rows').click();
  await expect(grid).toHaveAttribute('aria-rowcount', '7');
  await expect(grid.getByRole('row').last()).toContainText('43');
});

test('the one-file page detects an encoding, reads a workbook and names a picture', async ({
  page,
}) => {
  await page.goto(`${pathToFileURL('dist/melontree.html').href}?lang=zh`);
  await expect(root(page)).toBeVisible();
  const drop = (name, bytes) => dropFile(page.getByRole('main'), name, bytes);
  await drop('a.csv', Buffer.from('c3dcb6c82cc0e00a312c610a332c620a352c620a', 'hex'));
  await expect(root(page)).toHaveAccessibleName(/密度/);
  await drop('b.xlsx', workbook({ s: BOATS.split('\n').map((line) => line.split(',')) }));
  await expect(root(page)).toHaveAccessibleName(/wind/);
  await drop('c.jpg', Buffer.from('ffd8ffe000104a46494600', 'hex'));
  await expect(page.getByRole('alert')).toContainText('.jpg');
});

test('counts are offered in the preview, and in a column’s type', async ({ page }) => {
  await openPage(page);
  await button(page, 'Use my data').click();
  const counted = 'count,shift,faulty\n90,day,no\n10,day,yes\n20,night,no\n80,night,yes';
  await page.getByRole('textbox', { name: 'Table text' }).fill(counted);
  await page.getByRole('checkbox', { name: /Each row stands for/ }).check();
  await button(page, 'Use this table').click();
  await expect(page.getByRole('status')).toContainText('170/200');
  await page.getByRole('tab', { name: 'Rows' }).click();
  await expect(page.getByRole('rowheader').first()).toContainText('× 90');
  await page.getByRole('button', { name: /^Columns/ }).click();
  await page.getByRole('combobox', { name: 'Type of count' }).selectOption('numeric');
  await button(page, 'Count rows by it').click();
  await expect(page.getByRole('combobox', { name: 'Type of count' })).toHaveValue('weight');
});
