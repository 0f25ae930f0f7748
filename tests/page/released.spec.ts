// Autosaves as the first release's page left them in the browser.
import { readFileSync } from 'node:fs';
import { expect, test, treeItems } from '../support/page.ts';

const recorded = JSON.parse(readFileSync('tests/core/fixtures/v1/page.json', 'utf8'));

/** Runs in the page. The fixture holds a file's bytes in base64. */
function plant({ entry, bulk }) {
  const blob = bulk.blob && new Blob([Uint8Array.from(atob(bulk.blob), (c) => c.charCodeAt(0))]);
  const opening = indexedDB.open('melontree');
  opening.onupgradeneeded = () => opening.result.createObjectStore('autosave');
  return new Promise((done) => {
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('autosave', 'readwrite');
      transaction.objectStore('autosave').put(entry, `entry:${entry.id}`);
      transaction.objectStore('autosave').put(blob ? { ...bulk, blob } : bulk, `bulk:${entry.id}`);
      transaction.oncomplete = () => done(opening.result.close());
    };
  });
}

for (const { name, entry, bulk, nodes } of recorded) {
  test(`a released autosave of ${name} opens`, async ({ page }) => {
    await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
    await page.goto('./blank');
    await page.evaluate(plant, { entry, bulk });
    await page.goto('./?lang=en');
    const leaves = nodes.filter(({ children }) => !children).length;
    await expect(page.getByRole('combobox', { name: 'Target' })).toHaveValue(entry.target);
    await expect(page.getByRole('status').filter({ hasText: 'Leaves' })).toContainText(
      new RegExp(`Leaves (\\d+ → )?${leaves}(?!\\d)`),
    );
    await page.getByRole('tab', { name: 'Tree' }).click();
    await expect(treeItems(page).first()).toHaveAccessibleName(
      new RegExp(nodes[0].counts.join('.*')),
    );
    await expect(page.getByRole('alert').filter({ hasText: /./ })).toHaveCount(0);
  });
}
