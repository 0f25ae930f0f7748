// The package as a user's project meets it: packed, installed, type-checked and bundled by Vite.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { run } from '../../scripts/lib/system.js';
import { expect, test } from '../support/page.ts';

test('a Vite project that installs the tarball trains a tree in the browser', async ({ page }) => {
  const root = mkdtempSync(join(tmpdir(), 'melontree-user-'));
  try {
    cpSync('tests/page/fixtures/vite-project', root, { recursive: true });
    const packed = await run([
      'npm',
      'pack',
      '--ignore-scripts',
      '--json',
      '--pack-destination',
      root,
    ]);
    const tarball = join(root, /"filename": "(.+)"/.exec(packed)[1]);
    await run(['npm', 'install', '--offline', '--no-audit', '--prefix', root, tarball]);
    await run(['tsc', '-p', root]);
    await build({ root, configFile: false, logLevel: 'error' });
    const server = await preview({
      root,
      configFile: false,
      preview: { host: '127.0.0.1', port: 0 },
    });
    try {
      await page.goto(server.resolvedUrls.local[0]);
      await expect(page.getByRole('status')).toHaveText('sky; yes, no; <svg; wrongArgument');
    } finally {
      await server.close();
    }
  } finally {
    rmSync(root, { recursive: true });
  }
});
