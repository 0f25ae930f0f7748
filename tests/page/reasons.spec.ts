import type { Page } from '@playwright/test';
import { button, expect, openPage, pasteTable, test, treeItems } from '../support/page.ts';
import { candidates, inspector, openLesson } from '../support/teaching.ts';

async function openTitanic(page: Page) {
  await openPage(page);
  await button(page, 'Examples').click();
  await page
    .getByRole('menuitem', { name: /Titanic/ })
    .first()
    .click();
  await expect(treeItems(page).first()).toHaveAccessibleName(/Sex/);
}

test('a tap applies the threshold that was typed, and the best stays in the ranking', async ({
  page,
}) => {
  await openLesson(page, 'Continuous values');
  const typed = page.getByLabel('Threshold', { exact: true });
  for (const threshold of ['0.5', '0.3']) {
    await typed.fill(threshold);
    // As in Safari, the box keeps the focus.
    await button(page, /^Split on/).dispatchEvent('click');
    await expect(inspector(page)).toContainText(`≤ ${threshold} was chosen by hand`);
  }
  await expect(candidates(page).filter({ hasText: /≤ 0\.3(815)? / })).toHaveText([
    /0\.3815\s+0\.262/,
    /0\.3 chosen/,
  ]);
});

test('beneath a raised split, the arithmetic names its rows and a leaf can be made', async ({
  page,
}) => {
  const values = '9 3 2 15 15 18 4 20 18 8 7 5 15 17 7 18 17 15 14 7 1 7'.split(' ');
  const others = '0 1 1 2 0 2 2 2 3 4 3 4 2 4 0 2 3 2 4 3 3 0'.split(' ');
  const rows = [...'pqqppqpqpppppqpqqqqqqp'].map((y, at) => `${others[at]},${values[at]},${y}`);
  await openPage(page);
  await pasteTable(page, ['a,b,y', ...rows].join('\n'));
  await expect(treeItems(page).first()).toHaveAccessibleName(/p: 1\d/);
  await page.getByRole('radio', { name: 'C4.5' }).check();
  await page.getByLabel('Pruning', { exact: true }).selectOption('error-based');
  await expect(inspector(page)).toContainText('Pruning raised this split');
  await treeItems(page).filter({ hasText: 'b?' }).nth(1).click();
  await expect(inspector(page)).toContainText(
    /is of the \d+ rows on which it was decided.*it holds 19/,
  );
  await button(page, 'Make a leaf').click();
  await expect(page.getByRole('region', { name: 'Cost of your choices' })).toContainText('Yours');
  await expect(inspector(page)).not.toContainText('no longer applies');
  await expect(treeItems(page).filter({ hasText: 'b?' })).not.toHaveCount(2);
});

test('a caption stays until the next is ready', async ({ page }) => {
  await openPage(page);
  const caption = page.locator('.replay-caption');
  const seen = await caption.evaluateHandle((element) => {
    const texts: string[] = [];
    const record = () => texts.push(element.textContent!);
    new MutationObserver(record).observe(element, {
      childList: true,
      characterData: true,
      subtree: true,
    });
    return texts;
  });
  for (const sentence of [/starts as one node/, /Outlook has/, /Humidity has/]) {
    await button(page, 'Next step').click();
    await expect(caption).toHaveText(sentence);
  }
  expect(await seen.jsonValue()).not.toContain('');
});

test('a column with a sign in its name is typeset', async ({ page }) => {
  await openPage(page);
  await pasteTable(page, '∑PCB≠0,y\nlow,p\nlow,p\nhigh,q\nhigh,q');
  await expect(inspector(page).locator('.katex').filter({ hasText: 'PCB' }).first()).toBeVisible();
});

test('rules own up to rows that surrogates sent, and can be searched', async ({ page }) => {
  await openTitanic(page);
  await page.getByRole('tab', { name: 'Rules' }).click();
  const rules = page.getByRole('table', { name: 'Rules' }).getByRole('rowheader');
  await expect(
    rules.filter({ hasText: /\d+ fit as written, \d+ came by a surrogate split/ }).first(),
  ).toBeVisible();
  const all = await rules.count();
  const wanted = await rules
    .filter({ hasText: 'Sex = male' })
    .filter({ hasText: 'Age' })
    .allTextContents();
  await page.getByRole('searchbox', { name: 'Search the rules' }).fill('age sex=male');
  await expect(rules).toHaveText(wanted);
  await expect(page.getByText(`${wanted.length} of ${all} rules`)).toBeVisible();
  await page.getByRole('searchbox', { name: 'Search the rules' }).fill('cabin boy');
  await expect(page.getByText('No rule has all of these words.')).toBeVisible();
});

test("the browser's own Print gives the whole solution while it is open", async ({ page }) => {
  await openTitanic(page);
  await page.getByRole('tab', { name: 'Worked solution' }).click();
  await expect(button(page, /^Show more/)).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('tree')).toBeHidden();
  await expect(page.getByRole('heading', { name: 'Result' })).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await expect(page.getByRole('tree')).toBeVisible();
});

test('a cost relabels a leaf, is scored beside a constant answer, and travels in a link', async ({
  page,
  freshPage,
}) => {
  await openPage(page);
  await pasteTable(page, 'plan,count,left\nold,97,no\nold,3,yes\nnew,75,no\nnew,25,yes');
  await button(page, 'Count rows by it').click();
  await expect(page.getByRole('status')).toContainText('172/200');
  await page.getByLabel('Costs', { exact: true }).selectOption('byClass');
  await expect(page.getByLabel('Missing a “yes” costs')).toHaveValue('5');
  const costs = 'Training cost 90 Always “no” 140';
  await expect(page.getByRole('status')).toContainText(costs);
  await expect(treeItems(page).last()).toHaveAccessibleName(/new: yes;.*no: 75, yes: 25/);

  await page.getByRole('tab', { name: 'Predict' }).click();
  await inspector(page).getByLabel('plan').selectOption('new');
  await expect(inspector(page)).toContainText('Missing a “yes” costs 5×. So the answer');

  await button(page, 'Share').click();
  const link = page.getByRole('textbox', { name: 'Link' });
  await expect(link).toHaveValue(/#/);
  const other = await freshPage();
  await other.goto(await link.inputValue());
  await expect(other.getByRole('status')).toContainText(costs);
  await expect(other.getByRole('list', { name: 'Legend' })).toContainText('yes (a miss costs 5×)');
});
