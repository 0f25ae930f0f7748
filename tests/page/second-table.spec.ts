import type { Page } from '@playwright/test';
import { dropFile } from '../support/files.ts';
import { expect, openPage, pasteTable, test, treeItems } from '../support/page.ts';
import { linkOf } from '../support/sharing.ts';
import { button } from '../support/teaching.ts';

const rows = (plan, yes, no) => `${plan},yes\n`.repeat(yes) + `${plan},no\n`.repeat(no);
const FIRST = `plan,churn\n${rows('gold', 0, 20)}${rows('basic', 4, 16)}${rows('trial', 8, 12)}`;
const SECOND = `plan,churn\n${rows('gold', 1, 9)}${rows('basic', 2, 5)}${rows('trial', 3, 2)}`;

const drop = (page: Page, text: string) => dropFile(page.getByRole('main'), 'june.csv', text);

const leaf = (page: Page, plan: string) =>
  treeItems(page).and(page.locator(`[aria-label^="plan = ${plan}"]`));
const scores = (page: Page) => page.getByRole('table', { name: 'Scores' });

test('a second table is tested on, ranks the leaves for a cut-off, and is kept', async ({
  page,
  freshPage,
}) => {
  await openPage(page);
  await pasteTable(page, FIRST);
  await expect(page.getByText('No leaf answers “yes”.')).toBeVisible();

  await drop(page, SECOND);
  await button(page, 'Test on it').click();
  await expect(scores(page).getByRole('row', { name: /^Test/ })).toContainText('2272.7%');
  await expect(page.getByText('Test AUC')).toContainText('0.755');

  const curve = page.getByRole('slider', { name: 'Cut-off on the curve' });
  await curve.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await curve.boundingBox();
  await page.mouse.move(x + 0.15 * width, y + 0.5 * height);
  await page.mouse.down();
  await expect(leaf(page, 'trial')).toHaveAccessibleName(/: yes;/);
  await page.mouse.move(x + 0.45 * width, y + 0.2 * height);
  await page.mouse.up();
  await expect(leaf(page, 'basic')).toHaveAccessibleName(/: yes;/);
  await expect(page.getByText('Finds 83.3% of “yes” in 54.5% of the rows')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(leaf(page, 'trial')).toHaveAccessibleName(/: no;/);
  await curve.press('ArrowRight');
  await expect(page.getByRole('textbox', { name: 'Cut-off' }).first()).toHaveValue('40%');

  await page.getByRole('group', { name: 'Counts' }).getByRole('radio', { name: 'Test' }).check();
  await expect(leaf(page, 'trial')).toHaveAccessibleName(/: yes;.*5 rows; no: 2, yes: 3/);
  await page.getByRole('tab', { name: 'Rules' }).click();
  await expect(page.getByRole('row', { name: /plan = trial/ })).toContainText('522.7%60.0%');
  await page.getByRole('button', { name: /3 rows of “yes” predicted as “no”/ }).click();
  await expect(page.getByRole('table', { name: /3 rows of “yes”/ }).getByRole('row')).toHaveText([
    'Rowchurnplan',
    '1yesgold',
    '11yesbasic',
    '12yesbasic',
  ]);

  await page.reload();
  await expect(button(page, 'Stop using june.csv')).toBeVisible();
  await expect(page.getByRole('row', { name: /plan = trial/ })).toContainText('yes522.7%');
  const receiver = await freshPage();
  await receiver.goto(await linkOf(page));
  await expect(receiver.getByRole('row', { name: /plan = trial/ })).toContainText('yes20');
});

test('a table with the same columns replaces nothing unasked, and is not shared unasked', async ({
  page,
  freshPage,
}) => {
  const days =
    'Outlook,Temperature,Humidity,Wind,PlayTennis\nSunny,Hot,High,Weak,No\nRain,Mild,High,Weak,No\n';
  await openPage(page);
  const nodes = await treeItems(page).count();
  await drop(page, days);
  await page.keyboard.press('Escape');
  await drop(page, days);
  await button(page, 'Predict its rows').click();
  await expect(page.getByText('1 of 2 are right')).toBeVisible();

  await drop(page, days);
  await button(page, 'Validate on it').click();
  await expect(scores(page).getByRole('row', { name: /^Validation/ })).toContainText('250.0%');
  await expect(treeItems(page)).toHaveCount(nodes);
  const receiver = await freshPage();
  await receiver.goto(await linkOf(page));
  await expect(treeItems(receiver)).toHaveCount(nodes);
  await expect(receiver.getByRole('combobox', { name: 'Target' })).toHaveCount(0);
  await page.keyboard.press('Escape');

  await drop(page, days);
  await button(page, 'Replace the table').click();
  await expect(treeItems(page)).toHaveCount(1);
  await expect(button(page, 'Stop using june.csv')).toHaveCount(0);
});
