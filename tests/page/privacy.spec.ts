import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { readSaved } from '../../web/core/document/read.ts';
import { markedTable, markersIn, markersShown } from '../support/markers.ts';
import { expect, openPage, pasteTable, test, treeItems } from '../support/page.ts';
import { randomSource, seeds } from '../support/random.ts';
import { linkOf } from '../support/sharing.ts';
import { choosePruning, settled } from '../support/tree-view.ts';

const WALKS = Number(process.env.MELONTREE_WALKS ?? 1);
const contents = (page: Page) => page.getByRole('region', { name: 'Names and values that go out' });
const link = (page: Page) => page.getByRole('textbox', { name: 'Link' }).inputValue();

/** The link, the embed and the file, decoded. The QR code holds the link. */
async function outputs(page: Page) {
  const address = await linkOf(page);
  const embed = await page.getByRole('textbox', { name: 'Embed' }).inputValue();
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save as a file' }).click();
  const download = await downloading;
  const file = JSON.parse(readFileSync(await download.path(), 'utf8'));
  const decoded = [readSaved(address), readSaved(/src="(.*?)"/.exec(embed)[1])];
  return { file, all: [...decoded, file, download.suggestedFilename()] };
}

for (const seed of seeds(WALKS)) {
  test(`a tree alone holds what is listed and nothing unasked (seed ${seed})`, async ({ page }) => {
    test.slow();
    const random = randomSource(seed);
    const { csv, names } = markedTable(seed);
    await openPage(page);
    await pasteTable(page, csv);
    await page.getByRole('button', { name: /^Columns: \d of [4-6]/ }).click();
    await expect(page.getByRole('checkbox', { name: names[0] })).toBeVisible();
    const tab = (name: string) => page.getByRole('tab', { name, exact: true }).click();
    const steps = [
      () => page.getByRole('radio', { name: random.pick(['ID3', 'CART', 'CART']) }).click(),
      () => choosePruning(page, random.pick(['pre', 'reduced-error', 'error-based'])),
      () => page.getByRole('checkbox', { name: random.pick(names.slice(1)), exact: true }).click(),
      () => tab(random.pick(['Rules', 'Map'])),
      async () => {
        await tab('Tree');
        await treeItems(page)
          .last()
          .press(random.pick(['Enter', 'f']));
      },
    ];
    // From then on the view is a slide of a lesson, which holds the whole table.
    const teach = async () => {
      await page.getByRole('button', { name: 'Teach' }).click();
      await page.getByRole('menuitem', { name: 'Add this view as a slide' }).click();
      await page.getByRole('textbox', { name: 'Caption of slide 1' }).fill('zqcaption');
      await page.getByRole('button', { name: 'More for this slide' }).click();
      await page.getByRole('menuitem', { name: 'Show this slide' }).click();
      await expect(page.getByRole('region', { name: 'Lesson' })).toContainText('zqcaption');
    };
    for (let round = 0; round < 4; round++) {
      if (round === 2) await teach();
      for (let count = 0; count < 4; count++) {
        await random.pick(steps)();
        await settled(page);
      }
      const { file, all } = await outputs(page);
      const allowed = markersShown(file.nodes.filter(({ test }) => test));
      expect(markersIn(all)).toEqual(allowed);
      expect(
        markersIn(
          await contents(page)
            .innerText()
            .then((text) => text.split(/\s/)),
        ),
      ).toEqual(allowed);
      await page.keyboard.press('Escape');
    }
  });
}

test('surrogates go only when ticked, and the dialog says what that changes', async ({ page }) => {
  const rows = Array.from({ length: 20 }, (_, row) =>
    row < 8
      ? `${row ? 150 + row : ''},${row % 2 ? 'Ann' : 'Bo'},ill`
      : `${80 + row},${row === 9 ? 'Ann' : 'Cy'},well`,
  );
  await openPage(page);
  await pasteTable(page, `sugar,patient,state\n${rows.join('\n')}`);
  await expect(treeItems(page).first()).toHaveAccessibleName(/sugar/);
  await page.getByRole('radio', { name: 'CART' }).click();
  await expect(treeItems(page).first()).toHaveAccessibleName(/Gini/);
  expect(JSON.stringify(readSaved(await linkOf(page)))).not.toMatch(/patient|Ann/);

  const tick = page.getByRole('checkbox', { name: 'Include surrogate splits' });
  await expect(tick).toHaveAccessibleDescription(/“patient”.* for 1 of your 20 rows/);
  await tick.check();
  await expect(contents(page)).toContainText('Ann');
  expect(JSON.stringify(readSaved(await link(page)))).toContain('Ann');
});

test('a drawing goes with its points', async ({ page, freshPage }) => {
  await openPage(page);
  await page.getByRole('tab', { name: 'Map' }).click();
  await page.getByRole('button', { name: /^Draw/ }).click();
  await expect(page.getByRole('combobox', { name: 'Target' })).toHaveValue('class');
  const other = await freshPage();
  await other.goto(await linkOf(page));
  await expect(other.getByRole('combobox', { name: 'Target' })).toHaveValue('class');
});

test('an embed made on Compare shows the tree, and a swipe over it scrolls its host', async ({
  page,
}) => {
  await openPage(page);
  await page.getByRole('tab', { name: 'Compare' }).click();
  await linkOf(page);
  const embed = await page.getByRole('textbox', { name: 'Embed' }).inputValue();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  await page.route('**/course', (route) =>
    route.fulfill({ contentType: 'text/html', body: `${embed}<div style="height:3000px"></div>` }),
  );
  await page.goto('./course');
  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('tab', { name: 'Tree', exact: true })).toHaveAttribute(
    'aria-selected',
    'true',
  );
  await expect(treeItems(frame).first()).toBeVisible();

  const touch = (type, y) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: y ? [{ x: 200, y }] : [] });
  await touch('touchStart', 350);
  for (let y = 330; y > 150; y -= 20) await touch('touchMove', y);
  await touch('touchEnd');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
});
