// Seeded random walks over the page's controls. No step waits for training, so changes pile up.

import type { Page } from '@playwright/test';
import { writeFragment } from '../../web/core/link/link.ts';
import { mixedWork } from '../support/mixed-work.ts';
import { expect, openPage, openTab, radio, test, treeItems } from '../support/page.ts';
import { randomSource, seeds } from '../support/random.ts';
import { shareable } from '../support/saved.ts';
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
  /** Sets whichever field has that label, if one does. */
  const enter = (label: string, value: string) =>
    page.getByLabel(label, { exact: true }).evaluateAll((fields: HTMLInputElement[], value) => {
      for (const field of fields.slice(0, 1)) {
        field.value = value;
        for (const type of ['input', 'change']) field.dispatchEvent(new Event(type));
        field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
      }
    }, value);
  return {
    async compare() {
      await openTab(page, 'Compare');
      await clickOneOf('.compare > .row:first-child input');
    },
    // Among these are a forest's members, and the way back from one.
    compared: () => clickOneOf('.compare button, .forest-bar button, .forest-votes input'),
    costs: () => enter('Costs', random.pick(['equal', 'balanced'])),
    cutoff: () => enter('Cut-off', random.pick(['', '30%'])),
    accuracy: () =>
      clickOneOf('.accuracy td button, .accuracy .row button, .cutoff-controls button'),
    algorithm: () => radio(page, random.pick(['ID3', 'C4.5', 'CART'])).click(),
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

/** Work with a second table and counted rows, which is a forest and then the best tree by turns. */
async function mixedLink(seed: number) {
  const wanted = [seed % 2 ? 'forest' : 'optimal', 'counts', 'second'];
  const { work } = seeds(200, seed * 200)
    .map(mixedWork)
    .find(({ name, refusal }) => !refusal && wanted.every((word) => name.includes(word)));
  const { model, savedWork } = await shareable(work.source, work.settings, work);
  return `./?lang=en#${await writeFragment({ model, work: savedWork })}`;
}

const walks = seeds(WALKS).flatMap((seed) => [
  { seed, start: 'the first view' },
  { seed, start: 'mixed work' },
]);

for (const { seed, start } of walks) {
  test(`a walk from ${start} ends on the tree that its settings give (seed ${seed})`, async ({
    page,
  }) => {
    test.setTimeout(test.info().timeout + STEPS * 3000);
    const random = randomSource(seed);
    const mixed = start === 'mixed work';
    await page.goto(mixed ? await mixedLink(seed) : './?lang=en');
    await expect(treeItems(page).first()).toBeVisible();
    // Practise has none of the controls that the walk uses.
    const leave = page.getByRole('button', { name: 'Leave Practise' });
    await page.addLocatorHandler(leave, () => leave.click());
    const steps = Object.entries(stepsOn(page, random)).filter(
      ([name]) => !mixed || name !== 'example',
    );
    for (let count = 0; count < STEPS; count++) {
      const [name, step] = random.pick(steps);
      await test.step(name, step);
    }
    await radio(page, 'CART').click();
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
