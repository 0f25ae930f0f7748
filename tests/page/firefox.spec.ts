// Playwright cannot drive a stock Firefox, so this journey goes through Puppeteer.
import { expect, test } from '@playwright/test';
import puppeteer, { type Page } from 'puppeteer-core';
import { findFirefox } from '../../scripts/lib/programs.js';

const TABLE =
  'sky,wind,sail\nclear,3,no\nclear,12,yes\nclear,15,yes\nrain,13,no\nrain,14,no\nrain,16,no';

// Not by role and name: Firefox takes many seconds over each such search, if it answers at all.
const button = (page: Page, name: string) =>
  page.locator(`::-p-xpath(//button[normalize-space()="${name}"])`);

const nodeNames = (page: Page) =>
  page.$$eval('[role=tree] [role=treeitem]', (items) =>
    items.map((item) => item.getAttribute('aria-label')),
  );

const showsRoot = (page: Page, name: RegExp) =>
  expect.poll(async () => (await nodeNames(page))[0] ?? '').toMatch(name);

test('in Firefox: paste a table, change the algorithm, and open its link', async ({ baseURL }) => {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: { width: 1440, height: 900 },
    timeout: test.info().timeout,
  });
  const faults: unknown[] = [];
  async function open(address: string) {
    const page = await (await browser.createBrowserContext()).newPage();
    page.setDefaultTimeout(test.info().timeout);
    page.on('pageerror', (error) => faults.push(error));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    await page.goto(address);
    return page;
  }

  try {
    const page = await open(`${baseURL}?lang=en`);
    await showsRoot(page, /Outlook.*0\.940/);

    await button(page, 'Use my data').click();
    await page.locator('dialog textarea').fill(TABLE);
    // The preview moves the button.
    await page.locator('::-p-xpath(//dialog//*[contains(text(), "6 rows")])').wait();
    await button(page, 'Use this table').click();
    await showsRoot(page, /sky/);
    await page.locator('[type=radio][value=cart]').click();
    await showsRoot(page, /sky.*Gini 0\.444/);

    await button(page, 'Share').click();
    const link = await page
      .locator('input[readonly]')
      .map((box) => box.value)
      .wait();
    const received = await open(link);
    await expect.poll(() => nodeNames(received)).toEqual(await nodeNames(page));
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
