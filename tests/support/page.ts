import { type BrowserContext, test as base, expect, type Page } from '@playwright/test';
import { hasShared, NO_SHARED } from './shared.ts';

export { expect };

const LOCAL = /^(blob:|data:|file:|about:|\w+:\/\/(127\.0\.0\.1|localhost)[:/])/;

function watch(context: BrowserContext, faults: string[]) {
  context.on('weberror', (fault) => faults.push(`uncaught: ${fault.error().stack}`));
  context.on('console', (message) => {
    if (message.type() === 'error') faults.push(`console: ${message.text()}`);
  });
  context.on('request', (request) => {
    if (!LOCAL.test(request.url())) faults.push(`outside request: ${request.url()}`);
  });
}

interface Fixtures {
  /** Console errors, uncaught exceptions and outside requests. Any left at the end fail the test. */
  faults: string[];
  /** Opens a watched page that shares no storage with the others. */
  freshPage: () => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  faults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      watch(context, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  freshPage: async ({ browser, faults }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      watch(context, faults);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});

/** Call it first in a test that reads ../shared. */
export const needsShared = () => test.skip(!hasShared, NO_SHARED);

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
export const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
export const openTab = (page: Page, name: string) =>
  page.getByRole('tab', { name, exact: true }).click();
export const treeItems = (page: Page) => page.getByRole('tree').getByRole('treeitem');

/** Opens the page and waits for its first tree. */
export async function openPage(page: Page, lang: 'en' | 'zh' = 'en') {
  await page.goto(`./?lang=${lang}`);
  await expect(treeItems(page).first()).toBeVisible();
}

/** On the English page. It does not wait for the outcome, which may be a refusal. */
export async function pasteTable(page: Page, text: string) {
  await page.getByRole('button', { name: 'Use my data' }).click();
  await page.getByRole('textbox', { name: 'Table text' }).fill(text);
  await page.getByRole('button', { name: 'Use this table' }).click();
}
