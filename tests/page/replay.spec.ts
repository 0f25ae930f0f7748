import type { Page } from '@playwright/test';
import { button, expect, openPage, test, treeItems } from '../support/page.ts';
import { drawn, linkOf } from '../support/sharing.ts';
import {
  candidates,
  inspector,
  lesson,
  openLesson,
  present,
  results,
} from '../support/teaching.ts';

const caption = (page: Page) => page.locator('.replay-caption');
const status = (page: Page) => page.getByRole('status');

test("taking navel at the tied root turns the pruning lesson's 57.1% into 71.4%", async ({
  page,
}) => {
  await openLesson(page, 'Pre- and post-pruning', 7);
  await expect(status(page)).toContainText('28.6% → 57.1%');
  await inspector(page).getByRole('button', { name: 'Take navel' }).click();
  await expect(status(page)).toContainText('42.9% → 71.4%');

  // The replay of that tree: five splits, then five decisions, and it ends where training did.
  const trained = await drawn(page);
  await button(page, 'Start of replay').click();
  await expect(treeItems(page)).toHaveCount(1);
  for (const [sentence, validation] of [
    ['Root: navel and colour tie', '71.4%'],
    ['navel = sunken: ', '57.1%'],
    ['navel = dented: ', '57.1%'],
    ['stem = bent: ', '57.1%'],
    ['colour = dark: ', '42.9%'],
    ['Fully grown: 11 leaves', '42.9%'],
    ['from 3/7 = 42.9% to 4/7 = 57.1%, so the subtree is cut', '57.1%'],
    ['at 4/7 = 57.1%, so the subtree is kept', '57.1%'],
    ['from 4/7 = 57.1% to 5/7 = 71.4%, so the subtree is cut', '71.4%'],
    ['at 5/7 = 71.4%, so the subtree is kept', '71.4%'],
    ['from 5/7 = 71.4% to 3/7 = 42.9%, so the subtree is kept', '71.4%'],
  ]) {
    await button(page, 'Next step').click();
    await expect(caption(page)).toContainText(sentence);
    await expect(status(page)).toContainText(`Validation accuracy ${validation}`);
  }
  await expect.poll(() => drawn(page)).toEqual(trained);
});

test('Play dwells on each node’s candidates, and runs to the finished tree', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install();
  await openPage(page);
  await page.clock.pauseAt(Date.now() + 600_000);
  await button(page, 'Play').click();
  for (const [sentence, nodes] of [
    ['The tree starts', 1],
    ['Root: Outlook has', 4],
    ['Sunny: Which feature', 4],
    ['Sunny: Humidity has', 6],
    ['Rain: Which feature', 6],
    ['Rain: Wind has', 8],
    ['Press Play', 8],
  ] as const) {
    await expect(async () => {
      await page.clock.runFor(100);
      expect(await caption(page).textContent()).toContain(sentence);
    }).toPass({ intervals: [10] });
    await expect(treeItems(page)).toHaveCount(nodes);
  }
  await expect(button(page, 'Play')).toBeVisible();
});

test('the alpha slider prunes, beside its curve; a large tree replays what is unfolded', async ({
  page,
}) => {
  await openLesson(page, 'Overfitting: Titanic', 3);
  await expect(caption(page)).toContainText('Only the unfolded nodes');
  const steps = await page.getByRole('slider', { name: 'Replay step' }).getAttribute('max');
  expect(Number(steps)).toBeLessThanOrEqual((await treeItems(page).count()) + 1);

  await lesson(page).getByRole('button', { name: 'Next' }).click();
  const alpha = page.getByRole('slider', { name: 'Alpha' });
  await alpha.press('End');
  await expect(alpha).toHaveAttribute('aria-valuetext', /: 1 leaf$/);
  await expect(status(page)).toContainText(/Leaves \d+ → 1 /);
  await expect(page.locator('.alpha-curve svg').first()).toBeVisible();
  await expect(inspector(page)).toContainText(/no more than α = [\d.]+, so it is cut/);
});

test('a clicker steps a presentation, and a link reopens the step', async ({ page, freshPage }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await openPage(page);
  await present(page);
  await expect(caption(page)).toContainText('The finished tree');
  await expect(button(page, 'Stop presenting')).toBeVisible();
  for (const key of ['PageDown', 'ArrowRight', 'PageDown', 'PageDown', 'PageUp']) {
    await page.keyboard.press(key);
  }
  await expect(caption(page)).toHaveText(/^Outlook = Sunny: Humidity has the highest/);
  await expect(results(page)).toHaveText(['0.971']);
  await page.keyboard.press('q');
  await expect(page.getByRole('dialog').getByRole('img')).toBeVisible();
  await page.keyboard.press('q');
  await page.keyboard.press('Escape');

  const other = await freshPage();
  await other.goto(await linkOf(page));
  await expect(caption(other)).toHaveText(/^Outlook = Sunny: Humidity/);
  await expect(treeItems(other)).toHaveCount(6);
});

test('a lesson’s slides show the working that they speak of, and a figure whole', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await openLesson(page, 'Information gain', 2);
  await present(page);
  await expect(results(page)).toHaveText(['1.000', '0.918', '0.722', '0.108']);
  await expect(results(page).last()).toBeInViewport();
  for (let turn = 0; turn < 3; turn++) await page.keyboard.press('PageDown');
  await expect(lesson(page)).toContainText('figure 4.4');
  await expect(treeItems(page)).toHaveCount(14);
  await expect(results(page)).toHaveCount(0);
});

test('a tree-only link explains its splits from their counts', async ({ page, freshPage }) => {
  await openPage(page);
  await linkOf(page);
  await page.getByRole('radio', { name: 'Tree only' }).check();
  await page.keyboard.press('Escape');
  const other = await freshPage();
  await other.goto(await linkOf(page));
  await expect(inspector(other)).toContainText('came without its rows');
  await expect(candidates(other)).toHaveText(['Outlook chosen 0.247']);
  await expect(results(other).first()).toHaveText('0.247');
});
