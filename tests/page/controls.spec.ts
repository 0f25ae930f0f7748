// The controls are the whole truth: a tree grown from only what they show is the one on screen.
import { coverage } from '../../web/core/optimal/coverage.ts';
import { definitions, settingNames } from '../../web/core/settings/definitions.ts';
import { parseHeldOut } from '../../web/core/settings/held-out.ts';
import { en } from '../../web/core/text/en/index.ts';
import { costFigures, headline } from '../../web/core/wording/summaries.ts';
import { expect, openPage, test } from '../support/page.ts';
import { randomSource, seeds } from '../support/random.ts';
import { sample, train } from '../support/train.ts';
import { choosePruning, openExample, results, settled } from '../support/tree-view.ts';

const WALKS = Number(process.env.MELONTREE_WALKS ?? 1);
const ENTRIES = ['', '0', '-1', '2', '3', '7', '0,3', '0.02', '20%', '2.5', '4, 9-12', '9999', 'x'];
const panel = (page) => page.getByRole('complementary', { name: 'Settings' });
const box = (page, name) => panel(page).getByLabel(name, { exact: true });

async function type(page, name, text) {
  await box(page, name).fill(text);
  await box(page, name).press('Enter');
  await settled(page);
}

async function openAll(page) {
  const { groups } = en.settings;
  for (const name of [
    'More',
    /^Columns/,
    groups.limits,
    groups.rows,
    groups.splits,
    groups.pruning,
    groups.conventions,
  ]) {
    const closed = panel(page).getByRole('button', { name, exact: true, expanded: false });
    if (await closed.count()) await closed.dispatchEvent('click');
  }
}

const nameOf = (label) =>
  settingNames.find(
    (name) => definitions[name].group !== 'data' && en.settings[name].label === label,
  );

/** What the controls say of the target, the costs, and the columns that count or have an order. */
async function shownRoles(page, controls) {
  const shownIn = (wanted) => controls.find(([label]) => label === wanted)?.[1];
  const matching = (pattern) =>
    controls.flatMap(([label, value]) =>
      pattern.test(label) ? [[pattern.exec(label)[1], value]] : [],
    );
  const typed = (kind) =>
    matching(/^Type of (.*)/).flatMap(([name, value]) => (value === kind ? name : []));
  const orders = await panel(page).locator('.column-order').allTextContents();
  const costs = matching(/^Missing a “(.*)” costs/).map(([label, cost]) => [label, Number(cost)]);
  return {
    target: shownIn('Target'),
    weight: typed('weight')[0],
    categorical: typed('categorical'),
    ordered: Object.fromEntries(
      typed('ordered').map((name, at) => [name, orders[at].split(' < ')]),
    ),
    classWeight: { balanced: 'balanced', byClass: Object.fromEntries(costs) }[shownIn('Costs')],
  };
}

async function shownSettings(page) {
  const controls = await panel(page)
    .locator('select, input:not([type=radio])')
    .evaluateAll((all) =>
      all.map((one) => [
        one.labels[0]?.textContent,
        one.type === 'checkbox' ? (one.checked ? 'on' : 'off') : one.value,
        one.selectedOptions?.[0]?.text,
      ]),
    );
  const settings = {
    ...(await shownRoles(page, controls)),
    algorithm: await panel(page).getByRole('radio', { checked: true }).inputValue(),
  };
  for (const [label, value, option] of controls) {
    const name = nameOf(label);
    const kind = definitions[name]?.kind;
    if (kind === 'choice') settings[name] = value;
    if (kind === 'number') settings[name] = value === '' ? null : Number(value);
    if (kind === 'columns') settings[name] = value ? option.split(' › ') : null;
    if (kind === 'rows') {
      const { size, rows } = parseHeldOut(value);
      Object.assign(settings, { [name]: rows, [name.replace('Rows', '')]: size });
    }
  }
  return settings;
}

async function expectControlsToTell(page, id) {
  await settled(page);
  await openAll(page);
  const { fit, tree } = await train(sample(id), await shownSettings(page));
  const line = (await results(page).textContent()).replace(/\S+ → /g, '');
  expect(line).toContain(`Leaves ${tree.leaves()} `);
  const all = Object.values(fit.scores).filter(Boolean);
  const costs = costFigures(all.at(-1), fit.schema);
  expect(/ cost (\S+)\s+Always “(.*)” (\S+)/.exec(line)?.slice(1)).toEqual(
    costs && Object.values(costs),
  );
  const scores = costs ? all.slice(-1) : all;
  expect(
    line
      .replace(/(Baseline|majority) \S+/, '')
      .match(/[\d.]+%/g)
      .sort(),
  ).toEqual(scores.map(headline).sort());
  const help = await panel(page).textContent();
  const growthHelp = {
    automatic: () => en.page.criterionHelp[fit.settings.criterion],
    'by-hand': () => en.page.byHandHelp,
    optimal: () => en.optimal.covers(coverage(fit)),
  };
  expect(help).toContain(growthHelp[fit.settings.growth]());
  for (const score of [fit.scores.validation, fit.scores.test]) {
    if (score) expect(help).toContain(`${score.rows} held out`);
  }
}

const walks = seeds(WALKS).flatMap((seed) => [
  [seed, ...(seed % 2 ? ['penguins', 'Palmer penguins'] : ['watermelon-3.0', 'Watermelon 3.0'])],
  [seed, 'han-employees', 'Employees'],
]);

