import { button, expect, openPage, pasteTable, radio, test, treeItems } from '../support/page.ts';
import { randomSource } from '../support/random.ts';
import { openExample, settled } from '../support/tree-view.ts';

const best = (page) => page.getByRole('region', { name: 'Best possible' });

async function openBest(page) {
  await page.getByRole('tab', { name: 'Compare' }).click();
  await radio(page, 'Best possible').check();
}

async function bestOfTitanic(page) {
  await openPage(page);
  await openExample(page, 'Titanic');
  await openBest(page);
}

test('Titanic is proved at depth 3, and the best tree travels as an ordinary one', async ({
  page,
  freshPage,
}) => {
  await bestOfTitanic(page);
  await expect(radio(page, '3')).toBeChecked();
  await expect(best(page).getByRole('heading')).toHaveText('Best possible proved');
  await expect(page.getByText(/greedy growth makes \d+ errors.+the best tree \d+/)).toBeVisible();
  await expect(page.getByRole('rowheader', { name: /test/i })).toBeVisible();
  await expect(page.getByRole('slider', { name: 'Size of the tree' })).toHaveAttribute(
    'aria-valuemin',
    '1',
  );

  await button(page, 'Use the best tree').click();
  await expect(page.getByText(/The search for the best tree splits on/).first()).toBeVisible();
  const root = await treeItems(page).first().getAttribute('aria-label');
  await button(page, 'Share').click();
  const other = await freshPage();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/#v2\./);
  await other.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await expect(treeItems(other).first()).toHaveAttribute('aria-label', root);
});

test('under costs the chart shows the cost, which the best tree’s size never raises', async ({
  page,
}) => {
  await openPage(page);
  await openExample(page, 'Titanic');
  await page.getByRole('combobox', { name: 'Costs' }).selectOption({ label: 'Some cost more' });
  await page.getByLabel(/Missing.+Survived/).fill('20');
  await page.keyboard.press('Enter');
  await settled(page);
  await openBest(page);
  await expect(page.getByText('Cost per row')).toBeVisible();
  const points = page.locator('.race-series.best.train circle');
  await expect(points).toHaveCount(7);
  const fromTop = await points.evaluateAll((all) => all.map((point) => point.cy.baseVal.value));
  expect(fromTop).toEqual(fromTop.toSorted((a, b) => a - b));
});

test('the page answers during a long search, which can be stopped', async ({ page }) => {
  // Noise, in which no bound helps.
  const { between } = randomSource(1);
  const rows = Array.from({ length: 800 }, () => [
    ...Array.from({ length: 10 }, () => between(0, 500)),
    'ab'[between(0, 1)],
  ]);
  await openPage(page);
  await pasteTable(page, [[...'klmnopqrsty'], ...rows].join('\n'));
  await expect(radio(page, 'CART')).toBeChecked();
  await settled(page);
  await openBest(page);
  await radio(page, '4').check();
  await expect(page.getByText(/Best so far: \d+ errors\. No tree makes fewer than/)).toBeVisible();
  // The worker that searches also explains.
  await page.getByRole('region', { name: 'Greedy' }).getByRole('treeitem').nth(1).click();
  await expect(
    page
      .getByRole('complementary')
      .getByText(/^Greedy/)
      .first(),
  ).toBeVisible();
  await button(page, 'Stop here').click();
  await expect(page.getByRole('region', { name: 'Best so far' })).toContainText('not proved');
  await expect(button(page, 'Search again')).toBeVisible();
});

test('one click tells a student how far their tree is from the best', async ({ page }) => {
  await openPage(page);
  await button(page, 'Build by hand').click();
  await page.getByRole('button', { name: /^Wind/ }).click();
  await page.getByRole('button', { name: /^Split on Wind/ }).click();
  await button(page, 'How far from the best?').click();
  await expect(
    page.getByText('Your tree makes 5 errors; one of its size can make 4.'),
  ).toBeVisible();
});
