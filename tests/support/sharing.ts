import type { Page } from '@playwright/test';
import { expect, openPage, pasteTable, treeItems } from './page.ts';

export const MELONS =
  'knock,size,verdict\ndull,3,<b>ripe\ndull,4,<b>ripe\ncrisp,3,raw\ncrisp,5,raw\n';

/** Holds a tree that asks about the wind first, and a table and settings that put the sky first. */
export const SAILING =
  '#v1.gQKHg3Q1jUEKwjAQRed_WtsGsvEMLnMIrxK0SDCmYBDpzqUH8yCuXXsAZyzdzPDnM-91Ir7GlEE3j7UrE-nqedZxK_4aU6G_p3KkP8R88aeYR0G7A7ZsgAGUBqTo5mOvVxHpew4bgeAFBQX7DmYwYjBKUNE_GC2UyZlmadawNvJ5ft_tDw';

export async function openMelons(page: Page) {
  await openPage(page);
  await pasteTable(page, MELONS);
  await expect(treeItems(page).first()).toHaveAccessibleName(/knock/);
}

/** The name of every node on screen, without the row numbers that only a table can give. */
export const drawn = (page: Page) =>
  page.locator('[role=treeitem]').evaluateAll((nodes) => nodes.map((node) => node.ariaLabel));

/** Opens the Share dialog, and leaves it open. */
export async function linkOf(page: Page) {
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  return page.getByRole('textbox', { name: 'Link' }).inputValue();
}
