import type { Page } from '@playwright/test';
import { readLesson } from '../../web/core/lesson/document.ts';
import { en } from '../../web/core/text/en/lesson-editor.ts';
import { languages } from '../../web/core/text/index.ts';
import { zh } from '../../web/core/text/zh/lesson-editor.ts';
import { expectAccessible } from '../support/axe.ts';
import { button, expect, openPage, test, treeItems } from '../support/page.ts';
import { studentAt } from '../support/practice.ts';
import { lesson, openLesson } from '../support/teaching.ts';
import { rootItem, selectedItem } from '../support/tree-view.ts';

const TABLES = {
  en: 'sky,wind,sail\nclear,calm,no\nclear,fresh,yes\ngrey,fresh,yes\ngrey,calm,no\nstorm,fresh,no\nstorm,calm,no\nclear,fresh,yes\ngrey,fresh,yes',
  zh: '天气,风力,出海\n晴,无风,否\n晴,有风,是\n阴,有风,是\n阴,无风,否\n雷雨,有风,否\n雷雨,无风,否\n晴,有风,是\n阴,有风,是',
};
const MARKUP = '<img src=x onerror=alert(1)> **$5 or $10**';

const editor = (page: Page) => page.getByRole('dialog');

for (const language of ['en', 'zh'] as const) {
  const [t, words] = [languages[language], { en, zh }[language]];
  const { lessons, present } = t.explain;

  async function fromTeach(page: Page, name: string) {
    await button(page, t.teach.title).click();
    await page.getByRole('menuitem', { name }).click();
  }

  async function addSlide(page: Page, number: number, caption: string) {
    await fromTeach(page, lessons.addSlide);
    const box = page.getByRole('textbox', { name: words.caption(number) });
    await expect(box).toBeFocused();
    await box.fill(caption);
    await button(page, words.done).click();
  }

  test(`a lecturer makes five slides, and a fresh browser presents them (${language})`, async ({
    page,
    freshPage,
  }) => {
    const tab = (name: string) => page.getByRole('tab', { name, exact: true }).click();
    const [sky, wind] = TABLES[language].split(',');
    await openPage(page, language);
    await button(page, t.table.open.title).click();
    await page.getByRole('textbox', { name: t.table.open.text }).fill(TABLES[language]);
    await button(page, t.table.open.use).click();
    await expect(rootItem(page)).toHaveAccessibleName(new RegExp(`^${wind}`));

    await addSlide(page, 1, 'one $H = -\\sum_k p_k \\log_2 p_k$');
    await treeItems(page).filter({ hasText: sky }).first().click();
    await addSlide(page, 2, `two ${MARKUP}`);
    await page.getByRole('radio', { name: 'CART' }).click();
    await tab(t.page.tabs.compare);
    await page.getByRole('radio', { name: t.optimal.mode }).click();
    await addSlide(page, 3, 'four');
    await tab(t.page.tabs.rules);
    await addSlide(page, 4, 'three');
    await tab(t.page.tabs.tree);
    await page.getByRole('radio', { name: 'ID3' }).click();
    await studentAt(page, language).start();
    await addSlide(page, 5, 'five');

    await page.reload();
    await fromTeach(page, lessons.yours);
    const slide = (number: number) => page.getByRole('listitem', { name: words.slide(number) });
    await page.getByRole('textbox', { name: words.title }).fill('Sailing');
    await slide(4).getByRole('button', { name: words.earlier }).click();
    await expect(slide(3).getByRole('button', { name: words.earlier })).toBeFocused();
    await slide(1).getByRole('button', { name: words.remove }).click();
    await expect(slide(5)).toHaveCount(0);
    await page.keyboard.press('Control+Z');
    await button(page, words.share).click();
    const field = page.getByRole('textbox', { name: words.link });
    await expect(field).toHaveAccessibleDescription(words.holds([words.pasted]));
    const link = await field.inputValue();
    expect(readLesson(link).slides).toHaveLength(5);
    await expectAccessible(page);

    const hall = await freshPage();
    await hall.setViewportSize({ width: 1024, height: 768 });
    await hall.goto(link.replace('#', `?lang=${language}#`));
    const bar = hall.getByRole('region', { name: lessons.lesson });
    const turn = async (number: number, caption: string) => {
      await hall.keyboard.press('PageDown');
      await expect(bar).toContainText(`Sailing ${number}/5`);
      await expect(bar).toContainText(caption);
    };
    await expect(bar.locator('.katex')).toBeVisible();
    await fromTeach(hall, present.start);
    await expect(hall.locator('.slide')).toContainText(wind);
    await turn(2, MARKUP);
    await expect(selectedItem(hall)).toHaveAccessibleName(new RegExp(`^.*${sky}`));
    await turn(3, 'three');
    await expect(hall.getByRole('tabpanel', { name: t.page.tabs.rules })).toContainText(sky);
    await turn(4, 'four');
    await expect(hall.getByRole('region', { name: t.optimal.best })).toBeVisible();
    await hall.reload();
    await expect(bar).toContainText('Sailing 4/5');
    await expect(button(hall, present.leave)).toBeVisible();
    await turn(5, 'five');
    const student = studentAt(hall, language);
    await student.press(student.words.options.goOn);
    await student.panel.getByRole('textbox').press('PageUp');
    await expect(bar).toContainText('Sailing 4/5');
  });
}

test('one of our lessons is a start for one’s own, and stays as it was', async ({
  page,
  freshPage,
}) => {
  await openLesson(page, 'Greedy against best', 4);
  await expect(
    page.getByText('makes 60 errors on the training rows, and the best tree 20'),
  ).toBeVisible();
  await button(page, 'Edit this lesson').click();
  await expect(editor(page)).toContainText(en.copy);
  await page.getByRole('textbox', { name: en.caption(4) }).fill('In my words');
  await button(page, 'Done').click();
  await expect(lesson(page)).toContainText('In my words');
  await page.reload();
  await expect(lesson(page)).toContainText('In my words');
  await button(page, 'Share').click();
  await button(page, en.share).click();
  const downloading = page.waitForEvent('download');
  await button(page, en.save).click();
  const colleague = await freshPage();
  await openPage(colleague);
  await button(colleague, 'Share').click();
  await editor(colleague)
    .locator('[type=file]')
    .setInputFiles(await (await downloading).path());
  await button(colleague, 'Edit this lesson').click();
  await expect(colleague.getByRole('textbox', { name: en.caption(4) })).toHaveValue('In my words');
  await button(page, 'Done').click();
  await openLesson(page, 'Greedy against best', 4);
  await expect(lesson(page)).toContainText('60 errors against 20');
});

test('our practice step plays, and showing a slide from it adds no other', async ({ page }) => {
  await openLesson(page, 'A first tree: PlayTennis', 6);
  const student = studentAt(page);
  await expect(student.rows).toContainText('Rain');
  await button(page, 'Edit this lesson').click();
  await page.getByRole('textbox', { name: en.title }).fill('Mine');
  await button(page, 'Done').click();
  await button(page, 'Teach').click();
  await page.getByRole('menuitem', { name: 'Add this view as a slide' }).click();
  await expect(page.getByRole('textbox', { name: en.caption(7) })).toBeFocused();
  await button(page, 'Present').click();
  await expect(rootItem(page)).toBeVisible();
  await expect(editor(page)).toHaveCount(0);
  await expect(lesson(page).getByRole('heading')).toHaveText('Mine 1/7');
});
