// Older browsers are imitated, by taking from this one what they lack.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { imitation } from '../support/old-browsers.ts';
import { expect, pasteTable, test, treeItems } from '../support/page.ts';
import { drawn, linkOf, MELONS } from '../support/sharing.ts';

const ONE_FILE = pathToFileURL('dist/melontree.html').href;

for (const [browser, form, address] of [
  ['chrome', 'site', './'],
  ['chrome', 'one-file page', ONE_FILE],
  ['safari', 'site', './'],
]) {
  test(`the ${form} runs without what the oldest ${browser} lacks`, async ({ page }) => {
    await page.addInitScript(imitation(browser));
    await page.goto(address);
    await expect(page.getByText('Arithmetic for Outlook')).toBeVisible();
    for (const scope of [page, page.workers()[0]]) {
      expect(await scope.evaluate(() => 'groupBy' in Object)).toBe(false);
      expect(await scope.evaluate(() => Int8Array.of(2, 1).toSorted().join())).toBe('1,2');
    }
    await pasteTable(page, MELONS);
    await expect(treeItems(page).first()).toHaveAccessibleName(/knock/);
    await page.getByRole('radio', { name: 'CART' }).check();
    await expect(treeItems(page).first()).toHaveAccessibleName(/Gini/);
    const tree = await drawn(page);
    const link = await linkOf(page);
    await page.goto('about:blank');
    await page.goto(link);
    await expect.poll(() => drawn(page)).toEqual(tree);
    await page.getByRole('tab', { name: 'Rules' }).click();
    await expect(page.getByRole('tabpanel', { name: 'Rules' })).toContainText('knock');
  });
}

async function showsOnly(scope, english, chinese) {
  await expect(scope.getByText(english)).toBeVisible();
  await expect(scope.getByText(chinese)).toBeVisible();
  await expect(scope.locator('body > :visible')).toHaveCount(1);
}

for (const [lack, script] of Object.entries({
  'WebAssembly’s SIMD': 'WebAssembly.validate = () => false',
  WebAssembly: 'delete self.WebAssembly',
  ':has()': 'CSS.supports = (test) => !test.includes(":has")',
})) {
  test(`a browser without ${lack} is told what it needs`, async ({ page, faults }) => {
    await page.addInitScript(script);
    await page.goto('./');
    await showsOnly(page, /cannot run in this browser.*109.*16\.4/s, '无法在此浏览器中运行');
    await page.close();
    faults.length = 0;
  });
}

test('a script that cannot be read leaves a message, not a blank page', async ({
  page,
  faults,
}) => {
  await page.route('**/assets/*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'syntax of the future' }),
  );
  await page.goto('./');
  await showsOnly(page, 'could not start', '未能启动');
  faults.length = 0;
});

test('in a sandboxed frame the site says what it needs, and the one-file page runs', async ({
  page,
  baseURL,
  faults,
}) => {
  const frame = (file) =>
    `<iframe sandbox="allow-scripts" width="1000" height="600" src="${file}">`;
  await page.route('**/one.html', (route) =>
    route.fulfill({ contentType: 'text/html', body: readFileSync('dist/melontree.html') }),
  );
  await page.route('**/host.html', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: [baseURL, 'one.html'].map((file) => `${frame(file)}</iframe>`).join(''),
    }),
  );
  await page.goto('./host.html');
  const [site, oneFile] = [0, 1].map((at) => page.locator('iframe').nth(at).contentFrame());
  await showsOnly(site, 'sandboxed frame', '沙盒框架');
  await expect(treeItems(oneFile).first()).toHaveAccessibleName(/Outlook/);
  faults.length = 0;
});
