import { expect, needsShared, openPage, pasteTable, test, treeItems } from '../support/page.ts';
import { sharedText } from '../support/shared.ts';
import {
  choosePruning,
  openExample,
  results,
  rootItem,
  selectedItem,
  settled,
} from '../support/tree-view.ts';

test('a Chinese browser opens on figure 4.4, with its root selected', async ({ page }) => {
  await openPage(page, 'zh');
  await expect(treeItems(page)).toHaveCount(14);
  await expect(selectedItem(page)).toHaveAccessibleName(/^纹理\?; 信息熵 0\.998/);
  await expect(page.getByRole('radio', { name: 'ID3' })).toBeChecked();

  await page.getByRole('button', { name: 'English' }).click();
  await expect(page.getByRole('tree', { name: 'Decision tree' })).toBeVisible();
  await expect(results(page)).toContainText('Leaves 9 Training accuracy 100% (17/17)');
  await page.getByRole('radio', { name: 'Gini' }).check();
  await expect(rootItem(page)).toHaveAccessibleName(/Gini 0\.498/);
});

test('the obvious clicks give the book’s pruned trees, and undo retraces them', async ({
  page,
}) => {
  await openPage(page);
  await openExample(page, 'Watermelon 2.0');
  await choosePruning(page, 'pre');
  await expect(results(page)).toContainText('57.1% (4/7)');
  const settings = page.getByRole('complementary', { name: 'Settings' });
  await settings.getByRole('button', { name: 'Take 脐部' }).click();
  await expect(results(page)).toContainText('Validation accuracy 42.9% → 71.4%');
  await choosePruning(page, 'reduced-error');
  await expect(results(page)).toContainText(/Leaves 11 → 7.*42\.9% → 71\.4%/);
  await expect(page.getByRole('treeitem', { name: /cut by pruning; 4\/7 → 5\/7/ })).toBeVisible();

  for (let step = 0; step < 3; step++)
    await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(results(page)).toContainText('Leaves 9 Training accuracy 100% (17/17)');
  await page.keyboard.press('Control+Shift+Z');
  await expect(results(page)).toContainText('57.1% (4/7)');
});

test('Titanic, pasted as it is, opens readable and honestly scored', async ({ page }) => {
  needsShared();
  await openPage(page);
  await pasteTable(page, sharedText('data/public/titanic-train.csv'));
  await expect(page.getByRole('combobox', { name: 'Target' })).toHaveValue('Survived');
  for (const name of ['ID3', 'C4.5', 'CART']) {
    await page.getByRole('radio', { name }).check();
    await settled(page);
    await expect(rootItem(page)).toHaveAccessibleName(/^Sex\?/);
    await expect(results(page)).toContainText(
      /Leaves 1[0-2] .*Test accuracy (7|8)\d.*majority 6[12]/,
    );
  }
});

test('pruning lifts the size limit, and no pruning restores it', async ({ page }) => {
  await openPage(page);
  await openExample(page, 'Titanic');
  await expect(page.getByLabel('Maximum leaves')).toHaveValue('12');
  await choosePruning(page, 'cost-complexity');
  await expect(results(page)).toContainText(/Leaves \d{3} → \d+/);
  await choosePruning(page, 'none');
  await expect(results(page)).toContainText('Leaves 12 ');
});

test('a refused change is taken back, with the reason', async ({ page }) => {
  await openPage(page);
  await pasteTable(page, 'size,price\n1.5,10.5\n2.5,20.25\n3.5,31.75\n4.5,44.5');
  await expect(results(page)).toContainText('Training RMSE');
  await page.getByRole('radio', { name: 'ID3' }).click();
  await expect(page.getByRole('alert')).toContainText('CART');
  await expect(page.getByRole('radio', { name: 'CART' })).toBeChecked();
  await expect(rootItem(page)).toHaveAccessibleName(/^size\?; variance/);
});

test('a worker that dies is replaced, and the work stays', async ({ page }) => {
  await openPage(page);
  await page.getByRole('radio', { name: 'CART' }).check();
  await expect(rootItem(page)).toHaveAccessibleName(/Gini 0\.459/);
  const replacement = page.waitForEvent('worker');
  await page.workers()[0]!.evaluate(() => void setTimeout(close));
  await replacement;
  await expect(page.getByText('Your work is unchanged')).toBeVisible();
  await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(rootItem(page)).toHaveAccessibleName(/entropy 0\.940/);
});

test('on a phone, the choices and the sheet are within reach', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openPage(page);
  await page.getByRole('radio', { name: 'C4.5' }).check();
  await rootItem(page).click();
  await expect(page.getByRole('tabpanel', { name: 'Why' })).toContainText('0.156');
  await expect(rootItem(page)).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