for (const [seed, id, title] of walks) {
  test(`after each step of a walk the controls describe the tree (${id}, seed ${seed})`, async ({
    page,
  }) => {
    const random = randomSource(seed);
    await openPage(page);
    await openExample(page, title);
    await openAll(page);
    const anyOf = async (selector) => {
      const all = panel(page).locator('.settings-group:not(:first-of-type)').locator(selector);
      return all.nth(Math.floor(random.share() ** 2 * (await all.count())));
    };
    const typing = async () => {
      const input = await anyOf('input:not([type])');
      await input.fill(random.pick(ENTRIES));
      await input.press(random.pick(['Enter', 'Tab']));
    };
    const choosing = async () => {
      const select = await anyOf('select');
      await select.selectOption({
        index: random.between(0, (await select.locator('option').count()) - 1),
      });
    };
    const algorithm = () =>
      page.getByRole('radio', { name: random.pick(['ID3', 'C4.5', 'CART']) }).click();
    const undoing = async () => {
      await page.keyboard.press('Control+Z');
      await settled(page);
      // Not as far back as the first example.
      if ((await box(page, 'Target').inputValue()) === 'PlayTennis')
        await page.keyboard.press('Control+Y');
    };
    const costing = async () => {
      const boxes = await panel(page)
        .getByLabel(/^Missing a .* costs/)
        .all();
      if (boxes.length === 0 || random.chance(0.3))
        return box(page, 'Costs').selectOption(
          random.pick(['byClass', 'byClass', 'balanced', 'equal']),
        );
      const input = random.pick(boxes);
      await input.fill(random.pick(ENTRIES));
      await input.press('Enter');
    };
    const counting = async () => {
      const type = box(page, 'Type of count');
      const counted = (await type.inputValue()) === 'weight';
      await type.selectOption(counted ? 'numeric' : 'weight');
      await expect(panel(page).getByRole('checkbox', { name: 'count', exact: true })).toHaveCount(
        +counted,
      );
    };
    const ordering = async () => {
      const type = box(page, `Type of ${random.pick(['age', 'salary'])}`);
      if ((await type.inputValue()) === 'ordered') return type.selectOption('categorical');
      await type.selectOption('ordered');
      await page
        .getByRole('button', { name: /^Move .* down/ })
        .first()
        .click();
      await page.getByRole('button', { name: 'Use this order' }).click();
    };
    const retargeting = () =>
      box(page, 'Target').selectOption(random.pick(['status', 'department']));
    const steps =
      id === 'han-employees'
        ? [costing, costing, counting, ordering, retargeting, typing, choosing, algorithm, undoing]
        : [typing, typing, choosing, choosing, algorithm, undoing];
    for (let step = 0; step < 20; step++) {
      await random.pick(steps)();
      await expectControlsToTell(page, id);
    }
  });
}

test('a refused number gives way to the one in force, and Ctrl+Z in its box undoes', async ({
  page,
}) => {
  await openPage(page);
  await openAll(page);
  await type(page, 'Maximum leaves', '3');
  await type(page, 'Maximum leaves', '0');
  await expect(page.getByRole('alert')).toHaveText(/“0” was not applied.*at least 1/);
  await expect(box(page, 'Maximum leaves')).toHaveValue('3');
  await box(page, 'Maximum leaves').press('ArrowUp');
  await expect(results(page)).toContainText('Leaves 4');
  await box(page, 'Maximum leaves').press('Control+Z');
  await expect(results(page)).toContainText('Leaves 3');
  await box(page, 'Minimum gain').pressSequentially('0,3');
  // As on a touch screen, where the box keeps the focus.
  await page.getByRole('tab', { name: 'Tree' }).dispatchEvent('pointerdown');
  await expect(box(page, 'Minimum gain')).toHaveValue('0.3');
  await expect(results(page)).toContainText('Leaves 1');
});

test('what is in force stays in sight, and conventions say what they replace', async ({ page }) => {
  await openPage(page);
  await choosePruning(page, 'reduced-error');
  await type(page, 'Validation rows', '40%');
  await choosePruning(page, 'error-based');
  await expect(box(page, 'Validation rows')).toHaveAccessibleDescription(/6 held out, though/);
  await type(page, 'Validation rows', '11-14');
  await expect(box(page, 'Validation rows')).toHaveAccessibleDescription(/^4 held out/);

  await openAll(page);
  await type(page, 'Maximum depth', '1');
  await box(page, 'Criterion').selectOption('gini');
  await box(page, 'Conventions of').selectOption('weka');
  await expect(page.getByText('also changed: Algorithm, Criterion.')).toBeVisible();
  await box(page, 'Ties go to').selectOption('Wind');
  await panel(page).getByRole('checkbox', { name: 'Wind' }).uncheck();
  await expect(box(page, 'Ties go to').locator(':checked')).toHaveText('The leftmost column');
  await panel(page).getByRole('button', { name: 'More', exact: true }).click();
  await expect(panel(page)).toContainText(/Also set: Conventions of = Weka;.*Maximum depth = 1/);
});

test('a refusal on the page gives no flag', async ({ page }) => {
  await openPage(page);
  await openExample(page, 'Cars');
  await page.getByRole('radio', { name: 'ID3' }).click();
  await expect(page.getByRole('alert')).toHaveText(
    /Choose CART for a regression tree.*category\.$/,
  );
});

test('during a replay, Accuracy has the figures of the step on screen', async ({ page }) => {
  await openPage(page);
  await page.getByRole('tab', { name: 'Accuracy' }).click();
  await page.getByRole('slider').first().fill('1');
  await expect(results(page)).toContainText('71.4%');
  const drawer = page.getByRole('tabpanel', { name: 'Accuracy' });
  await expect(drawer).toContainText('71.4%');
  await expect(drawer).not.toContainText('100%');
  await page.getByRole('button', { name: 'Go to the finished tree' }).click();
  await expect(drawer).toContainText('100%');
});
