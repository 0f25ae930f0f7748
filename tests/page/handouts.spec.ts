import AxeBuilder from '@axe-core/playwright';
import { strFromU8, unzipSync } from 'fflate';
import { downloadBy } from '../support/files.ts';
import { button, expect, openPage, radio, test } from '../support/page.ts';
import { studentAt } from '../support/practice.ts';

async function exportOf(page, tab, shown) {
  await page.getByRole('tab', { name: tab, exact: true }).click();
  await expect(shown).toBeVisible();
  await button(page, 'Export').click();
  return String(await downloadBy(page, 'Download SVG'));
}

test('export follows the view', async ({ page }) => {
  await openPage(page);
  const compared = await exportOf(page, 'Compare', page.getByText('part at the root').first());
  expect(compared).toMatch(/>ID3<.*>C4\.5<.*>CART<.*part at the root/s);
  await radio(page, 'Blank for a quiz').check();
  expect(String(await downloadBy(page, 'Download SVG'))).not.toContain('Outlook');
  await page.keyboard.press('Escape');

  const map = await exportOf(page, 'Map', page.getByRole('application'));
  expect(map).toMatch(/>Overcast<.*>Outlook</s);
  expect(map).not.toContain('Ent ');
  // A straight cut is one line, or TeX would run out of memory on a large map.
  expect(map.match(/L[\d.]+ [\d.]+M/g)!.length).toBeLessThan(20);
  await radio(page, 'LaTeX').check();
  await expect(page.getByLabel('Preview')).toHaveValue(/tikzpicture.*\{Outlook\}/s);
  await radio(page, 'Report').check();
  await expect(page.frameLocator('iframe').getByText('When Outlook is Overcast')).toBeVisible();
});

test('export keeps Titles only, and draws the best possible tree', async ({ page }) => {
  await openPage(page);
  await page.getByRole('button', { name: 'Layout and folding' }).click();
  await page.getByRole('menuitem', { name: 'Titles only' }).click();
  const titles = await exportOf(page, 'Tree', page.getByRole('tree'));
  expect(titles).toContain('>Outlook?<');
  expect(titles).not.toMatch(/Ent\s0\.940/);
  await page.keyboard.press('Escape');

  await page.getByRole('tab', { name: 'Compare' }).click();
  await radio(page, 'Best possible').check();
  const best = await exportOf(page, 'Compare', button(page, 'Use the best tree'));
  expect(best).toMatch(/>Greedy<.*Ent\s0\.940<.*>Best possible<.*>proved.*as good as any tree/s);
});

test('homework is previewed and downloaded, or refused with a reason', async ({ page }) => {
  await openPage(page);
  await button(page, 'Teach').click();
  await page.getByRole('menuitem', { name: /^Homework/ }).click();
  const sheet = page.frameLocator('iframe');
  await expect(sheet.getByText('predicts “Picnic”')).toBeVisible();
  expect((await new AxeBuilder({ page }).exclude('iframe').analyze()).violations).toEqual([]);

  await page.getByLabel('Rows from').selectOption('table');
  await expect(sheet.getByText('predicts “PlayTennis”')).toBeVisible();
  await page.getByLabel('Variants').fill('3');
  await page.keyboard.press('Enter');
  const files = unzipSync(await downloadBy(page, 'Download 3 variants'));
  expect(Object.keys(files)).toEqual(expect.arrayContaining(['3.csv', 'keys.html', 'moodle.xml']));
  expect(strFromU8(files['answers.csv'])).toMatch(/^variant,root,leaves,.*\n1,.*\n2,.*\n3,.*\n$/);

  await page.getByLabel('Rows each').fill('14');
  await page.keyboard.press('Enter');
  await button(page, 'Download 3 variants').click();
  await expect(page.getByRole('dialog')).toContainText('Only 1 of 3 variants');
});

test('a student’s number opens their variant in Practise', async ({ page, freshPage }) => {
  await openPage(page, 'zh');
  await button(page, '教学').click();
  await page.getByRole('menuitem', { name: /^布置作业/ }).click();
  await page.getByLabel('份数').fill('3');
  await page.keyboard.press('Enter');
  const files = unzipSync(await downloadBy(page, '下载 3 份作业'));
  const link = await page.getByRole('textbox', { name: '给学生的链接' }).inputValue();
  expect(strFromU8(files['link.txt'])).toBe(`${link}\n`);
  // Excel reads Chinese only after a byte-order mark.
  expect([...files['answers.csv'].subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);

  const phone = await freshPage();
  await phone.goto(link.replace('#', '?lang=zh#'));
  await phone.getByLabel('学号').fill('2023004');
  await button(phone, '打开第 2 份').click();
  const student = studentAt(phone, 'zh');
  const [, ...rows] = strFromU8(files['2.csv']).trim().split('\n');
  await expect(student.rows.locator('tbody tr')).toHaveText(
    rows.map((row) => new RegExp(row.replaceAll(',', '.*'))),
  );
  const impurity = Number(strFromU8(files['answers.csv']).split('\n')[2].split(',')[3]);
  await student.press(student.words.options.goOn);
  await student.type(impurity.toFixed(3));
  await expect(student.panel.getByRole('textbox', { name: /信息增益/ })).toBeVisible();
});
