import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, openPage, pasteTable, test, treeItems } from '../support/page.ts';
import { drawn, linkOf, MELONS, openMelons } from '../support/sharing.ts';

const rowsKept = (page) => page.getByRole('button', { name: 'This browser keeps your rows' });

test('a reload restores the work, until keeping rows is turned off', async ({ page }) => {
  await openMelons(page);
  await expect(rowsKept(page)).toBeVisible();
  const mine = await drawn(page);
  await page.reload();
  await expect.poll(() => drawn(page)).toEqual(mine);

  await rowsKept(page).click();
  await page.getByRole('checkbox', { name: 'Keep my own tables' }).uncheck();
  await expect(page.getByText('Nothing is kept.')).toBeVisible();
  await page.reload();
  await expect(treeItems(page).first()).toHaveAccessibleName(/Outlook/);
  await pasteTable(page, MELONS);
  await expect(page.getByText('Your rows are not being kept')).toBeVisible();
});

test('work on a link is restored too, and the earlier work can be had back', async ({ page }) => {
  await openPage(page);
  const link = await linkOf(page);
  await openMelons(page);
  await expect(rowsKept(page)).toBeVisible();

  await page.goto('about:blank');
  await page.goto(link);
  await page.getByRole('radio', { name: 'C4.5' }).check();
  await expect(page).not.toHaveURL(/#/);
  await rowsKept(page).click();
  await expect(page.getByText('On screen')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('radio', { name: 'C4.5' })).toBeChecked();

  await rowsKept(page).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Open' }).click();
  await expect(treeItems(page).first()).toHaveAccessibleName(/knock/);
  await rowsKept(page).click();
  await page.getByRole('button', { name: 'Clear everything' }).click();
  await page.getByRole('button', { name: 'Delete everything' }).click();
  await expect(page.getByText('Nothing is kept.')).toBeVisible();
  await expect(page.getByText('This work is no longer kept')).toBeVisible();
});

test('a file is restored after it has left the disk', async ({ page }, { outputDir }) => {
  const file = join(outputDir, 'melons.csv');
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(file, MELONS);
  await openPage(page);
  await page.getByRole('button', { name: 'Use my data' }).click();
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
  await page.getByRole('button', { name: 'Use this table' }).click();
  await expect(rowsKept(page)).toBeVisible();
  rmSync(file);
  await page.reload();
  await expect(treeItems(page).first()).toHaveAccessibleName(/knock/);
});

for (const [name, message] of [
  ['QuotaExceededError', 'storage is full'],
  ['SecurityError', 'does not let the page store anything'],
]) {
  test(`a ${name} from storage is reported, and the work goes on`, async ({ page }) => {
    await page.addInitScript((name) => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', name);
      };
    }, name);
    await openMelons(page);
    await expect(page.getByText(message)).toBeVisible();
    await expect(page.getByText('Work is not being kept')).toBeVisible();
  });
}

test('two tabs keep their own work, and Back returns from a link', async ({ page, context }) => {
  await openPage(page);
  const link = await linkOf(page);
  await openMelons(page);
  await expect(rowsKept(page)).toBeVisible();
  const other = await context.newPage();
  await openPage(other);
  await page.getByRole('radio', { name: 'CART' }).check();
  await expect(treeItems(page).first()).toHaveAccessibleName(/Gini/);
  await other.getByRole('tab', { name: 'Rules' }).click();
  await page.reload();
  await expect(page.getByRole('radio', { name: 'CART' })).toBeChecked();

  const mine = await drawn(page);
  await page.evaluate((hash) => location.assign(hash), new URL(link).hash);
  await expect(treeItems(page).first()).toHaveAccessibleName(/Outlook/);
  await page.goBack();
  await expect.poll(() => drawn(page)).toEqual(mine);
});

const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

test('a paste is taken before the page has loaded, and prose replaces nothing', async ({
  page,
}) => {
  let arrive = () => {};
  const slow = new Promise((resolve) => {
    arrive = resolve;
  });
  await page.route(/use-my-data.*\.js|\.wasm$/, (route) => slow.then(() => route.continue()));
  await page.goto('./?lang=en');
  await expect(page.getByRole('status')).toBeVisible();
  await paste(page, MELONS);
  arrive();
  await expect(treeItems(page).first()).toHaveAccessibleName(/knock/);

  await paste(page, 'Dear Ann, thanks\nSee you soon, Bob');
  await expect(page.getByRole('textbox', { name: 'Table text' })).toHaveValue(/Dear Ann/);
  await page.keyboard.press('Escape');
  await paste(page, 'p,q\na,no\nb,yes\na,no');
  await page
    .getByRole('region', { name: 'Messages' })
    .getByRole('button', { name: 'Undo' })
    .click();
  await expect(treeItems(page).first()).toHaveAccessibleName(/knock/);
});

test('storage that never answers does not keep the first tree away', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => ({});
  });
  await openPage(page);
  await expect(page.getByText('storage is not answering')).toBeVisible();
});

test('a tree-only link opened over a table is explained', async ({ page }) => {
  await openMelons(page);
  const link = await linkOf(page);
  await page.keyboard.press('Escape');
  await page.evaluate((hash) => location.assign(hash), new URL(link).hash);
  const why = page.getByRole('tabpanel', { name: 'Why' });
  await expect(page.getByRole('combobox', { name: 'Target' })).toBeHidden();
  await expect(why).toContainText('Arithmetic for knock');
  await expect(why.getByRole('alert')).toBeHidden();
});
