import type { Locator, Page } from '@playwright/test';
import { readLink } from '../../web/core/link/link.ts';
import { customers, customersCsv } from '../support/churn.ts';
import { downloadBy, dropFile } from '../support/files.ts';
import { button, expect, openPage, pasteTable, test, treeItems } from '../support/page.ts';
import { runPrograms } from '../support/programs.ts';
import { linkOf } from '../support/sharing.ts';

const rows = (plan, yes, no) => `${plan},yes\n`.repeat(yes) + `${plan},no\n`.repeat(no);
const FIRST = `plan,churn\n${rows('gold', 0, 20)}${rows('basic', 4, 16)}${rows('trial', 8, 12)}`;
const SECOND = `plan,churn\n${rows('gold', 1, 9)}${rows('basic', 2, 5)}${rows('trial', 3, 2)}`;

const drop = (page: Page, text: string) => dropFile(page.getByRole('main'), 'june.csv', text);

async function type(box: Locator, text: string) {
  await box.fill(text);
  await box.press('Enter');
}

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
  await expect(page.getByText('This browser keeps your rows')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Stop using june.csv')).toBeVisible();
  await expect(treeItems(page)).toHaveCount(nodes);
  const receiver = await freshPage();
  const link = await linkOf(page);
  expect(readLink(link).work).toBeUndefined();
  await receiver.goto(link);
  await expect(treeItems(receiver)).toHaveCount(nodes);
  await expect(receiver.getByRole('combobox', { name: 'Target' })).toHaveCount(0);
  await page.keyboard.press('Escape');

  await drop(page, days);
  await button(page, 'Replace the table').click();
  await expect(treeItems(page)).toHaveCount(1);
  await expect(button(page, 'Stop using june.csv')).toHaveCount(0);
});

test('an analyst with a 7% target sets a cost, beats both constant answers on a second file, and leaves with SQL that agrees', async ({
  page,
}) => {
  const COST = 8;
  const [columns, ...june] = customers(2, 1500);
  const left = june.map((row) => row.at(-1) === 'yes');
  const leavers = left.filter(Boolean).length;
  expect(Math.round((100 * leavers) / june.length)).toBe(7);

  await openPage(page);
  await dropFile(page.getByRole('main'), 'may.csv', customersCsv(1, 4000));
  await expect(page.getByRole('heading', { name: 'may.csv' })).toBeVisible();
  await type(page.getByLabel('Maximum leaves'), '4');
  await expect(page.getByText('No leaf answers “yes”.')).toBeVisible();
  await page.getByLabel('Costs', { exact: true }).selectOption('byClass');
  await type(page.getByLabel('Missing a “yes” costs'), `${COST}`);
  await expect(page.getByText('No leaf answers “yes”.')).toBeHidden();
  await drop(page, customersCsv(2, 1500));
  await button(page, 'Test on it').click();
  await expect(scores(page).getByRole('row', { name: /^Test/ })).toContainText('1500');
  await expect(treeItems(page)).toHaveCount(7);

  await button(page, 'Export').click();
  await page.getByRole('radio', { name: 'SQL' }).check();
  await page.getByLabel('Database').selectOption('sqlite');
  await expect(page.getByLabel('Preview')).toHaveValue(/SQLite/);
  const sql = String(await downloadBy(page, 'Download'));
  await page.getByRole('radio', { name: 'Python' }).check();
  const python = String(await downloadBy(page, 'Download'));
  await page.keyboard.press('Escape');

  // SQLite's answers, counted here, must come to the figures on the page.
  const { sqlOnTyped: answers, pythonOnText } = await runPrograms({
    sql,
    python,
    columns,
    text: june,
  });
  expect(answers).toEqual(pythonOnText);
  const count = (actual: boolean, answer: string) =>
    left.filter((one, row) => one === actual && answers[row] === answer).length;
  const [missed, falseAlarms] = [count(true, 'no'), count(false, 'yes')];
  const [cost, alwaysNo, alwaysYes] = [
    COST * missed + falseAlarms,
    COST * leavers,
    june.length - leavers,
  ];
  expect(cost).toBeLessThan(0.6 * Math.min(alwaysNo, alwaysYes));
  await expect(page.locator('.results')).toContainText(
    new RegExp(`Test cost ${cost} .*Always “no” ${alwaysNo}`),
  );
  await expect(button(page, `${missed} rows of “yes” predicted as “no”`)).toBeVisible();
  await expect(button(page, `${falseAlarms} rows of “no” predicted as “yes”`)).toBeVisible();
});
