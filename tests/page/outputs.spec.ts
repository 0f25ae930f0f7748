import { expectAccessible } from '../support/axe.ts';
import { downloadBy } from '../support/files.ts';
import { button, expect, openPage, openTab, pasteTable, test, treeItems } from '../support/page.ts';
import { selectedItem } from '../support/tree-view.ts';

async function openWith(page, header, rows) {
  await openPage(page);
  await pasteTable(page, [header, ...rows].join('\n'));
  await expect(treeItems(page).first()).toHaveAccessibleName(
    new RegExp(`^${header.split(',')[0]}`),
  );
}

test('one row is predicted from a form, and a pasted table is downloaded', async ({ page }) => {
  await openPage(page);
  await openTab(page, 'Predict');
  const way = page.getByRole('list', { name: 'The row’s way down the tree' }).getByRole('listitem');
  await page.getByLabel('Outlook', { exact: true }).selectOption('Rain');
  await page.getByLabel('Wind', { exact: true }).selectOption('');
  await expect(way).toHaveText([
    'Outlook = Rain',
    /Wind = Weak.*Wind is missing/,
    /3 training rows/,
  ]);
  await expect(selectedItem(page)).toHaveAccessibleName(/Weak/);

  await page.getByRole('radio', { name: 'A table' }).check();
  const box = page.getByLabel('Or paste rows, with their header');
  await box.fill('a,b\n1,2');
  await button(page, 'Predict these rows').click();
  await expect(page.getByText('none of the tree’s columns')).toBeVisible();
  await expect(box).toHaveValue('a,b\n1,2');
  await box.fill('Wind,Outlook,Who\nGale,Overcast,=me\nStrong,Rain,you');
  await button(page, 'Predict these rows').click();
  await expect(page.getByText('“Gale”')).toBeVisible();
  await page.getByLabel('With each class’s probability').check();
  await button(page, /^Columns to keep/).click();
  await page.getByRole('checkbox', { name: 'Wind' }).uncheck();
  expect(String(await downloadBy(page, 'Download predictions'))).toBe(
    "\ufeffOutlook,Who,PlayTennis,P(No),P(Yes)\nOvercast,'=me,Yes,0,1\nRain,you,No,1,0\n",
  );
});

test('a category that the tree never saw can be typed', async ({ page }) => {
  await openPage(page);
  await openTab(page, 'Predict');
  const outlook = page.getByLabel('Outlook', { exact: true });
  await outlook.selectOption({ label: 'Another value…' });
  await expect(outlook).toBeFocused();
  await page.keyboard.type('Snow');
  await expect(page.getByText('Outlook is missing or new here')).toBeVisible();
  await button(page, 'Choose from the list').click();
  await outlook.selectOption('Overcast');
  await expect(selectedItem(page)).toHaveAccessibleName(/Overcast/);
});

test('a submission holds the labels as they are, and SQL is plain at first', async ({ page }) => {
  await openWith(page, 'k,result', ['a,+ve', 'a,+ve', 'b,-ve', 'b,-ve']);
  await openTab(page, 'Predict');
  await page.getByRole('radio', { name: 'A table' }).check();
  await page.getByLabel('Or paste rows, with their header').fill('id,k\n-x1,a\nx2,b');
  await button(page, 'Predict these rows').click();
  const submission = await downloadBy(page, 'Download Kaggle submission');
  expect(String(submission)).toBe('id,result\n-x1,+ve\nx2,-ve\n');

  await button(page, 'Export').click();
  await page.getByRole('radio', { name: 'SQL' }).check();
  await page.getByLabel('Table name').fill('lab.tests');
  await expect(page.getByLabel('Preview')).toHaveValue(/AS leaf\s+FROM "lab"."tests"/);
  await page.getByLabel('Database').selectOption('any-type');
  await expect(page.getByLabel('Preview')).toHaveValue(/Not for MySQL/);
});

test('a table to predict for can be read another way', async ({ page }) => {
  await openPage(page);
  await openTab(page, 'Predict');
  await page.getByRole('radio', { name: 'A table' }).check();
  await page
    .getByLabel('Or paste rows, with their header')
    .fill('Wind,Outlook\nGale,Overcast\nWeak,Rain\nStrong,Sunny');
  await button(page, 'Predict these rows').click();
  await expect(page.getByText('“Gale”')).toContainText('not in the training data');
  await button(page, 'How this table is read').click();
  await page.getByLabel('Missing markers').fill('Gale');
  await page.keyboard.press('Enter');
  await expect(page.getByText('not in the training data')).toHaveCount(0);
  await expect(page.getByText('3 rows predicted')).toBeVisible();
  await button(page, /^Train on/).click();
  await expect(page.getByRole('complementary', { name: 'Settings' })).toContainText('“Gale”');
});

