import type { Page } from '@playwright/test';
import { axeFindings } from '../support/axe.ts';
import { button, expect, openPage, radio, test } from '../support/page.ts';
import { present } from '../support/teaching.ts';
import { choosePruning, openExample, results } from '../support/tree-view.ts';

async function expectNoFindings(page: Page, where: string) {
  expect.soft(await axeFindings(page), where).toEqual([]);
}

async function openTabs(page: Page, names: string[]) {
  for (const name of names) {
    await page.getByRole('tab', { name, exact: true }).click();
    await expect(page.getByRole('tabpanel', { name })).not.toBeEmpty();
  }
}

test('axe finds nothing in any tab, light or dark', async ({ page }) => {
  await openPage(page);
  await openExample(page, 'Watermelon 3.0');
  await choosePruning(page, 'reduced-error');
  await expect(results(page)).toContainText('Validation');
  await page.getByRole('button', { name: 'More', exact: true }).click();
  await page.getByRole('button', { name: 'Splits', exact: true }).click();
  await expectNoFindings(page, 'the tree');
  await openTabs(page, ['Rules', 'Rows', 'Accuracy']);
  await expectNoFindings(page, 'rules, rows and accuracy');
  await page.emulateMedia({ colorScheme: 'dark' });
  await openTabs(page, ['Map', 'Predict', 'Data']);
  await expectNoFindings(page, 'map, predict and data');
  await openTabs(page, ['Compare', 'Why', 'Worked solution']);
  await expectNoFindings(page, 'compare, why and solution');
});

test('axe finds nothing in the dialogs, on a phone or when presenting', async ({ page }) => {
  await openPage(page);
  for (const name of ['Use my data', 'Share', 'Export']) {
    await page.getByRole('button', { name, exact: true }).click();
    await expect(page.getByRole('dialog').or(page.getByRole('menu'))).toBeVisible();
    await expectNoFindings(page, name);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('button', { name, exact: true })).toBeFocused();
  }
  await present(page);
  await expect(page.getByRole('tablist')).toHaveCount(0);
  await expectNoFindings(page, 'presenting');
  await page.keyboard.press('Escape');

  await page.setViewportSize({ width: 360, height: 740 });
  await expectNoFindings(page, 'a phone');
});

test('axe finds nothing in the best tree, the forest or homework', async ({ page }) => {
  await openPage(page);
  await openTabs(page, ['Compare']);
  for (const [mode, finished] of [
    ['Best possible', /greedy growth/i],
    ['Resampled', /of 100 resamples/],
    ['Forest', /for the vote of 100 trees/],
  ]) {
    await radio(page, mode).check();
    await expect(page.getByText(finished).first()).toBeVisible();
    expect.soft(await axeFindings(page, '.compare'), mode).toEqual([]);
  }
  await button(page, 'Teach').click();
  await page.getByRole('menuitem', { name: 'Homework' }).click();
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(page.frameLocator('iframe').getByRole('table').first()).toBeVisible();
  expect(await axeFindings(page, 'dialog')).toEqual([]);
});
