import { expect, openPage, pasteTable, test, treeItems } from '../support/page.ts';
import { randomSource } from '../support/random.ts';

const { between, chance, pick } = randomSource(1);
const rows = Array.from({ length: 160 }, () => {
  const pay = between(1, 40) * 1000;
  return [
    `name${between(1, 60)}`,
    pay,
    pay < 20_000 !== chance(0.2) ? 'yes' : 'no',
    pick(['a', 'b', 'c']),
  ];
});
const LOANS = ['surname,pay,default,trade', ...rows].join('\n');

test('the preview starts on the likeliest target, and offers the others', async ({ page }) => {
  await openPage(page);
  await page.getByRole('button', { name: 'Use my data' }).click();
  await page.getByRole('textbox', { name: 'Table text' }).fill(LOANS);
  await expect(page.getByRole('radio', { name: 'default' })).toBeChecked();
  await page.getByRole('radio', { name: 'trade' }).check();
  await page.getByRole('button', { name: 'Use this table' }).click();
  await expect(page.getByRole('combobox', { name: 'Target' })).toHaveValue('trade');
});

test('surnames are left out with the reason, and a removed column gives back its source', async ({
  page,
}) => {
  await openPage(page);
  await pasteTable(page, LOANS);
  await expect(page.getByText('Left out, as it only memorises rows: “surname”')).toBeVisible();
  await expect(treeItems(page).first()).toHaveAccessibleName(/pay/);
  await page.getByRole('button', { name: /^Columns/ }).click();
  await page.getByRole('checkbox', { name: 'surname' }).check();
  await page.getByRole('button', { name: 'Leave it out' }).click();
  await expect(page.getByRole('checkbox', { name: 'surname' })).not.toBeChecked();

  const pay = page.getByRole('checkbox', { name: 'pay', exact: true });
  await page.getByRole('button', { name: 'New column' }).click();
  await page.getByRole('textbox', { name: 'Cut points' }).fill('5,000, 20,000');
  await expect(page.getByText(/Bins: ≤ 5000 .* > 20000/)).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(pay).not.toBeChecked();
  await page.getByRole('button', { name: 'Remove pay group' }).click();
  await expect(pay).toBeChecked();
  await expect(page.getByRole('checkbox', { name: 'surname' })).not.toBeChecked();
});
