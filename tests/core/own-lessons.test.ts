import { expect, test } from 'vitest';
import { readSaved } from '../../web/core/document/read.ts';
import { captionRuns } from '../../web/core/lesson/caption.ts';
import { lessonFragment, readLesson, writeLesson } from '../../web/core/lesson/document.ts';
import { createPin } from '../../web/page/compare/pin.ts';
import { createSecondTables } from '../../web/page/data/second/state.ts';
import { createCourse } from '../../web/page/lessons/course.ts';
import { createDesk } from '../../web/page/lessons/desk.ts';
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
  return { tab, store: tab.store, desk: tab.store.feature(createDesk) };
}

const studentOf = async (desk) =>
  new Browser().open({ link: await lessonFragment(desk.lesson.value) });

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
  const { store, desk } = await lecturer({ kind: 'file', name: 'a.csv', blob: new Blob([bytes]) });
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
    await desk.add();
    const { tree, scores, schema } = store.model.value;
    seen.push([
      { tree, scores, schema },
      { ...store.view.value, selected: [] },
    ]);
  }
  const { tables } = JSON.parse(writeLesson(desk.lesson.value));
  expect(tables.map(({ name, id }) => name ?? id)).toEqual(['a.csv', 'b.csv', 'play-tennis']);

  const student = (await studentOf(desk)).store;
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
  const { store, desk } = await lecturer();
  const pin = store.feature(createPin);
  pin.pinBeside(store.hold(store.trained.value));
  await store.setSettings({ algorithm: 'cart' }, { view: { tab: 'compare' } });
  await desk.add();
  pin.setMode('algorithms');
  await desk.add();

  const student = await studentOf(desk);
  const theirs = student.store.feature(createPin);
  await expect.poll(() => theirs.pinned.value?.model.tree).toEqual(pin.pinned.value.model.tree);
  expect(theirs.mode.value).toBe('pinned');
  await student.store.feature(createCourse).turnPage(1);
  expect(theirs.mode.value).toBe('algorithms');

  await store.openTable(tableNamed('other'), { view: { tab: 'compare' } });
  pin.setMode('pinned');
  await expect(desk.add()).rejects.toMatchObject({ notice: { code: 'pinnedOfOtherTable' } });
});

test('every edit is undone and redone, and the slide on screen keeps its caption', async () => {
  const { store, desk } = await lecturer();
  const captions = () => desk.lesson.value.slides.map(({ caption }) => caption).join('');
  for (const caption of 'abc') desk.change(await desk.add(), { caption });
  await desk.play(0);
  desk.move(0, 2);
  expect(store.feature(createCourse).current.value).toMatchObject({ slide: { caption: 'a' } });
  desk.remove(0);
  desk.discard();
  const after = (action) => {
    action();
    return captions();
  };
  expect([desk.undo, desk.undo, desk.undo, desk.redo].map(after)).toEqual([
    'ca',
    'bca',
    'abc',
    'bca',
  ]);
});

test('a slide that grows another tree than its author saw says so', async () => {
  const { desk } = await lecturer();
  await desk.add();
  const [{ work }] = desk.lesson.value.slides;
  desk.change(0, { work: { ...work, settings: { ...work.settings, maxDepth: 0 } } });
  expect((await studentOf(desk)).store.news.value.code).toBe('slideGrewOtherwise');
});

test('a damaged or newer lesson is refused, with the place', async () => {
  const { desk } = await lecturer();
  await desk.add();
  const altered = (alter) => {
    const file = JSON.parse(writeLesson(desk.lesson.value));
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
  const link = await lessonFragment(desk.lesson.value);
  expect(refusalOf(() => readLesson(link.slice(0, -20)))).toEqual(['linkCutShort']);
  expect(refusalOf(() => readSaved(link))).toEqual(['lessonIsNoTree']);
});
