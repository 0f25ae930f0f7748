import type { Page } from '@playwright/test';
import { button, expect, openPage } from './page.ts';

export const inspector = (page: Page) => page.getByRole('complementary', { name: 'Inspector' });
export const candidates = (page: Page) =>
  page.getByRole('region', { name: 'Candidates' }).getByRole('button');
/** The result of each equation in the Why panel. */
export const results = (page: Page) => inspector(page).locator('.equation-result');
export const lesson = (page: Page) => page.getByRole('region', { name: 'Lesson' });

export async function turnTo(page: Page, number: number) {
  await lesson(page).getByRole('button', { name: 'Next', exact: true }).click();
  await expect(lesson(page).getByRole('heading')).toContainText(` ${number}/`);
}

export async function present(page: Page) {
  await button(page, 'Teach').click();
  await page.getByRole('menuitem', { name: /^Present/ }).click();
}

/** Opens a lesson from the menu and turns to one of its pages, counted from 1. */
export async function openLesson(page: Page, title: string, number = 1) {
  if (page.url() === 'about:blank') await openPage(page);
  await button(page, 'Teach').click();
  await page.getByRole('menuitem', { name: title, exact: true }).click();
  await expect(lesson(page).getByRole('heading')).toHaveText(new RegExp(`^${title} 1/`));
  for (let next = 2; next <= number; next++) await turnTo(page, next);
}
