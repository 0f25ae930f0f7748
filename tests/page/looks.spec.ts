// What stays in sight as the room changes: in the tree view, Compare and the lessons.
import { button, expect, openPage, openTab, test, treeItems } from '../support/page.ts';
import { linkOf } from '../support/sharing.ts';
import { openLesson, present } from '../support/teaching.ts';
import { openExample, results, rootItem, selectedItem, treeMenu } from '../support/tree-view.ts';

/** How many of some cards stick out of the box that shows them. */
const clipped = (cards, box) =>
  cards.evaluateAll(
    (all, box) =>
      all.filter((card) => {
        const [inner, outer] = [card.querySelector('.ring'), card.closest(box)].map((one) =>
          one.getBoundingClientRect(),
        );
        return (
          inner.left < outer.left ||
          inner.right > outer.right ||
          inner.top < outer.top ||
          inner.bottom > outer.bottom
        );
      }).length,
    box,
  );

test('a textbook’s tree is whole above a drawer, and on a phone with its figures', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openPage(page);
  await openExample(page, 'Watermelon 2.0');
  await openTab(page, 'Accuracy');
  await expect(page.getByText('Confusion matrix')).toBeVisible();
  await expect(treeItems(page)).toHaveCount(14);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.reload();
  await expect(rootItem(page).locator('.detail')).toContainText(/纹理\?8 : 9Ent 0\.998/);
  await expect(treeItems(page)).toHaveCount(14);
  await expect.poll(() => clipped(treeItems(page), '.tree-surface')).toBe(0);
});

test('what was unfolded stays so until a fit, and a search finds what is folded', async ({
  page,
}) => {
  await openPage(page);
  await openExample(page, 'Titanic');
  await page.getByLabel('Maximum leaves').fill('40');
  await page.keyboard.press('Enter');
  await expect(results(page)).toContainText('Leaves 40');
  await treeMenu(page, 'Unfold all');
  await expect(treeItems(page)).toHaveCount(79);
  await page.getByRole('radio', { name: 'Entropy' }).check();
  await expect(rootItem(page)).toHaveAccessibleName(/entropy/);
  for (const name of ['Accuracy', 'Rules', 'Tree']) await openTab(page, name);
  await expect(treeItems(page)).toHaveCount(79);
  await button(page, 'Fit to the window').click();
  await expect.poll(() => treeItems(page).count()).toBeLessThan(30);

  await button(page, 'Find a node').click();
  await page.getByRole('searchbox', { name: 'Find a node' }).fill('sibsp >');
  await expect(selectedItem(page)).toHaveAccessibleName(/SibSp.*>|>.*SibSp/);
  await page.keyboard.press('Enter');
  await expect(page.getByText(/^2 of \d+$/)).toBeVisible();
  await expect.poll(() => clipped(selectedItem(page), '.tree-surface')).toBe(0);
  await page.keyboard.press('Escape');
  await expect(selectedItem(page)).toBeFocused();
});

test('Compare agrees with the results line, and keeps roots and partings in their boxes', async ({
  page,
}) => {
  await openPage(page);
  await openExample(page, 'Titanic');
  await button(page, 'More').click();
  await page.getByLabel('Conventions of').selectOption('weka');
  await openTab(page, 'Compare');
  const leaves = page.getByRole('row', { name: /^Leaves/ }).getByRole('cell');
  await expect(leaves).toHaveCount(3);
  await expect(results(page)).toContainText(`→ ${await leaves.nth(1).textContent()} `);

  await page.getByLabel('Conventions of').selectOption('textbook');
  await expect(leaves).toHaveText(['12', '12', '12']);
  for (const [width, height] of [
    [1440, 900],
    [1280, 720],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    const marked = page.locator('.small-tree .node.selected');
    await expect(marked).toHaveCount(3);
    await expect.poll(() => clipped(marked, '.small-tree')).toBe(0);
    await expect
      .poll(() => clipped(page.locator('.small-tree [aria-level="1"]'), '.small-tree'))
      .toBe(0);
  }
});

test('a lesson is in the reader’s language, owns its choices, and starts at its first page', async ({
  page,
  freshPage,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await openPage(page);
  await openLesson(page, 'Pre- and post-pruning');
  await expect(rootItem(page)).toHaveAccessibleName(/^navel.*as in the book/);
  const receiver = await freshPage();
  await receiver.goto(await linkOf(page));
  await expect(rootItem(receiver)).toHaveAccessibleName(/^navel.*as in the book/);
  await button(receiver, '中文').click();
  await expect(rootItem(receiver)).toHaveAccessibleName(/^脐部.*按书中的选择/);

  await page.keyboard.press('Escape');
  await present(page);
  await expect(button(page, 'QR code Q')).toBeVisible();
  for (const key of ['PageUp', 'PageDown', 'PageDown']) await page.keyboard.press(key);
  await expect(page.getByRole('heading', { name: 'Pre- and post-pruning 3/8' })).toBeVisible();
  await expect(selectedItem(page)).toHaveAttribute('aria-expanded', 'true');
  await expect.poll(() => clipped(treeItems(page), '.tree-surface')).toBe(0);
});
