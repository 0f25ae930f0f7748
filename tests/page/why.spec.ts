import { button, expect, openPage, pasteTable, test, treeItems } from '../support/page.ts';
import { candidates, inspector, openLesson, results, turnTo } from '../support/teaching.ts';

test("the figures on screen are the watermelon book's", async ({ page }) => {
  await openLesson(page, 'Information gain', 2);
  await expect(results(page)).toHaveText(['0.108', '0.998', '1.000', '0.918', '0.722']);
  await turnTo(page, 3);
  await expect(candidates(page)).toHaveText([
    'texture chosen 0.381',
    'navel 0.289',
    'stem 0.143',
    'sound 0.141',
    'colour 0.108',
    'touch 0.006',
  ]);
  await page.getByLabel('Digits').selectOption('6');
  await expect(results(page).first()).toHaveText('0.380592');
  await page.getByLabel('Digits').selectOption('3');
  await turnTo(page, 4);
  await expect(candidates(page).filter({ hasText: '0.458' })).toHaveText([
    /stem chosen/,
    /navel tied/,
    /touch tied/,
  ]);

  await openLesson(page, 'The ID trap and gain ratio', 2);
  await expect(results(page).filter({ hasText: /4\.087|0\.244/ })).toHaveCount(2);
  await openLesson(page, 'The Gini index', 2);
  await expect(candidates(page).first()).toHaveText('texture chosen 0.277 0.221');
  await openLesson(page, 'Missing values', 2);
  await expect(results(page)).toContainText(['0.252', '0.824', '0.985', '0.306']);
  await turnTo(page, 3);
  await expect(results(page)).toContainText(['0.424', '0.467', '0.333', '0.200']);
});

test('a threshold can be dragged, typed and applied', async ({ page }) => {
  await openLesson(page, 'Continuous values');
  await expect(results(page).first()).toHaveText('0.262');
  await button(page, 'All 16 thresholds tried').click();
  await expect(inspector(page).getByRole('cell').getByRole('button')).toHaveText(
    '0.244 0.294 0.3515 0.3815 0.42 0.459 0.5185 0.5745 0.6005 0.621 0.6365 0.648 0.6615 0.6815 0.708 0.7465'.split(
      ' ',
    ),
  );
  const slider = page.getByRole('slider', { name: 'Move the threshold' });
  await slider.dragTo(slider, { targetPosition: { x: 8, y: 40 } });
  await expect(slider).toHaveAttribute('aria-valuenow', '0.244');
  await slider.press('ArrowRight');
  await expect(button(page, 'Split on density ≤ 0.294')).toBeVisible();

  const typed = page.getByRole('spinbutton', { name: 'Threshold' });
  await typed.fill('9');
  await typed.press('Enter');
  await expect(inspector(page)).toContainText('it is no split');
  await typed.fill('0.5');
  await typed.press('Enter');
  await button(page, 'Split on density ≤ 0.5').click();
  await expect(treeItems(page).first()).toHaveAccessibleName(/density/);
  await expect(inspector(page)).toContainText('The algorithm would take texture, with 0.381.');
});

test('a threshold among dates is typed as a date', async ({ page }) => {
  await openPage(page);
  await pasteTable(page, 'day,y\n2024-03-05,p\n2024-03-07,p\n2024-03-09,q\n2024-03-09,q');
  await treeItems(page).filter({ hasText: 'day?' }).click();
  const typed = page.getByRole('textbox', { name: 'Threshold' });
  await expect(typed).toHaveValue('2024-03-08');
  await typed.fill('2024-02-30');
  await typed.press('Enter');
  await expect(page.getByRole('alert')).toContainText('real date');
  await typed.fill('2024/3/6');
  await typed.press('Enter');
  await expect(button(page, 'Split on day ≤ 2024-03-06')).toBeVisible();
});

test('a tree is built by hand, with regrouped values, and its cost is shown', async ({ page }) => {
  await openPage(page);
  await button(page, 'Build by hand').click();
  await expect(treeItems(page)).toHaveCount(1);
  await button(page, 'Regroup the values').click();
  await page.getByLabel('Branch for Rain').selectOption('Branch 1');
  await button(page, /^Split on Outlook/).click();
  await expect(treeItems(page)).toHaveCount(3);
  const cost = page.getByRole('region', { name: 'Cost of your choices' });
  await expect(cost.getByRole('cell')).toContainText(['Leaves', '5', '2', '100%', '64.3%']);

  await button(page, 'Let the algorithm finish').click();
  await expect(cost.getByRole('cell').last()).toHaveText('100%');
  await treeItems(page).nth(1).click();
  await button(page, 'Make a leaf').click();
  await expect(treeItems(page)).toHaveCount(3);

  await treeItems(page).first().click();
  await candidates(page).filter({ hasText: 'Wind' }).click();
  await button(page, 'Split on Wind').click();
  await expect(cost).toContainText('One choice no longer applies.');
  await button(page, 'Undo').click();
  await expect(treeItems(page)).toHaveCount(3);
});

test("a student's figure is judged, and the solution shown, copied and printed", async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openPage(page);
  await button(page, 'Why is mine different?').click();
  for (const [typed, answer] of [
    ['0.247', 'Right. In full it is 0.24675.'],
    ['0.246', 'Right but for rounding'],
    ['0.171', 'You used ln'],
  ]) {
    await page.getByLabel('Your figure').fill(typed);
    await expect(inspector(page)).toContainText(answer);
  }

  await page.getByRole('tab', { name: 'Worked solution' }).click();
  const steps = page.getByRole('heading', { name: /^Step/ });
  await expect(steps).toHaveText([/Root/, /Outlook = Sunny/, /Outlook = Rain/]);
  await button(page, 'Copy as Markdown').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain(String.raw`\frac{9}{14}\log_2\frac{9}{14}`);

  await page.evaluate(() => {
    window.print = () => void dispatchEvent(new Event('beforeprint'));
  });
  await button(page, 'Print').click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('tree')).toBeHidden();
  await expect(steps).toHaveCount(3);
});
