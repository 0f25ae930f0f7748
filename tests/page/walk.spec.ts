// Seeded random walks over the page's controls. No step waits for training, so changes pile up.

import type { Page } from '@playwright/test';
import { expect, openPage, test, treeItems } from '../support/page.ts';
import { randomSource, seeds } from '../support/random.ts';
import { choosePruning, openExample, results, settled } from '../support/tree-view.ts';

const STEPS = Number(process.env.MELONTREE_WALK_STEPS ?? 50);
const WALKS = Number(process.env.MELONTREE_WALKS ?? 1);
const PRUNINGS = ['none', 'pre', 'reduced-error', 'error-based', 'cost-complexity'];
const TREE_KEYS = ['ArrowDown', 'ArrowRight', 'ArrowLeft', 'End', 'Enter', 'f', 'Escape', '-', '0'];

function stepsOn(page: Page, random: ReturnType<typeof randomSource>) {
  /** Whatever is there at this instant, which the next tree may take away. */
  const clickOneOf = (selector: string) =>
    page.evaluate(
      ([selector, share]) => {
        const all = document.querySelectorAll(selector);
        all[Math.floor(share * all.length)]?.dispatchEvent(
          new MouseEvent('click', { bubbles: true }),
        );
      },
      [selector, random.share()] as const,
    );
  return {
    algorithm: () =>
      page.getByRole('radio', { name: random.pick(['ID3', 'C4.5', 'CART']) }).click(),
    pruning: () => choosePruning(page, random.pick(PRUNINGS)),
    target: () =>
      page
        .getByRole('combobox', { name: 'Target' })
        .evaluate((select: HTMLSelectElement, share) => {
          select.selectedIndex = Math.floor(share * select.length);
          select.dispatchEvent(new Event('change'));
        }, random.share()),
    async example() {
      const isLesson = random.chance(0.4);
      await page.getByRole('button', { name: isLesson ? 'Teach' : 'Examples' }).click();
      await clickOneOf(isLesson ? 'fieldset:has(legend) > [role=menuitem]' : '[role=menuitem]');
    },
    undo: () => page.keyboard.press(random.pick(['Control+Z', 'Control+Z', 'Control+Y'])),
    tab: () => clickOneOf('[role=tab]'),
    node: () => clickOneOf('[role=treeitem], [role=treeitem] .fold'),
    inspector: () => clickOneOf('.inspector .tab-why button'),
    replay: () => clickOneOf('.timeline-bar button'),
    async key() {
      await page.evaluate(() =>
        document.querySelector<SVGElement>('[role=treeitem][tabindex="0"]')?.focus(),
      );
      await page.keyboard.press(random.pick(TREE_KEYS));
    },
    // Away and back, which is a reload unless the browser has kept the page.
    async back() {
      await page.goto('about:blank');
      await page.goBack();
      await settled(page);
    },
    resize: () =>
      page.setViewportSize({ width: random.between(800, 1440), height: random.between(640, 900) }),
  };
}

/** What the tree and its controls say once the page is at rest on the finished tree. */
async function account(page: Page) {
  await page.getByRole('tab', { name: 'Tree', exact: true }).click();
  await expect(treeItems(page).first()).toBeVisible();
  await settled(page);
  return {
    results: await results(page).textContent(),
    target: await page.getByRole('combobox', { name: 'Target' }).inputValue(),
    legend: await page.getByRole('list', { name: 'Legend' }).locator('b').textContent(),
  };
}

for (const seed of seeds(WALKS)) {
  test(`a random walk ends on the tree that its settings give (seed ${seed})`, async ({ page }) => {
    test.setTimeout(test.info().timeout + STEPS * 3000);
    const random = randomSource(seed);
    await openPage(page);
    // Practise has none of the controls that the walk uses.
    const leave = page.getByRole('button', { name: 'Leave Practise' });
    await page.addLocatorHandler(leave, () => leave.click());
    const steps = Object.entries(stepsOn(page, random));
    for (let count = 0; count < STEPS; count++) {
      const [name, step] = random.pick(steps);
      await test.step(name, step);
    }
    await page.getByRole('radio', { name: 'CART' }).click();
    // One of these is a change, which ends any replay that is playing.
    await choosePruning(page, 'none');
    await choosePruning(page, 'cost-complexity');
    const walked = await account(page);
    expect(walked.legend).toBe(walked.target);
    await expect(page.getByText('Something went wrong')).toHaveCount(0);

    // A new worker, with no caches, must agree.
    await expect(async () => {
      await page.reload();
      expect(await account(page)).toEqual(walked);
    }).toPass();
  });
}

test('changing back and forth leaves nothing behind', async ({ page }) => {
  await openPage(page);
  const devtools = await page.context().newCDPSession(page);
  async function afterRounds(rounds: number) {
    for (let round = 0; round < rounds; round++) {
      await openExample(page, 'Titanic');
      await choosePruning(page, 'error-based');
      await openExample(page, 'Tennis');
    }
    await expect(treeItems(page)).toHaveCount(8);
    // The formulas are most of the page's elements, and come last.
    await expect(page.getByText('Arithmetic for Outlook')).toBeVisible();
    await expect(page.locator('.katex').first()).toBeVisible();
    await devtools.send('HeapProfiler.collectGarbage');
    const { nodes } = await devtools.send('Memory.getDOMCounters');
    return { nodes, bytes: (await devtools.send('Runtime.getHeapUsage')).usedSize };
  }
  const [before, after] = [await afterRounds(2), await afterRounds(4)];
  expect(after.nodes).toBeLessThan(before.nodes * 1.5);
  expect(after.bytes - before.bytes).toBeLessThan(2_000_000);
});
