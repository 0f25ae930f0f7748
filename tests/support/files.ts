// Files on their way into and out of the page.
import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';

export async function dropFile(target: Locator, name: string, content: Uint8Array | string) {
  const dataTransfer = await target.page().evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(content)]] as const,
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

/** Presses a button, and gives the bytes that it downloads. */
export async function downloadBy(page: Page, button: string): Promise<Buffer> {
  const started = page.waitForEvent('download');
  await page.getByRole('button', { name: button, exact: true }).click();
  return readFile(await (await started).path());
}
