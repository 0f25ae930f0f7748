import { expect, openPage, pasteTable, test, treeItems } from '../support/page.ts';
import {
  choosePruning,
  openExample,
  results,
  rootItem,
  selectedItem,
  smallestText,
  treeMenu,
} from '../support/tree-view.ts';

test('the keyboard walks, folds and focuses the tree', async ({ page }) => {
  await openPage(page);
  const press = (key: string) => page.keyboard.press(key);
  await rootItem(page).focus();
  await press('ArrowRight');
  await expect(selectedItem(page)).toHaveAccessibleName(/^Outlook = Sunny: Humidity\?/);
  await expect(selectedItem(page)).toHaveAttribute('aria-level', '2');
  await expect(selectedItem(page)).toBeFocused();

  await press('ArrowLeft');
  await expect(selectedItem(page)).toHaveAttribute('aria-expanded', 'false');
  await expect(treeItems(page)).toHaveCount(6);
  await press('Enter');
  await expect(treeItems(page)).toHaveCount(8);

  await press('f');
  await expect(treeItems(page)).toHaveCount(3);
  await press('Escape');
  await expect(treeItems(page)).toHaveCount(8);
  await press('End');
  await expect(treeItems(page).last()).toBeFocused();
});

test('the mouse pans, zooms and fits, and zooming out drops detail', async ({ page }) => {
  await openPage(page);
  const where = async () => (await rootItem(page).boundingBox())!;
  await expect(page.getByRole('slider').first()).toBeVisible();
  const start = await where();
  await page.mouse.move(start.x - 150, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x - 100, start.y + 30);
  await page.mouse.up();
  expect((await where()).x).toBeCloseTo(start.x + 50, 0);

  await page.mouse.wheel(0, 450);
  await expect(rootItem(page).locator('text', { hasText: 'Ent' })).toBeHidden();
  expect(await smallestText(page)).toBeGreaterThanOrEqual(12);
  await page.getByRole('button', { name: 'Fit to the window' }).click();
  await expect.poll(async () => (await where()).x).toBeCloseTo(start.x, 0);
});

test('cards that a change leaves alone keep their elements', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await openPage(page);
  const sunny = await page.getByRole('treeitem', { name: /^Outlook = Sunny/ }).elementHandle();
  await choosePruning(page, 'error-based');
  await expect(results(page)).toContainText('→');
  await expect(page.locator('.leaving')).toHaveCount(0);
  expect(await sunny!.getAttribute('role')).toBe('treeitem');
  expect(await sunny!.evaluate((card) => card.isConnected)).toBe(true);
});

test('a large tree opens folded and legible, in either direction', async ({ page }) => {
  await openPage(page);
  await openExample(page, 'Titanic');
  await page.getByLabel('Maximum leaves').fill('');
  await page.keyboard.press('Enter');
  await expect(results(page)).toContainText(/Leaves \d{3}/);
  expect(await smallestText(page)).toBeGreaterThanOrEqual(12);
  for (const item of await treeItems(page).all()) await expect(item).toBeInViewport();

  await page.getByRole('treeitem', { expanded: false }).first().dblclick();
  const trail = page.getByRole('navigation', { name: 'Way to the subtree in focus' });
  await expect(rootItem(page)).not.toHaveAccessibleName(/^Sex\?/);
  await trail.getByRole('button', { name: 'All rows' }).click();
  await expect(rootItem(page)).toHaveAccessibleName(/^Sex\?/);

  await treeMenu(page, 'left to right');
  const x = async (at: number) => (await treeItems(page).nth(at).boundingBox())!.x;
  await expect.poll(async () => (await x(1)) - (await x(0))).toBeGreaterThan(100);
  await treeMenu(page, 'Unfold all');
  await expect.poll(() => treeItems(page).count()).toBeGreaterThan(200);
  expect(await treeItems(page).count()).toBeLessThanOrEqual(250);
});

test('the minimap leads to the foot of a tree a thousand deep', async ({ page }) => {
  await openPage(page);
  const rows = Array.from({ length: 1300 }, (_, at) => `${at + 0.5},${at % 2 ? 'odd' : 'even'}`);
  await pasteTable(page, ['x,parity', ...rows].join('\n'));
  // Until then the boxes are inert, and Enter would press Cancel.
  await expect(page.getByRole('dialog')).toBeHidden();
  for (const name of ['Test rows', 'Maximum leaves']) {
    await page.getByLabel(name).fill('');
    await page.keyboard.press('Enter');
  }
  await expect(results(page)).toContainText('Leaves 1300');
  const minimap = page.getByRole('img', { name: 'Minimap' });
  const { width, height } = (await minimap.boundingBox())!;
  await minimap.click({ position: { x: width - 1, y: height - 1 } });
  await expect(page.getByRole('navigation', { name: 'Way to the selected node' })).toContainText(
    /1,2\d\d steps/,
  );
  await expect(selectedItem(page)).toBeInViewport();
});
