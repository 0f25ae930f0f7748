import type { Page } from '@playwright/test';
import { expect, treeItems } from './page.ts';

export const rootItem = (page: Page) => treeItems(page).first();
export const selectedItem = (page: Page) => page.getByRole('treeitem', { selected: true });
export const results = (page: Page) => page.getByRole('status');

/** Waits until nothing is being read or trained. */
export const settled = (page: Page) => expect(page.locator('[data-busy=false]')).toBeAttached();

export async function openExample(page: Page, name: string) {
  await page.getByRole('button', { name: 'Examples' }).click();
  await page.getByRole('menuitem', { name }).first().click();
  await settled(page);
}

export async function treeMenu(page: Page, name: string) {
  await page.getByRole('button', { name: 'Layout and folding' }).click();
  await page.getByRole('menuitem', { name }).click();
}

export async function choosePruning(page: Page, method: string) {
  await page.getByRole('combobox', { name: 'Pruning', exact: true }).selectOption(method);
}

/** The size on screen of the tree's smallest visible text. */
export function smallestText(page: Page) {
  return page.getByRole('tree').evaluate((tree) => {
    const sizes = [...tree.querySelectorAll('text')]
      .filter((text) => text.getBoundingClientRect().width > 0)
      .map((text) => Number(text.getAttribute('font-size')) * text.getScreenCTM()!.a);
    return Math.round(Math.min(...sizes) * 100) / 100;
  });
}
