import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test, vi } from 'vitest';

const root = fileURLToPath(new URL('../../web/page/', import.meta.url));
/** The three programs, which are meant to start. */
const ENTRIES = /^(main\.tsx|worker\/worker\.ts|storage\/service-worker\.ts)$/;
const files = readdirSync(root, { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file) && !ENTRIES.test(file));

// Node has no document, address, storage or Worker, so a module that reached for one would throw.
test('importing a module of the page starts nothing', async () => {
  const spies = ['fetch', 'setInterval'].map((name) => vi.spyOn(globalThis, name));
  for (const file of files) await import(/* @vite-ignore */ root + file);
  expect(spies.flatMap(({ mock }) => mock.calls)).toEqual([]);
  vi.restoreAllMocks();
});

test('no module of the page holds state or runs a statement', () => {
  const atTopLevel =
    /^(export )?(let |const [^=\n]+= (signal|computed|effect)\b)|^(void |await )?[a-z][\w.]*\(/m;
  const onPage = files.filter((file) => !/(^|\/)worker(\/|\.ts)/.test(file));
  expect(onPage.filter((file) => atTopLevel.test(readFileSync(root + file, 'utf8')))).toEqual([]);
});
