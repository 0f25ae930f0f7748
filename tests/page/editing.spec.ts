import AxeBuilder from '@axe-core/playwright';
import { expect, openPage, pasteTable, test, treeItems } from '../support/page.ts';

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
  await page.keyboard.type('fog\t');
  await expect(grid).toBeFocused();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '41\tno\n42\tno\n43\tno\n');
    const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
    document.body.dispatchEvent(event);
  });
  await expect(grid).toHaveAttribute('aria-rowcount', '9');
  await expect(grid.getByRole('row', { name: /fog/ })).toContainText('41');
  await page.keyboard.press('Shift+ArrowDown');
  await button(page, 'Delete 2 rows').click();
  await expect(grid).toHaveAttribute('aria-rowcount', '7');
  await expect(grid.getByRole('row').last()).toContainText('43');
});
