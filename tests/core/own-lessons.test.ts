import { expect, test } from 'vitest';
import { readSaved } from '../../web/core/document/read.ts';
import { captionRuns } from '../../web/core/lesson/caption.ts';
import { lessonFragment, readLesson, writeLesson } from '../../web/core/lesson/document.ts';
import { createPin } from '../../web/page/compare/pin.ts';
import { createSecondTables } from '../../web/page/data/second/state.ts';
import { createCourse } from '../../web/page/lessons/course.ts';
import { createDraft } from '../../web/page/lessons/draft.ts';
import { lessons } from '../../web/samples/lessons/index.ts';
import { slideOf } from '../../web/samples/lessons/slides.ts';
import { Browser, tableNamed } from '../support/tabs.ts';

const refusalOf = (action) => {
  try {
    action();
  } catch (error) {
    return [error.notice.code, ...error.notice.args];
  }
};

async function lecturer(table = tableNamed('mine')) {
  const tab = await new Browser().open();
  await tab.store.openTable(table);
  return { tab, store: tab.store, draft: tab.store.feature(createDraft) };
}

const studentOf = async (draft) =>
  new Browser().open({ link: await lessonFragment(draft.lesson.value) });

test.each([
  ['$a$ and $$b$$', ['a', 'b'], ' and '],
  ['$5 or $10', [], '$5 or $10'],
  ['\\$x\\$ <b>$y</b>', [], '$x$ <b>$y</b>'],
  ['熵$\\log_2 3$比特', ['\\log_2 3'], '熵比特'],
  ['$a\\$b$', ['a\\$b'], ''],
])('the caption %j has its formulas, and the rest is text', (caption, formulas, text) => {
  const runs = captionRuns(caption);
  expect(runs.flatMap((run) => run.latex ?? [])).toEqual(formulas);
  expect(runs.map((run) => run.text ?? '').join('')).toBe(text);
});

test.each(lessons)('our lesson $id is whole in the format of anyone’s', async ({ title, load }) => {
  const { pages } = await load();
  for (const language of ['en', 'zh']) {
    const lesson = { title: title[language], slides: pages.map((page) => slideOf(page, language)) };
    expect(readLesson(await lessonFragment(lesson))).toEqual(lesson);
    expect(readLesson(writeLesson(lesson, 1))).toEqual(lesson);
  }
});

test('each slide comes back as its tree and its view, and each table is written once', async () => {
  const bytes = Uint8Array.from(`${tableNamed('café').text}\nb,9,no`, (one) => one.charCodeAt(0));
  const { store, draft } = await lecturer({ kind: 'file', name: 'a.csv', blob: new Blob([bytes]) });
  const other = { source: { ...tableNamed('café'), name: 'b.csv' }, reading: {} };
  const seen = [];
  for (const step of [
    () => store.setView({ step: 0, digits: 5 }),
    () => store.setSettings({ algorithm: 'cart' }, { view: { tab: 'compare', compare: 'best' } }),
    () => store.feature(createSecondTables).use('test', other),
    () => store.setSettings({ growth: 'optimal', maxDepth: 2 }, { view: { tab: 'map' } }),
    () => store.setSettings({ growth: 'automatic' }, { view: { practice: { arithmetic: 'all' } } }),
    () => store.openTable({ kind: 'sample', id: 'play-tennis' }),
  ]) {
    await step();
    await draft.add();
    const { tree, scores, schema } = store.model.value;
    seen.push([
      { tree, scores, schema },
      { ...store.view.value, selected: [] },
    ]);
  }
  const { tables } = JSON.parse(writeLesson(draft.lesson.value));
  expect(tables.map(({ name, id }) => name ?? id)).toEqual(['a.csv', 'b.csv', 'play-tennis']);

  const student = (await studentOf(draft)).store;
  for (const [model, view] of seen) {
    const { tree, scores, schema } = student.model.value;
    expect([
      { tree, scores, schema },
      { ...student.view.value, lesson: undefined },
    ]).toEqual([model, view]);
    expect(student.news.value).toBeUndefined();
    await student.feature(createCourse).turnPage(1);
  }
  expect(seen[2][0].scores.test.rows).toBe(6);
});

test('a pinned tree comes with its slide and no other, and must be of the slide’s table', async () => {
  const { store, draft } = await lecturer();
  const pin = store.feature(createPin);
  pin.pinBeside(store.hold(store.trained.value));
  await store.setSettings({ algorithm: 'cart' }, { view: { tab: 'compare' } });
  await draft.add();
  pin.setMode('algorithms');
  await draft.add();

  const student = await studentOf(draft);
  const theirs = student.store.feature(createPin);
  await expect.poll(() => theirs.pinned.value?.model.tree).toEqual(pin.pinned.value.model.tree);
  expect(theirs.mode.value).toBe('pinned');
  await student.store.feature(createCourse).turnPage(1);
  expect(theirs.mode.value).toBe('algorithms');

  await store.openTable(tableNamed('other'), { view: { tab: 'compare' } });
  pin.setMode('pinned');
  await expect(draft.add()).rejects.toMatchObject({ notice: { code: 'pinnedOfOtherTable' } });
});

test('every edit is undone and redone, and the slide on screen keeps its caption', async () => {
  const { store, draft } = await lecturer();
  const captions = () => draft.lesson.value.slides.map(({ caption }) => caption).join('');
  for (const caption of 'abc') draft.change(await draft.add(), { caption });
  await draft.play(0);
  draft.move(0, 2);
  expect(store.feature(createCourse).current.value).toMatchObject({ slide: { caption: 'a' } });
  draft.remove(0);
  draft.discard();
  const after = (action) => {
    action();
    return captions();
  };
  expect([draft.undo, draft.undo, draft.undo, draft.redo].map(after)).toEqual([
    'ca',
    'bca',
    'abc',
    'bca',
  ]);
});

test('a slide that grows another tree than its author saw says so', async () => {
  const { draft } = await lecturer();
  await draft.add();
  const [{ work }] = draft.lesson.value.slides;
  draft.change(0, { work: { ...work, settings: { ...work.settings, maxDepth: 0 } } });
  expect((await studentOf(draft)).store.news.value.code).toBe('slideGrewOtherwise');
});

test('a damaged or newer lesson is refused, with the place', async () => {
  const { draft } = await lecturer();
  await draft.add();
  const altered = (alter) => {
    const file = JSON.parse(writeLesson(draft.lesson.value));
    alter(file, file.slides[0]);
    return refusalOf(() => readLesson(JSON.stringify(file)));
  };
  expect([
    altered((file) => Object.assign(file, { version: 2 })),
    altered((_, slide) => Object.assign(slide, { table: 1 })),
    altered((_, slide) => Object.assign(slide.view, { later: 1 })),
    altered((_, slide) => Object.assign(slide, { caption: {} })),
  ]).toEqual(
    ['version', 'slides.0.table', 'slides.0.view.later', 'slides.0.caption'].map((at) => [
      'badLesson',
      at,
    ]),
  );
  const link = await lessonFragment(draft.lesson.value);
  expect(refusalOf(() => readLesson(link.slice(0, -20)))).toEqual(['linkCutShort']);
  expect(refusalOf(() => readSaved(link))).toEqual(['lessonIsNoTree']);
});
