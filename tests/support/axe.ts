import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect } from './page.ts';

/** What axe finds in the page, or in the `part` of it that a selector names. */
export async function axeFindings(page: Page, part?: string) {
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await (part ? axe.include(part) : axe).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

export async function expectAccessible(page: Page, part?: string) {
  expect(await axeFindings(page, part)).toEqual([]);
}
