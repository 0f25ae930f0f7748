import Papa from 'papaparse';
import { downloadBy, dropFile } from '../support/files.ts';
import { button, expect, needsShared, openPage, test, treeItems } from '../support/page.ts';
import { drawDot, everyWay, runPrograms } from '../support/programs.ts';
import { sharedText } from '../support/shared.ts';
import { settled } from '../support/tree-view.ts';

const choose = (page, name, value) =>
  page.getByRole('combobox', { name, exact: true }).selectOption(value);

async function type(page, name, text) {
  await page.getByLabel(name, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
  await settled(page);
}

async function dropTitanic(page) {
  needsShared();
  await openPage(page);
  await expect(button(page, 'Use my data')).toBeVisible();
  await dropFile(page.getByRole('main'), 'train.csv', sharedText('data/public/titanic-train.csv'));
  await expect(treeItems(page).first()).toHaveAccessibleName(/Sex/);
  await button(page, /^Columns:/).click();
}

async function addRecipe(page, kind, column, cuts?) {
  await button(page, 'New column').click();
  await choose(page, 'Recipe', kind);
  await choose(page, 'Column', column);
  if (cuts) await page.getByLabel('Cut points').fill(cuts);
  await button(page, 'Add column').click();
  await expect(
    page.getByRole('checkbox', { name: cuts ? `${column} group` : `Has ${column}` }),
  ).toBeChecked();
}

test('a beginner prepares Titanic, prunes, and leaves with a Kaggle submission', async ({
  page,
}) => {
  await dropTitanic(page);
  await addRecipe(page, 'bin', 'SibSp', '0, 2');
  await addRecipe(page, 'has-value', 'Cabin');
  await choose(page, 'Type of Pclass', 'categorical');
  await choose(page, 'Branching', 'multiway');
  await choose(page, 'Pruning', 'reduced-error');
  await type(page, 'Validation rows', '150');

  const status = await page.getByRole('status').innerText();
  const [grown, pruned] = /Leaves (\d+) → (\d+)/.exec(status).slice(1).map(Number);
  const [before, after] = /Validation accuracy ([\d.]+)% → ([\d.]+)%/
    .exec(status)
    .slice(1)
    .map(Number);
  expect(pruned).toBeLessThan(grown);
  expect(after).toBeGreaterThanOrEqual(before);

  await dropFile(page.getByRole('main'), 'test.csv', sharedText('data/public/titanic-test.csv'));
  await expect(page.getByText('418 rows predicted')).toBeVisible();
  const [header, ...rows] = String(await downloadBy(page, 'Download Kaggle submission'))
    .trimEnd()
    .split('\n');
  expect(header).toBe('PassengerId,Survived');
  // Passenger 1044 has no fare.
  expect(rows.map((row) => row.replace(/,[01]$/, ''))).toEqual(
    Array.from({ length: 418 }, (_, at) => String(892 + at)),
  );
  expect(new Set(rows.map((row) => row.at(-1)))).toEqual(new Set('01'));
});

test('a beginner grows Titanic to depth 5 on three columns, and draws it with Graphviz', async ({
  page,
}) => {
  await dropTitanic(page);
  for (const name of ['SibSp', 'Parch', 'Fare', 'Embarked']) {
    await page.getByRole('checkbox', { name, exact: true }).uncheck();
    await settled(page);
  }
  for (const name of ['More', 'Splits', 'Limits']) await button(page, name).click();
  await choose(page, 'Missing values', 'impute');
  await expect(page.getByLabel('Test rows')).toHaveValue('20%');
  await type(page, 'Maximum depth', '5');
  await type(page, 'Maximum leaves', '');
  const status = await page.getByRole('status').innerText();
  expect(Number(/Test accuracy ([\d.]+)% \(\d+\/17[89]\)/.exec(status)[1])).toBeGreaterThan(72);

  await button(page, 'Export').click();
  await page.getByRole('radio', { name: 'Graphviz' }).check();
  const drawn = drawDot(String(await downloadBy(page, 'Download')), 'plain');
  expect(drawn.match(/^node /gm)).toHaveLength(2 * Number(/Leaves (\d+)/.exec(status)[1]) - 1);
  expect(new Set(drawn.match(/\w+(?= \?)/g))).toEqual(new Set(['Sex', 'Pclass', 'Age']));
});

/** Node decodes GBK but does not encode it. */
function gbk(text) {
  const decoder = new TextDecoder('gbk');
  const pairs = Array.from({ length: 94 * 87 }, (_, at) => [
    0xa1 + Math.floor(at / 94),
    0xa1 + (at % 94),
  ]);
  const bytes = new Map(pairs.map((pair) => [decoder.decode(Uint8Array.from(pair)), pair]));
  return Uint8Array.from(
    [...text].flatMap((character) => bytes.get(character) ?? character.charCodeAt(0)),
  );
}

test('an analyst drops a Chinese Excel export, and leaves with a picture and SQL that agrees', async ({
  page,
}) => {
  const rows = Array.from({ length: 300 }, (_, at) => {
    const [plan, spend, discount] = [
      ['月付', '年付', '试用'][at % 3],
      (at * 137) % 2400,
      (at * 7) % 40,
    ];
    const left = (plan === '试用' && spend < 900) || (plan === '月付' && discount < 5);
    const cells = [plan, at % 11 ? `"${spend.toLocaleString('en')}"` : '', `${discount}%`];
    return [`K${at}`, ...cells, left ? '流失' : '留存'].join(',');
  });
  const table = ['客户编号,套餐,月消费（元）,折扣,是否流失', ...rows].join('\r\n');
  const file = gbk(`客户流失明细,,,,\r\n${table}\r\n`);
  await openPage(page, 'zh');
  await expect(button(page, /我的数据/)).toBeVisible();
  await dropFile(page.getByRole('main'), '客户.csv', file);
  await expect(treeItems(page).filter({ hasText: '套餐' }).first()).toBeVisible();

  await button(page, '导出').click();
  const svg = String(await downloadBy(page, '下载 SVG'));
  for (const text of ['是否流失', '流失', '留存']) expect(svg).toContain(`>${text}</text>`);
  const png = await downloadBy(page, '下载 PNG');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual([
    'PNG',
    3 * Number(/width="(\d+)"/.exec(svg)[1]),
  ]);
  await page.getByRole('radio', { name: 'SQL' }).check();
  await choose(page, '数据库', 'sqlite');
  const plain = String(await downloadBy(page, '下载'));
  await choose(page, '数据库', 'any-type');
  const sql = String(await downloadBy(page, '下载'));
  await page.getByRole('radio', { name: 'Python' }).check();
  const python = String(await downloadBy(page, '下载'));
  await page.keyboard.press('Escape');

  await page.getByRole('tab', { name: '预测' }).click();
  await dropFile(page.getByRole('radio', { name: '整张表' }), '客户.csv', file);
  const predictions = String(await downloadBy(page, '下载预测结果'));
  expect(predictions).toMatch(/^\ufeff客户编号,/);
  const byTree = predictions
    .trimEnd()
    .split('\n')
    .slice(1)
    .map((line) => line.split(',').at(-1));
  expect(new Set(byTree).size).toBe(2);
  const [columns, ...text] = Papa.parse(table).data;
  expect(await runPrograms({ sql, python, columns, text })).toEqual(everyWay(byTree));

  // The plain query says which columns a database must hold as numbers.
  for (const name of ['月消费（元）', '折扣'])
    expect(plain).toMatch(new RegExp(`^--.*${name}`, 'm'));
  const numbers = text.map(([id, plan, spend, discount, left]) => [
    ...[id, plan, spend.replace(',', '')],
    ...[String(Number.parseInt(discount, 10) / 100), left],
  ]);
  const { sqlOnTyped } = await runPrograms({ sql: plain, python, columns, text: numbers });
  expect(sqlOnTyped).toEqual(byTree);
});