test('rules sort, select their leaves, and scroll through a large tree', async ({ page }) => {
  const rows = Array.from({ length: 400 }, (_, x) => `${x + 0.5},${x < 5 ? 'a' : 'ab'[x % 2]}`);
  await openWith(page, 'x,y', rows);
  for (const name of ['Test rows', 'Maximum leaves']) {
    await page.getByLabel(name).fill('');
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('status')).toContainText('Leaves 396');
  await openTab(page, 'Rules');
  const rules = page.getByRole('table', { name: 'Rules' }).getByRole('rowheader');
  await expect(rules.nth(1)).toHaveText('5 < x ≤ 6');
  expect(await rules.count()).toBeLessThan(40);
  await page.locator('.rules').evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await expect(rules.last()).toHaveText('x > 399');
  await expect(rules.last()).toBeInViewport();

  await page.getByRole('table', { name: 'Rules' }).getByRole('button', { name: 'rows' }).click();
  await expect(rules.first()).toHaveText('x ≤ 5');
  await rules.first().click();
  await openTab(page, 'Tree');
  await expect(selectedItem(page)).toHaveAccessibleName(/≤ 5/);
});

test('accuracy lists a cell’s rows, cross-validates, and prunes to a size', async ({ page }) => {
  const rows = [...Array(8).fill('clear,yes'), 'clear,no', ...Array(6).fill('grey,no')];
  await openWith(page, 'sky,sail', rows);
  await openTab(page, 'Accuracy');
  const matrix = page.getByRole('table', { name: 'Confusion matrix' });
  await expect(matrix.getByRole('row').last()).toHaveText(/Precision\s*88.9%\s*100%/);
  await button(page, '1 row of “no” predicted as “yes”').click();
  await expect(page.getByRole('grid').getByRole('rowheader')).toHaveText(['9']);

  await button(page, 'Run 10-fold cross-validation').click();
  await expect(page.getByText(/^Accuracy 9\d.\d% ± /)).toBeVisible();
  await openTab(page, 'Rules');
  await openTab(page, 'Predict');
  await expect(page.getByText('Predicted sail')).toBeVisible();
  await expectAccessible(page);

  await page
    .getByRole('slider', { name: 'Size of the tree' })
    .click({ position: { x: 10, y: 40 } });
  await expect(page.getByRole('status')).toContainText('Leaves 2 → 1');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('status')).toContainText('Leaves 2 → 2');
});

test('compare says where trees part', async ({ page }) => {
  await openPage(page);
  await openTab(page, 'Compare');
  await expect(page.getByText('ID3 and C4.5 are the same tree.')).toBeVisible();
  await expect(page.getByText('ID3 and CART part at the root.')).toBeVisible();
  await page.getByRole('radio', { name: 'With a pinned tree' }).check();
  await button(page, 'Pin the current tree').click();
  await expect(page.getByText('Pinned and Current are the same tree.')).toBeVisible();
  await page.getByRole('radio', { name: 'CART', exact: true }).check();
  await expect(
    page.getByText('Pinned asks Outlook (Sunny / Overcast / Rain); Current asks'),
  ).toBeVisible();
  await expectAccessible(page);
});

test('a picture goes to the clipboard, and in black and white has no colour', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openPage(page);
  await button(page, 'Export').click();
  await button(page, 'Copy picture').click();
  await expect(button(page, 'Copied')).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual([
    'image/png',
  ]);
  const hues = async () =>
    String(await downloadBy(page, 'Download SVG')).match(/"#(?!(..)\1\1")[\da-f]{6}"/g);
  expect(await hues()).not.toBeNull();
  await page.getByRole('radio', { name: 'Black and white' }).check();
  expect(await hues()).toBeNull();
});

test('a node of any compared tree is explained, until Compare is left', async ({ page }) => {
  await openPage(page);
  await openTab(page, 'Compare');
  const why = page.getByRole('tabpanel', { name: 'Why' });
  const root = (name) =>
    page.getByRole('region', { name, exact: true }).getByRole('treeitem').first();
  await root('CART').click();
  await expect(why).toContainText('lowest Gini index');
  await expect(button(page, 'Make a leaf')).toBeHidden();
  await root('C4.5').click();
  await expect(why).toContainText('gain ratio');

  await page.getByRole('radio', { name: 'With a pinned tree' }).check();
  await button(page, 'Pin the current tree').click();
  await pasteTable(page, 'knock,ripe\ndull,yes\ndull,yes\ncrisp,no');
  await expect(why).toContainText('knock');
  await openTab(page, 'Compare');
  await root('Pinned').click();
  await expect(why).toContainText('Arithmetic for Outlook');
  await openTab(page, 'Tree');
  await expect(why).toContainText('Arithmetic for knock');
});
