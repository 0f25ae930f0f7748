// The page's store, on work in which features meet: undo, a reload and a lesson's slide give it back.
import { expect, test } from 'vitest';
import { readLesson, writeLesson } from '../../web/core/lesson/document.ts';
import { createRecipe } from '../../web/page/forest/recipe.ts';
import { createDraft } from '../../web/page/lessons/draft.ts';
import { mixedWork } from '../support/mixed-work.ts';
import { seeds } from '../support/random.ts';
import { visible } from '../support/saved.ts';
import { Browser } from '../support/tabs.ts';
import { sample } from '../support/train.ts';

const onScreen = ({ store }) => [visible(store.model.value), store.model.value.scores];
const cases = seeds(Number(process.env.MELONTREE_MIXES ?? 16), 1000).map(mixedWork);

test.each(cases.filter(({ refusal }) => !refusal))('$name', async ({ work }) => {
  const tab = await new Browser().open();
  await tab.store.openWork(work);
  const made = onScreen(tab);
  await tab.store.setSettings({ maxDepth: 1 });
  await tab.store.undo();
  expect(onScreen(tab)).toEqual(made);

  await tab.settled();
  await tab.reload();
  expect(onScreen(tab)).toEqual(made);

  const draft = tab.store.feature(createDraft);
  await draft.add();
  const [slide] = readLesson(writeLesson(draft.lesson.value)).slides;
  const other = await new Browser().open();
  await other.store.openWork(slide.work, slide.view);
  expect(onScreen(other)).toEqual(made);
});

test.each(['automatic', 'by-hand'])(
  'a member takes none of the single tree’s choices, which wait for it (%s)',
  async (growth) => {
    const tab = await new Browser().open();
    const { store } = tab;
    const { open, leave } = store.feature(createRecipe);
    await store.openTable(sample('play-tennis'));
    await open(2);
    const member = onScreen(tab);
    await leave();

    await store.setSettings({ growth });
    await store.setChoice([], { leaf: true });
    const single = onScreen(tab);
    await open(2);
    expect([onScreen(tab), store.takesChoices.value]).toEqual([member, false]);
    await leave();
    expect([onScreen(tab), store.work.value.settings.growth]).toEqual([single, growth]);
  },
);
