import type { Page } from '@playwright/test';
import { languages } from '../../web/core/text/index.ts';
import { practiceWords } from '../../web/core/text/practice.ts';
import { expect } from './page.ts';

/** A student at the page, in either language. */
export function studentAt(page: Page, lang: 'en' | 'zh' = 'en') {
  const texts = languages[lang];
  const words = practiceWords(texts);
  const { controls, options } = words;
  const panel = page.getByRole('complementary', { name: controls.questions });
  const button = (name: string | RegExp) => panel.getByRole('button', { name, exact: true });
  const settled = () => expect(panel.locator('[aria-busy=false]')).toBeVisible();
  /** Waits for the sheet that the action leads to. */
  async function act(action: () => Promise<void>) {
    const before = await panel.textContent();
    await action();
    await expect(panel).not.toHaveText(before!);
    await settled();
  }
  const student = {
    ...{ texts, words, panel, button },
    rows: page.getByRole('region', { name: controls.rows }),
    async start() {
      await page.getByRole('button', { name: texts.teach.title, exact: true }).click();
      await page.getByRole('menuitem', { name: texts.page.practiseHelp }).click();
      await settled();
    },
    press: (name: string | RegExp) => act(() => button(name).click()),
    type: (figure: string) =>
      act(async () => {
        await panel.getByRole('textbox').fill(figure);
        await page.keyboard.press('Enter');
      }),
    async level(level: keyof typeof controls.levels) {
      await panel.getByRole('radio', { name: controls.levels[level] }).check();
      await settled();
    },
    next: () => student.press(controls.next),
    /** A whole step: scores as typed, and then the split. */
    async split(name: string | RegExp, ...figures: string[]) {
      await student.press(options.goOn);
      for (const figure of figures) await student.type(figure);
      await student.press(name);
      await student.next();
    },
    async leaf(answer: string) {
      await student.press(options.stop);
      await student.press(answer);
      await student.next();
    },
  };
  return student;
}
