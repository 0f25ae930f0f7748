import { expectAccessible } from '../support/axe.ts';
import { expect, openPage, pasteTable, test, treeItems } from '../support/page.ts';

/** x and y both run from 0 to 10. The best cut is x ≤ 5, and beyond it y ≤ 7. */
const TABLE = `x,y,kind
0,0,low
1,10,low
2,3,low
3,8,low
4,5,low
4,1,low
6,2,high
8,6,high
10,0,high
9,8,low`;

const plot = (page) => page.getByRole('application', { name: /^Decision map/ });
const cut = (page, name) => page.getByRole('slider', { name: `Cut on ${name}` }).first();
const caption = (page) => page.locator('.map-caption');
const settled = (page) => expect(page.locator('.map')).toHaveAttribute('aria-busy', 'false');

/** Where a pair of values lies on the screen. The axes are padded by `padding` at each end. */
async function spot(page, x, y, padding = 0.4) {
  const box = await plot(page).boundingBox();
  const share = (value) => (value + padding) / (10 + 2 * padding);
  return [box.x + box.width * share(x), box.y + box.height * (1 - share(y))] as const;
}

async function colourAt(page, x, y) {
  return page.locator('.map canvas').evaluate(
    (canvas, [left, top]) => {
      const box = canvas.getBoundingClientRect();
      const [red, , blue] = canvas
        .getContext('2d')
        .getImageData(left - box.x, top - box.y, 1, 1).data;
      return blue > red ? 'blue' : 'orange';
    },
    await spot(page, x, y),
  );
}

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 6 });
  await page.mouse.up();
}

async function openMap(page) {
  await openPage(page);
  await pasteTable(page, TABLE);
  await expect(treeItems(page)).toHaveCount(5);
  await page.getByRole('tab', { name: 'Map' }).click();
  await expect(cut(page, 'x')).toHaveAttribute('aria-valuenow', '5');
}

test("the map shows the tree's predictions, and shares its selection", async ({ page }) => {
  await openMap(page);
  expect(await colourAt(page, 4.8, 3)).toBe('blue');
  expect(await colourAt(page, 5.2, 3)).toBe('orange');
  expect(await colourAt(page, 6, 7.2)).toBe('blue');
  await expectAccessible(page, '.map');

  await page.mouse.click(...(await spot(page, 9, 8)));
  await expect(caption(page)).toContainText('Row 10 is low');
  await page.mouse.click(...(await spot(page, 7, 4)));
  await expect(caption(page)).toHaveText('x > 5, y ≤ 7 → high');
  await page.getByRole('tab', { name: 'Tree' }).click();
  await expect(page.getByRole('treeitem', { selected: true })).toHaveAccessibleName(/high/);
});

test('moving a cut is a manual split, and one step of undo', async ({ page }) => {
  await openMap(page);
  await drag(page, await spot(page, 5, 9), await spot(page, 2.5, 9));
  const root = page.locator('.map-grip.chosen');
  await expect(root).toHaveAttribute('aria-valuenow', /^2\.(49|5)/);
  await settled(page);
  await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(cut(page, 'x')).toHaveAttribute('aria-valuenow', '5');

  await cut(page, 'x').press('ArrowRight');
  await expect(root).toHaveAttribute('aria-valuenow', /^5\.[12]/);
  await expect(root).toBeFocused();
  await page.getByRole('button', { name: 'Undo my cut' }).click();
  await expect(cut(page, 'x')).toHaveAttribute('aria-valuenow', '5');
});

test('drawn points retrain the tree, and travel in a link', async ({ page, freshPage }) => {
  await openPage(page);
  await page.getByRole('tab', { name: 'Map' }).click();
  await page.getByRole('button', { name: 'Draw data' }).click();
  await page.getByRole('button', { name: 'Pattern' }).click();
  await page.getByRole('menuitem', { name: 'Rings' }).click();
  await page.getByRole('radio', { name: 'Curved', exact: true }).check();
  await expect(caption(page)).toContainText('x²');
  await expect(page.getByRole('status')).toContainText('Leaves 2');

  await page.getByRole('radio', { name: 'Stepped' }).check();
  await page.getByRole('button', { name: 'Clear' }).click();
  const grips = page.locator('.map-grip');
  await expect(grips).toHaveText(['5']);
  await page.mouse.click(...(await spot(page, 5, 1, 0)));
  await expect(grips).toHaveText([/^(6|5\.99)/]);
  await page.getByRole('radio', { name: 'Move' }).check();
  await drag(page, await spot(page, 7, 4, 0), await spot(page, 9, 4, 0));
  await expect(grips).toHaveText([/^(7|6\.99)/]);
  await page.getByRole('radio', { name: 'Erase' }).check();
  await page.mouse.click(...(await spot(page, 5, 1, 0)));
  await expect(grips).toHaveText([/^(6|5\.99)/]);

  // However many strokes, the drawing is one table: to undo, and to the autosave.
  await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(grips).toHaveText([/^(7|6\.99)/]);
  await page.getByRole('button', { name: 'This browser keeps your rows' }).click();
  await expect(page.getByText('On screen')).toBeVisible();
  await expect(page.getByRole('dialog').getByText('Your table')).toHaveCount(1);
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('radio', { name: /with data/i }).check();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/#./);
  const other = await freshPage();
  await other.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await expect(other.getByRole('radio', { name: 'Paint' })).toBeChecked();
  await expect(other.locator('.map-grip')).toHaveText(await grips.allTextContents());
});

test('the legend says that it counts by weight, though all rows weigh the same', async ({
  page,
}) => {
  await openPage(page);
  await page.getByRole('button', { name: 'Use my data' }).click();
  await page
    .getByRole('textbox', { name: 'Table text' })
    .fill('a,b,count,y\n1.5,1.5,5,p\n1.5,1.5,5,q\n2.5,3.5,5,q\n3.5,2.5,5,q');
  await page.getByRole('button', { name: 'Use this table' }).click();
  await page.getByRole('button', { name: /^Columns:/ }).click();
  await page.getByRole('combobox', { name: /count/ }).selectOption({ label: 'Row count' });
  await page.getByRole('tab', { name: 'Map' }).click();
  await expect(page.getByText('Misclassified (weight 5)')).toBeVisible();
});
