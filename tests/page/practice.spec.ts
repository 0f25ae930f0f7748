import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { expectAccessible } from '../support/axe.ts';
import { downloadBy } from '../support/files.ts';
import { button, expect, openPage, pasteTable, test, treeItems } from '../support/page.ts';
import { studentAt } from '../support/practice.ts';
import { linkOf, MELONS } from '../support/sharing.ts';
import { lesson, openLesson, present } from '../support/teaching.ts';
import { openExample, settled } from '../support/tree-view.ts';

/** All that the page says outside the rows: its title, its text, hidden or not, and its names. */
const said = (page: Page) =>
  page.evaluate(() => {
    const body = document.body.cloneNode(true) as HTMLElement;
    for (const part of body.querySelectorAll('.practice-rows, script, style, noscript'))
      part.remove();
    const names = [...body.querySelectorAll('*')].flatMap((element) =>
      [...element.attributes]
        .filter(({ name }) => /^(aria-|data-)|title|alt|value|placeholder/.test(name))
        .map(({ value }) => value),
    );
    return [document.title, body.textContent, ...names].join('\n');
  });

const MELON = { en: 'yes', zh: '是' };

for (const lang of ['en', 'zh'] as const) {
  test(`PlayTennis with a slip and a tie, then the pruning exercise (${lang})`, async ({
    page,
  }) => {
    test.slow();
    const student = studentAt(page, lang);
    const { texts, words, panel } = student;
    const { controls, options } = words;
    await openPage(page, lang);
    if (lang === 'zh') {
      await button(page, '示例').click();
      await page.getByRole('menuitem', { name: 'PlayTennis' }).click();
      await expect(treeItems(page).first()).toHaveAccessibleName(/Outlook/);
    }
    // ID3's tree has no tie.
    await page.getByRole('radio', { name: 'CART' }).check();
    await settled(page);
    await student.start();

    await student.press(options.goOn);
    await student.type('0.541');
    await expect(panel.getByRole('status')).toHaveText(texts.explain.check.slips.noComplement);
    for (const figure of ['0.459', '5/14', '0.443', '0.367', '0.429']) await student.type(figure);
    await student.press(/^Outlook/);
    await student.next();
    await student.level('none');
    await student.split(/^Humidity/);
    await student.split(/^Outlook/);
    await student.leaf('No');
    await student.split(/^Wind/);
    await student.leaf('Yes');
    await student.leaf('No');
    await student.split(/^Wind/);
    await student.leaf('Yes');
    // The engine takes Outlook, which comes first in the table.
    await student.press(options.goOn);
    await student.press(/^Temperature/);
    await expect(panel.getByRole('status')).toContainText(words.remarks.tie('|').split('|')[1]!);

    await page.reload();
    await expect(page.getByRole('treeitem', { name: /Strong.*Temperature/ })).toHaveCount(1);
    await student.next();
    await expect(student.rows.getByRole('rowheader')).toHaveText(['11']);
    for (const answer of ['Yes', 'No', 'Yes']) await student.leaf(answer);
    await expect(panel).toContainText(controls.unaided(30, 31));
    const toRevise = panel.getByRole('list', { name: controls.revise }).getByRole('listitem');
    await expect(toRevise).toHaveText([new RegExp(`^${words.topics.impurity}`)]);
    await expect(toRevise).toContainText(texts.explain.check.slips.noComplement);

    const { lessons } = texts.explain;
    await button(page, texts.teach.title).click();
    await page.getByRole('menuitem', { name: /post-pruning|后剪枝/ }).click();
    const bar = page.getByRole('region', { name: lessons.lesson, exact: true });
    for (let number = 2; number <= 8; number++) {
      await bar.getByRole('button', { name: lessons.next, exact: true }).click();
      await expect(bar.getByRole('heading')).toContainText(` ${number}/`);
    }
    const { cut, keep } = options.post;
    for (const [verdict, ...right] of [
      [cut, '3', '4'],
      [keep, '4/7'],
      [cut, '5'],
      [keep, '5'],
      [keep, '3'],
    ]) {
      await student.press(MELON[lang]);
      for (const count of right) await student.type(count);
      await student.press(verdict!);
      await student.next();
    }
    await expect(panel).toContainText(controls.nothingToRevise);
    await expect(panel).toContainText('5/7 = 71.4%');
  });
}

