// These use the built site and the one-file page, in dist/.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, pasteTable, test, treeItems } from '../support/page.ts';
import { drawn, linkOf, MELONS } from '../support/sharing.ts';
import { results } from '../support/tree-view.ts';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
const SUB_PATH = '/courses/ml/';

/** A plain static host, which knows no type for wasm. */
async function host() {
  const site = { sent: new Map(), alter: (_, content) => content };
  const server = createServer(({ url }, response) => {
    const name = url.replace(/\?.*/, '').slice(SUB_PATH.length) || 'index.html';
    if (!url.startsWith(SUB_PATH) || !existsSync(`dist/site/${name}`))
      return response.writeHead(404).end();
    const content = site.alter(name, readFileSync(`dist/site/${name}`));
    site.sent.set(name, content);
    response
      .writeHead(200, { 'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream' })
      .end(content);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(site, {
    address: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    stop: () => server.close().closeAllConnections(),
  });
}

for (const [lang, target] of [
  ['en', 'Target'],
  ['zh', '目标列'],
]) {
  test(`the first load is at most 400 kB gzipped (${lang})`, async ({ page }) => {
    const site = await host();
    await page.goto(`${site.address}?lang=${lang}`);
    await expect(treeItems(page).first()).toBeVisible();
    // The panels around the tree arrive after it.
    await expect(page.getByRole('combobox', { name: target })).toBeVisible();
    await expect(page.locator('.why-working')).toBeVisible();
    await page.waitForLoadState('networkidle');
    site.stop();
    const sizes = [...site.sent.values()].map((content) => gzipSync(content).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(400_000);
  });
}

const prune = (page) => page.getByRole('combobox', { name: 'Pruning' }).selectOption('error-based');

test('the rest of the engine loads when it is needed, and is asked for again if it fails', async ({
  page,
}) => {
  const site = await host();
  const rest = () => [...site.sent.keys()].filter((name) => name.includes('engine-rest'));
  await page.goto(`${site.address}?lang=en`);
  await expect(page.locator('.why-working')).toBeVisible();
  expect(rest()).toEqual([]);

  site.alter = (name, content) => (name.includes('engine-rest') ? 'Sign in to the wifi' : content);
  await prune(page);
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await expect(treeItems(page).first()).toHaveAccessibleName(/Outlook/);
  site.alter = (_, content) => content;
  await prune(page);
  await expect(results(page)).toContainText('→');
  site.stop();
});

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a first visit goes on without its host', async ({ page }) => {
    const site = await host();
    await page.goto(`${site.address}?lang=en`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.stop();
    await prune(page);
    await expect(results(page)).toContainText('→');
  });

  test('the site takes up a new release, and runs without its host', async ({ page }) => {
    const site = await host();
    await page.goto(site.address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    site.alter = (name, content) => {
      if (name === 'index.html')
        return String(content).replace('<html', '<html data-release="next"');
      return name === 'service-worker.js' ? `${content}\n// next` : content;
    };
    // A host that is slow to answer is passed over for the kept page.
    await expect(async () => {
      await page.reload();
      expect(await page.locator('html').getAttribute('data-release')).toBe('next');
    }).toPass();
    await page.evaluate(async () => {
      const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
      if (!installing && !waiting) return;
      await new Promise((resolve) =>
        navigator.serviceWorker.addEventListener('controllerchange', resolve),
      );
    });

    site.stop();
    await page.goto(`${site.address}?lang=en`);
    await expect(page.locator('html')).toHaveAttribute('data-release', 'next');
    await pasteTable(page, MELONS);
    await expect(treeItems(page).first()).toHaveAccessibleName(/knock/);
    expect(await linkOf(page)).toContain(`${site.address}#v1.`);
  });
});

test('the one-file page runs from disk, shares, and may reach no host', async ({
  page,
  freshPage,
  faults,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const address = pathToFileURL('dist/melontree.html').href;
  await page.goto(address);
  await pasteTable(page, MELONS);
  await expect(treeItems(page).first()).toHaveAccessibleName(/knock/);
  const tree = await drawn(page);
  const link = await linkOf(page);
  await expect(page.getByText('others cannot open that address')).toBeVisible();
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([address]);

  const other = await freshPage();
  await other.goto(link);
  await expect.poll(() => drawn(other)).toEqual(tree);

  const site = await host();
  await page.evaluate((url) => fetch(url, { mode: 'no-cors' }).catch(() => {}), site.address);
  site.stop();
  expect(site.sent.size).toBe(0);
  await expect.poll(() => faults.join()).toContain('Content Security Policy');
  faults.length = 0;
});
