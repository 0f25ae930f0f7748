import { expect, openPage, pasteTable, test, treeItems } from '../support/page.ts';
import { randomSource } from '../support/random.ts';
import { results, treeMenu } from '../support/tree-view.ts';

function noisyTable(rows: number, features: number): string {
  const random = randomSource(1);
  const names = Array.from({ length: features }, (_, at) => `x${at}`);
  const lines = Array.from({ length: rows }, () => {
    const x = names.map(() => Math.round(100 * random.share()));
    return [...x, x[0] + 100 * random.share() > 100 ? 'yes' : 'no'].join();
  });
  return [[...names, 'y'].join(), ...lines].join('\n');
}

test('cross-validation takes spare cores, with the same result', async ({ freshPage }) => {
  const buffer = Buffer.from(noisyTable(13_000, 20));
  async function crossValidated(cores: number) {
    const page = await freshPage();
    await page.addInitScript((value) => {
      Object.defineProperty(navigator, 'hardwareConcurrency', { value });
    }, cores);
    let workers = 0;
    page.on('worker', () => workers++);
    await openPage(page);
    await page.getByRole('button', { name: 'Use my data' }).click();
    const file = { name: 'noisy.csv', mimeType: 'text/csv', buffer };
    await page.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
    await page.getByRole('button', { name: 'Use this table' }).click();
    await expect(results(page)).toContainText('Test accuracy');
    await page.getByRole('tab', { name: 'Accuracy', exact: true }).click();
    await page.getByRole('button', { name: /10.fold|10 folds/ }).click();
    const figures = page.locator('.accuracy [aria-live=polite]').filter({ hasText: '±' });
    return { figures: await figures.textContent(), workers };
  }
  const alone = await crossValidated(1);
  expect(alone.workers).toBe(1);
  expect(await crossValidated(3)).toEqual({ figures: alone.figures, workers: 3 });
});

test('in a large picture, every card that comes into sight is drawn whole', async ({ page }) => {
  await openPage(page);
  await pasteTable(page, noisyTable(600, 3));
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByLabel('Maximum leaves').fill('');
  await page.keyboard.press('Enter');
  await expect(results(page)).toContainText('Training accuracy 100%');
  await treeMenu(page, 'Unfold all');
  await expect.poll(() => treeItems(page).count()).toBeGreaterThan(150);

  const inSight = () =>
    treeItems(page).evaluateAll((cards) =>
      cards
        .filter((card) => {
          const { e: x, f: y } = (card as SVGGElement).getScreenCTM()!;
          return x > 0 && x < innerWidth && y > 0 && y < innerHeight;
        })
        .map((card) => ['.frame rect', '.detail text'].every((part) => card.querySelector(part))),
    );
  await expect.poll(async () => new Set(await inSight())).toEqual(new Set([true]));
  await treeItems(page).first().focus();
  await page.keyboard.press('End');
  await expect(treeItems(page).last()).toBeInViewport();
  await expect.poll(async () => new Set(await inSight())).toEqual(new Set([true]));
});