test('nothing on the page gives an answer away, and the keyboard is enough', async ({ page }) => {
  const student = studentAt(page);
  await openPage(page);
  await button(page, 'Practise').click();
  await expect(treeItems(page)).toHaveAccessibleName('to be worked out; 14 rows');
  await expect(page.getByRole('tab').or(button(page, 'Export'))).toHaveCount(0);
  expect(await said(page)).not.toMatch(/Outlook|Humidity|Wind|Leaves|accuracy|0\.\d{3}/);

  await student.press(student.words.options.goOn);
  const figures = ['0.940', '0.247', '0.029', '0.152', '0.048'];
  for (const [at, figure] of figures.entries()) {
    const before = await said(page);
    expect(figures.filter((one) => before.includes(one))).toEqual(figures.slice(0, at));
    await expect(student.panel.getByRole('textbox')).toBeFocused();
    await student.type(figure);
  }
  expect(await page.getByRole('tree').innerHTML()).not.toContain('Outlook');
  await expect(student.panel.getByRole('group', { name: /Which split/ })).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(student.button('Next')).toBeFocused();
  await page.keyboard.press('Enter');

  await expect(student.rows.getByRole('rowheader')).toHaveText(['1', '2', '8', '9', '11']);
  await expect(treeItems(page)).toHaveCount(4);
  expect(await page.getByRole('tree').innerHTML()).not.toMatch(/Humidity|Wind|0\.971/);
  await treeItems(page).nth(2).click();
  await expect(treeItems(page).nth(2)).toHaveAccessibleName(/Overcast: to be worked out; 4 rows$/);
  await expect(student.rows.getByRole('rowheader')).toHaveText(['3', '7', '12', '13']);
  await student.press('Hint');
  await expectAccessible(page);
  await button(page, 'Share').click();
  await page.getByRole('radio', { name: 'Tree only' }).check();
  await expect(page.getByRole('dialog')).toContainText('An exercise needs its table');
  expect(await said(page)).not.toMatch(/Humidity|Wind|0\.971/);
});

test('an exercise on one’s own table travels by link, and plays embedded on a phone', async ({
  page,
  freshPage,
}) => {
  await openPage(page);
  await pasteTable(page, MELONS);
  await expect(treeItems(page).first()).toHaveAccessibleName(/knock/);
  await studentAt(page).start();
  await studentAt(page).level('none');
  await button(page, 'Share').click();
  await page.getByRole('radio', { name: 'Tree with data' }).check();
  await page.keyboard.press('Escape');
  const link = await linkOf(page);

  const phone = await freshPage();
  await phone.setViewportSize({ width: 360, height: 560 });
  await phone.goto(link.replace('#', '?lang=en&embed#'));
  const student = studentAt(phone);
  await student.split('knock');
  await phone.reload();
  await expect(student.rows.getByRole('cell', { name: '<b>ripe' })).toHaveCount(2);
  await expect(button(phone, 'Leave Practise')).toHaveCount(0);
  await expectAccessible(phone);
  await student.leaf('<b>ripe');
  await student.leaf('raw');
  await expect(student.panel).toContainText('6 of 6 right first time');
  await expect(treeItems(phone)).toHaveCount(3);
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('a homework’s link and a student’s number open that variant in Practise', async ({
  page,
  freshPage,
}) => {
  await openPage(page);
  await button(page, 'Teach').click();
  await page.getByRole('menuitem', { name: /^Homework/ }).click();
  await page.getByLabel('Variants').fill('3');
  await page.keyboard.press('Enter');
  const files = unzipSync(await downloadBy(page, 'Download 3 variants'));
  const link = await page.getByRole('dialog').getByRole('textbox', { name: /link/i }).inputValue();
  const [, root] = strFromU8(files['answers.csv']!).split('\n')[2]!.split(',');
  const rows = strFromU8(files['2.csv']!).trim().split(/\r?\n/).slice(1);

  const home = await freshPage();
  await home.goto(link.replace('#', '?lang=en#'));
  await home.getByRole('dialog').getByRole('textbox').fill('2');
  await home.keyboard.press('Enter');
  const student = studentAt(home);
  await expect(student.rows.getByRole('cell')).toHaveText(rows.flatMap((row) => row.split(',')));
  await student.level('none');
  await student.split(root!);
  await home.reload();
  await expect(student.panel).toContainText('Step 2');
  await expect(treeItems(home).first()).toHaveAccessibleName(new RegExp(`^${root}`));
});

test('a lesson’s exercise plays in Present, and a large table is refused', async ({ page }) => {
  const student = studentAt(page);
  await openLesson(page, 'Pre- and post-pruning', 7);
  await present(page);
  await expect(button(page, 'Stop presenting')).toBeVisible();
  await page.keyboard.press('PageDown');
  await student.press(MELON.en);
  await student.type('3');
  await page.keyboard.press('PageUp');
  await expect(lesson(page).getByRole('heading')).toContainText(' 7/');
  await expect(student.panel).toHaveCount(0);
  await page.keyboard.press('PageDown');
  await expect(student.panel).toContainText('3/7 = 42.9%');
  await page.keyboard.press('Escape');

  await openExample(page, 'Iris');
  await button(page, 'Teach').click();
  await page.getByRole('menuitem', { name: /^Practise/ }).click();
  await expect(page.getByRole('main')).toContainText('at most 100 can be worked through by hand');
  await button(page, 'Leave Practise').click();
  await expect(treeItems(page).first()).toBeVisible();
});
