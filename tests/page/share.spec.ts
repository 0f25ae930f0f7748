import { readFileSync } from 'node:fs';
import { expectAccessible } from '../support/axe.ts';
import { expect, openPage, pasteTable, test, treeItems } from '../support/page.ts';
import { drawn, linkOf, MELONS, openMelons, SAILING } from '../support/sharing.ts';

test('an example goes with its data, and opens as the same tree in a fresh browser', async ({
  page,
  freshPage,
}) => {
  await openPage(page);
  await page.getByRole('radio', { name: 'CART' }).check();
  await expect(treeItems(page).first()).toHaveAccessibleName(/Gini/);
  await treeItems(page).nth(2).click();
  const link = await linkOf(page);
  expect(new URL(link).hash.length).toBeLessThan(300);
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await expectAccessible(page, 'dialog');
  await page.keyboard.press('Escape');

  const other = await freshPage();
  await other.goto(link);
  await expect.poll(() => drawn(other)).toEqual(await drawn(page));
  await expect(other.getByRole('radio', { name: 'CART' })).toBeChecked();
  await expect(treeItems(other).nth(2)).toHaveAttribute('aria-selected', 'true');
});

test('own rows go only when asked for, by link or by file, and markup stays text', async ({
  page,
  freshPage,
}) => {
  await openMelons(page);
  const tree = await drawn(page);
  const treeOnly = await linkOf(page);
  await expect(page.getByRole('radio', { name: 'Tree only' })).toBeChecked();
  await page.getByRole('radio', { name: 'Tree with data' }).check();
  await expect(page.getByText('Whoever has it can read your data')).toBeVisible();
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save as a file' }).click();
  const file = await (await downloading).path();
  expect(JSON.parse(readFileSync(file, 'utf8')).work.source.text).toBe(MELONS);

  const other = await freshPage();
  await other.goto(treeOnly);
  await expect.poll(() => drawn(other)).toEqual(tree);
  await expect(other.getByRole('tree')).toContainText('<b>ripe');
  await expect(other.getByRole('combobox', { name: 'Target' })).toHaveCount(0);

  await other.getByRole('button', { name: 'Share', exact: true }).click();
  await other.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
  await expect(other.getByRole('combobox', { name: 'Target' })).toHaveValue('verdict');
});

test('a local page takes a public address and remembers it; its embed has no settings', async ({
  page,
  baseURL,
}) => {
  await openPage(page);
  const { hash } = new URL(await linkOf(page));
  await expect(page.getByText('others cannot open that address')).toBeVisible();
  await page.getByRole('textbox', { name: 'Public address' }).fill('example.org/trees/');
  await page.keyboard.press('Enter');
  await expect(page.getByText('others cannot open that address')).toBeHidden();
  await page.reload();
  expect(await linkOf(page)).toBe(`https://example.org/trees/${hash}`);

  const html = await page.getByRole('textbox', { name: 'Embed' }).inputValue();
  const local = html.replace('https://example.org/trees/', baseURL);
  await page.evaluate((iframe) => document.body.insertAdjacentHTML('afterbegin', iframe), local);
  const frame = page.frameLocator('iframe');
  await expect(treeItems(frame).first()).toBeVisible();
  await expect(frame.getByRole('radio', { name: 'CART' })).toHaveCount(0);
  await expect(frame.getByRole('link', { name: 'Open in Melontree' })).toHaveAttribute(
    'href',
    baseURL + hash,
  );
});

test('a bad link names its fault and leaves the work; a good one can be pasted, and undone', async ({
  page,
}) => {
  await openPage(page);
  const [link, example] = [await linkOf(page), await drawn(page)];
  await page.keyboard.press('Escape');
  await pasteTable(page, MELONS);
  await expect(page.getByText('This browser keeps your rows')).toBeVisible();
  const mine = await drawn(page);

  await page.goto('about:blank');
  await page.goto(link.slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await expect.poll(() => drawn(page)).toEqual(mine);

  await pasteTable(page, link);
  await expect.poll(() => drawn(page)).toEqual(example);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => drawn(page)).toEqual(mine);
});

test('a link whose table now trains another tree shows the shared one, and says so', async ({
  page,
}) => {
  await page.goto(`./${SAILING}`);
  await expect(page.getByRole('alert')).toContainText('You see the tree that was shared');
  await expect(treeItems(page).first()).toHaveAccessibleName(/wind/);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(treeItems(page).first()).toHaveAccessibleName(/sky/);
});
