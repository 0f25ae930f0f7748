import Papa from 'papaparse';
import { train } from '../../dist/node/index.js';
import { downloadBy, dropFile } from '../support/files.ts';
import { button, expect, openPage, radio, test, treeItems } from '../support/page.ts';
import { randomSource } from '../support/random.ts';
import { openExample, settled } from '../support/tree-view.ts';

const region = (page, name) => page.getByRole('region', { name, exact: true });

async function compare(page, mode) {
  await page.getByRole('tab', { name: 'Compare' }).click();
  await radio(page, mode).check();
}

async function type(page, name, text) {
  await page.getByRole('spinbutton', { name, exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

/** Six numbers, two of which decide, and one label in five wrong. */
function noisy(rows, seed) {
  const { bell, chance } = randomSource(seed);
  const lines = Array.from({ length: rows }, (_, row) => {
    const x = Array.from({ length: 6 }, () => bell().toFixed(3));
    return [row + 1, ...x, +x[0] > +x[1] !== chance(0.2) ? 'yes' : 'no'];
  });
  return [['id', ...'abcdef', 'y'], ...lines].join('\n');
}

async function openNoisy(page, rows) {
  await openPage(page);
  await dropFile(page.getByRole('main'), 'noisy.csv', noisy(rows, 1));
  await expect(radio(page, 'CART')).toBeChecked();
  await settled(page);
}

test('resampling shows which questions recur, and each tree opens with its bag', async ({
  page,
  freshPage,
}) => {
  await openPage(page);
  await openExample(page, 'Titanic');
  await compare(page, 'Resampled');
  await expect(page.getByText(/first question comes back in 100 of 100 resamples/)).toBeVisible();
  const questions = region(page, 'Your tree').getByRole('treeitem');
  await expect(questions.first()).toHaveAccessibleName(/^Sex.+in 100 of 100$/);
  await questions.filter({ hasText: 'Age' }).first().click();
  await expect(page.getByRole('heading', { name: /^Threshold on Age/ })).toBeVisible();
  await expect(page.getByRole('heading', { name: /^Test accuracy nine in ten/ })).toBeVisible();

  await page.getByRole('button', { name: /^Open tree 3:/ }).click();
  await expect(region(page, 'Forest')).toContainText('of 100 bagged trees');
  await expect(page.getByRole('spinbutton', { name: 'Tree', exact: true })).toHaveValue('3');
  const root = await treeItems(page).first().getAttribute('aria-label');
  await button(page, 'Share').click();
  await page.getByRole('radio', { name: /^Tree with data/ }).check();
  const link = page.getByRole('textbox', { name: 'Link' });
  await expect(link).toHaveValue(/#v2\./);
  const other = await freshPage();
  await other.goto(await link.inputValue());
  await expect(treeItems(other).first()).toHaveAttribute('aria-label', root);

  await button(other, 'Back to the single tree').click();
  await expect(region(other, 'Forest')).toBeHidden();
  await expect(treeItems(other).first()).not.toHaveAttribute('aria-label', root);
});

// Large enough for a second worker to grow some of the members.
test('the forest votes on a row and on a table, as the library’s does', async ({ page }) => {
  await openNoisy(page, 8000);
  await compare(page, 'Forest');
  await type(page, 'Trees', '60');
  await expect(page.getByText(/Test accuracy: .+ for the vote of 60 trees, against/)).toBeVisible();
  await expect(region(page, 'Permutation importance').getByRole('listitem')).toContainText([
    /^[ab]0\.[01]/,
    /^[ab]0\.[01]/,
    /^[c-f]−?0(\.00\d)? /,
  ]);
  await expect(region(page, 'The vote on the map').getByRole('img')).toBeVisible();

  await button(page, 'Predict with it').click();
  const votes = page.getByRole('group', { name: 'Each tree’s answer' }).getByRole('radio');
  await expect(votes).toHaveCount(60);
  await votes.nth(6).check();
  await expect(page.getByRole('spinbutton', { name: 'Tree', exact: true })).toHaveValue('7');

  const unseen = noisy(300, 2).replace(/,\w+$/gm, '');
  await dropFile(page.getByRole('tabpanel', { name: 'Predict' }), 'new.csv', unseen);
  const answers = async () => {
    const text = String(await downloadBy(page, 'Download Kaggle submission'));
    return Papa.parse(text.trim(), { header: true }).data.map(({ y }) => y);
  };
  const forest = await train(noisy(8000, 1), { trees: 60, maxLeaves: 12, test: 0.2 });
  const { values } = await forest.predict(unseen);
  expect(await answers()).toEqual(values);
  await radio(page, 'This tree').check();
  expect(await answers()).not.toEqual(values);
});

test('a growing forest can be stopped, and one too large is refused', async ({ page }) => {
  await openNoisy(page, 20_000);
  await type(page, 'Maximum leaves', '');
  await settled(page);
  await compare(page, 'Forest');
  await type(page, 'Trees', '600');
  await expect(page.getByRole('button', { name: /^Open tree 2:/ })).toBeVisible();
  await button(page, 'Stop').click();
  await expect(button(page, 'Grow the rest')).toBeVisible();
  await expect(page.getByText(/^\d+ of 600 trees$/)).toBeVisible();
  await type(page, 'Trees', '10000');
  await expect(page.getByText(/10,000 such trees would take about/)).toBeVisible();
});
