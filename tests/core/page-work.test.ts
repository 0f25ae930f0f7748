// Nothing that a user made disappears without their say, or a message.
import { readFileSync } from 'node:fs';
import { afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { readAutosave } from '../../web/core/document/autosave.ts';
import { lessonFragment, readLesson, writeLesson } from '../../web/core/lesson/document.ts';
import { writeFragment } from '../../web/core/link/link.ts';
import { drawnPoints, drawnText } from '../../web/core/map/drawn.ts';
import { patternNames, patternOf, patternPoints } from '../../web/core/map/patterns.ts';
import { inItsEdition } from '../../web/core/table/resolved.ts';
import { looksLikeTable } from '../../web/page/data/open/incoming.ts';
import { createCourse } from '../../web/page/lessons/course.ts';
import { createDraft } from '../../web/page/lessons/draft.ts';
import { createLibrary } from '../../web/page/lessons/library.ts';
import { createDrawing } from '../../web/page/map/drawing.ts';
import { bulkIdOf, byTable, tableOf } from '../../web/page/storage/shelf.ts';
import { randomSource, seeds } from '../support/random.ts';
import { Browser, tableNamed } from '../support/tabs.ts';

const links = [];
const lessonLinks = [];

beforeAll(async () => {
  const { store } = await new Browser().open();
  for (const name of ['theirs1', 'theirs2', 'theirs3', 'theirs4']) {
    await store.openTable(tableNamed(name));
    links.push(`#${await writeFragment({ model: store.model.value, work: store.work.value })}`);
    for (const _ of seeds(2)) {
      await store.feature(createDraft).add();
      lessonLinks.push(await lessonFragment(store.feature(createDraft).lesson.value));
    }
  }
});

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
});
afterEach(() => {
  vi.useRealTimers();
});

/** Lets time pass until something ends: quickly, where storage hangs. */
async function until(browser, promise) {
  let done = false;
  const end = Promise.resolve(promise).finally(() => {
    done = true;
  });
  while (!done) {
    await new Promise((resolve) => setImmediate(resolve));
    vi.advanceTimersByTime(browser.storage === 'hanging' ? 500 : 0);
  }
  vi.advanceTimersByTime(1);
  return end;
}

async function act(tab, promise) {
  await until(tab.browser, promise);
  await until(tab.browser, Promise.all([...tab.browser.tabs].map((each) => each.settled())));
}

async function openTab(browser, options) {
  const tab = await until(browser, browser.open(options));
  await act(tab);
  return tab;
}

const describe = ({ source, edits, settings }) =>
  JSON.stringify([
    source.text ?? source.id ?? source.name,
    edits,
    settings.algorithm,
    settings.seed,
  ]);
const onScreen = (tab) => describe(tab.store.trained.value.work);
const read = (browser, entry) => readAutosave(entry, browser.bulks.get(bulkIdOf(entry)));
/** What the list of kept work offers. */
const listed = (browser) =>
  byTable([...browser.entries.values()])
    .flat()
    .map((entry) => describe(read(browser, entry).work));

/** With its fields in one order. */
const formOf = (lesson) => writeLesson(readLesson(writeLesson(lesson)));
const lessonsIn = ({ store }) =>
  store.feature(createLibrary).all.value.map(({ lesson }) => formOf(lesson));
const storedLessons = ({ preferences }) =>
  (preferences.get('lessons') ?? '')
    .split(' ')
    .flatMap((id) => preferences.get(`lesson.${id}`) || [])
    .map((text) => formOf(readLesson(text)));

const edit = ({ store }, text) => store.change({ edits: [{ row: 0, column: 'size', text }] });

test.each(seeds(16))('a walk over two tabs loses nothing (seed %i)', async (seed) => {
  const random = randomSource(seed);
  const browser = new Browser();
  const tabs = [await openTab(browser), await openTab(browser)];
  /** The last form of everything made, by its project; it is owed once storage has worked. */
  const made = new Map();
  /** For each tab and entry of its history, what it last showed and whether that was kept. */
  const shown = new Map(tabs.map((tab) => [tab, [{ work: onScreen(tab) }]]));
  const loads = new Map(tabs.map((tab) => [tab, {}]));
  /** Each lesson as it was last written without a warning, and what an unstored one was made from. */
  const [taught, madeFrom] = [new Set(), new Map()];
  let count = 0;

  const teach = async (tab, action) => {
    const [draft, library] = [createDraft, createLibrary].map((one) => tab.store.feature(one));
    for (const edit of [action, () => draft.rename(`lesson ${++count}`)]) {
      const before = formOf(draft.lesson.value);
      await act(tab, edit(draft));
      const [after, replaced] = [formOf(draft.lesson.value), madeFrom.get(before) ?? before];
      const [stored, undoneWhole] = [
        library.isStored(draft.id.value),
        !library.lessonOf(draft.id.value),
      ];
      if (stored || undoneWhole) taught.delete(replaced);
      else madeFrom.set(after, replaced);
      if (stored) taught.add(after);
    }
    expect(library.isStored(draft.id.value)).toBe(browser.longestPreference > 0);
  };
  const thaw = (tab) => Object.assign(tab, { frozen: false }).hear();

  const make = async (tab, action) => {
    await act(tab, action);
    made.set(tab.store.shownStep.value.project, { tab, work: onScreen(tab), kept: false });
  };
  /** An entry shows what it showed if the same page holds that still, or the shelf does. */
  const returnTo = async (tab, action) => {
    await act(tab, action);
    const was = shown.get(tab)[tab.at];
    const owed = was.project && made.get(was.project);
    const inMemory = was.load === loads.get(tab);
    if (tab.entry.link || (inMemory && !owed)) expect(onScreen(tab)).toBe(was.work);
    else if (owed && (inMemory || (owed.kept && browser.storage === 'working'))) {
      expect(onScreen(tab)).toBe(owed.work);
    }
  };
  const actions = {
    paste: (tab) => make(tab, tab.store.openTable(tableNamed(`mine${++count}`))),
    example: (tab) => act(tab, tab.store.openTable({ kind: 'sample', id: 'play-tennis' })),
    change: (tab) => make(tab, tab.store.setSettings({ seed: ++count + 1 })),
    edit: (tab) => onScreen(tab).includes('size') && make(tab, edit(tab, `${++count}`)),
    look: (tab) => act(tab, tab.store.setView({ tab: random.pick(['tree', 'rules']) })),
    draw(tab) {
      const points = patternPoints({ pattern: 'rings', noise: 0, seed: ++count }, 6);
      const source = { kind: 'text', name: 'Drawing', text: drawnText(points) };
      const drawing = drawnPoints(tab.store.work.value);
      return make(tab, drawing ? tab.store.change({ source }) : tab.store.openTable(source));
    },
    link: (tab) => act(tab, tab.follow(random.pick(links))),
    addSlide: (tab) => teach(tab, (draft) => draft.add()),
    revise: (tab) =>
      teach(tab, (draft) => random.pick([draft.undo, draft.redo, () => draft.remove(0)])()),
    otherLesson: (tab) =>
      act(tab, tab.store.feature(createDraft).pick(random.pick([undefined, 'play-tennis']))),
    async play(tab) {
      const draft = tab.store.feature(createDraft);
      const { slides } = draft.lesson.value;
      if (slides.length === 0) return;
      await act(tab, draft.play(slides.length - 1));
      expect(onScreen(tab)).toBe(describe(slides.at(-1).work));
    },
    async lessonLink(tab) {
      await act(tab, tab.follow(random.pick(lessonLinks)));
      await act(tab, tab.store.feature(createCourse).turnPage(random.between(0, 1)));
    },
    freeze: (tab) => (tab.frozen ? thaw(tab) : Object.assign(tab, { frozen: true })),
    back: (tab) => tab.at > 0 && returnTo(tab, tab.go(-1)),
    forward: (tab) => tab.at < tab.history.length - 1 && returnTo(tab, tab.go(1)),
    async reload(tab) {
      for (const [project, one] of made) if (one.tab === tab && !one.kept) made.delete(project);
      loads.set(tab, {});
      await returnTo(tab, tab.reload());
      expect(lessonsIn(tab)).toEqual(expect.arrayContaining([...taught]));
    },
    async clear(tab) {
      if (browser.storage !== 'working' || !random.chance(0.3)) return;
      tabs.forEach(thaw);
      tab.store.feature(createLibrary).clear();
      taught.clear();
      expect(storedLessons(browser)).toEqual([]);
      await act(
        tab,
        tab.autosave.forget(() => true),
      );
      made.clear();
      for (const each of tabs) await actions.look(each);
      expect([...browser.entries.values()].filter(({ ownRows }) => ownRows)).toEqual([]);
      for (const each of tabs) {
        const own = onScreen(each).includes('mine');
        if (own) expect(each.autosave.status.value).toBe('deleted');
      }
    },
    storage(tab) {
      browser.storage = random.pick([
        'working',
        'working',
        'working',
        'full',
        'forbidden',
        'hanging',
      ]);
      browser.longestPreference = ['working', 'hanging'].includes(browser.storage) ? Infinity : 0;
      return act(tab);
    },
  };

  for (let step = 0; step < 45; step++) {
    const tab = random.pick(tabs);
    await actions[random.pick(Object.keys(actions))](tab);
    const { project } = tab.store.shownStep.value;
    shown.get(tab)[tab.at] = { work: onScreen(tab), project, load: loads.get(tab) };
    const offered = listed(browser);
    for (const one of made.values()) {
      one.kept ||= browser.storage === 'working';
      if (one.kept) expect(offered).toContain(one.work);
      else expect(one.tab.autosave.status.value).toBe('failing');
    }
    expect(storedLessons(browser)).toEqual(expect.arrayContaining([...taught]));
    const used = new Set([...browser.entries.values()].map(bulkIdOf));
    expect(new Set(browser.bulks.keys())).toEqual(used);
  }
});

test('a second tab that only looks leaves the first one’s work alone, and the latest', async () => {
  const browser = new Browser();
  const first = await openTab(browser);
  await act(first, first.store.openTable(tableNamed('mine')));
  const second = await openTab(browser);
  await act(first, edit(first, '9'));
  const edited = onScreen(first);
  await act(second, second.store.setView({ tab: 'rules' }));
  await act(first, first.reload());
  expect([onScreen(first), first.store.view.value.tab]).toEqual([edited, undefined]);
  await act(second, second.store.setView({ tab: 'map' }));
  expect(onScreen(await openTab(browser))).toBe(edited);
  expect([listed(browser), browser.bulks.size]).toEqual([[edited], 1]);
});

test('a duplicated tab goes its own way', async () => {
  const browser = new Browser();
  const first = await openTab(browser);
  await act(first, first.store.openTable(tableNamed('mine')));
  const before = onScreen(first);
  const second = await openTab(browser, { place: first.entry.place });
  await act(second, edit(second, '9'));
  await act(first, first.reload());
  expect(onScreen(first)).toBe(before);
  expect(listed(browser)).toEqual([onScreen(second), before]);
});

test('no number of links and examples pushes out a table, and untouched examples do not pile up', async () => {
  const browser = new Browser();
  const tab = await openTab(browser);
  await act(tab, tab.store.openTable(tableNamed('mine')));
  const mine = onScreen(tab);
  for (const at of seeds(30)) {
    await act(tab, tab.follow(links[at % links.length]));
    await act(tab, tab.store.setSettings({ seed: at }));
    await act(tab, tab.store.openTable({ kind: 'sample', id: 'play-tennis' }));
  }
  expect(listed(browser)).toContain(mine);
  expect([...browser.entries.values()].filter(({ ownRows }) => !ownRows)).toHaveLength(20);
});

test('deleting one table leaves the others, and it can be kept again', async () => {
  const browser = new Browser();
  const tab = await openTab(browser);
  await act(tab, tab.store.openTable(tableNamed('one')));
  const one = onScreen(tab);
  await act(tab, tab.store.openTable(tableNamed('two')));
  const [[two]] = byTable(tab.autosave.kept.value);
  await act(
    tab,
    tab.autosave.forget((entry) => tableOf(entry) === tableOf(two)),
  );
  expect([listed(browser), tab.autosave.status.value]).toEqual([[one], 'deleted']);
  await act(tab, tab.autosave.keepAgain());
  expect([listed(browser), tab.autosave.status.value]).toEqual([[onScreen(tab), one], 'rowsKept']);
});

test('with rows not kept, no tab stores any, and Back still returns to them', async () => {
  const browser = new Browser();
  const [first, second] = [await openTab(browser), await openTab(browser)];
  await act(second, second.autosave.setKeepRows(false));
  await act(first, first.store.openTable(tableNamed('mine')));
  const mine = onScreen(first);
  await act(first, first.follow(links[0]));
  await act(first, first.go(-1));
  expect([onScreen(first), first.autosave.status.value]).toEqual([mine, 'rowsNotKept']);
  expect(browser.bulks.size).toBe(0);
});

test('a file is stored as bytes, and comes back', async () => {
  const browser = new Browser();
  const tab = await openTab(browser);
  const { text } = tableNamed('mine');
  await act(tab, tab.store.openTable({ kind: 'file', name: 'a.csv', blob: new Blob([text]) }));
  expect(Object.keys([...browser.bulks.values()][0])).not.toContain('blob');
  await act(tab, tab.reload());
  expect(await tab.store.work.value.source.blob.text()).toBe(text);
});

test('storage that hangs does not hold up the first tree, and costs no work', async () => {
  const browser = new Browser();
  const tab = await openTab(browser);
  await act(tab, tab.store.openTable(tableNamed('mine')));
  const mine = onScreen(tab);
  browser.storage = 'hanging';
  await until(browser, tab.reload());
  expect([tab.store.work.value.source.id, tab.store.news.value.code]).toEqual([
    'play-tennis',
    'storageSilent',
  ]);
  browser.storage = 'working';
  await act(tab, tab.reload());
  expect(onScreen(tab)).toBe(mine);
});

test('the first release’s autosaves open whole, and are left as they were', async () => {
  const saves = JSON.parse(
    readFileSync(new URL('fixtures/v1/autosave.json', import.meta.url), 'utf8'),
  );
  for (const { entry, bulk } of saves) {
    const browser = new Browser();
    browser.entries.set(entry.id, entry);
    browser.bulks.set(entry.id, bulk);
    const tab = await openTab(browser);
    const { work: saved, outline, view } = readAutosave(entry, bulk);
    const work = saved && inItsEdition(saved);
    expect([tab.store.trained.value.work, tab.store.trained.value.outline]).toEqual([
      work,
      outline,
    ]);
    expect(tab.store.view.value).toMatchObject(view);
    const { tree } = tab.store.model.value;
    await act(tab, tab.reload());
    expect(tab.store.model.value.tree).toEqual(tree);
    expect(browser.entries.get(entry.id)).toBe(entry);
  }
});

test('a cut link gives way to the latest work, but an embed shows only the refusal', async () => {
  const browser = new Browser();
  const link = links[0].slice(0, -9);
  const [page, embed] = [
    await openTab(browser, { link }),
    await openTab(browser, { link, embedded: true }),
  ];
  expect([page.store.ready.value, embed.store.ready.value]).toEqual([true, false]);
  expect(page.store.failure.value).toEqual(embed.store.failure.value);
  expect([page.entry.link, embed.store.failure.value]).toEqual([undefined, expect.anything()]);
});

test('a drawing’s pattern is known from its points, until one is moved', () => {
  const random = randomSource(1);
  for (const pattern of patternNames) {
    const options = { pattern, noise: random.between(0, 20) / 20, seed: random.between(1, 100) };
    const source = { kind: 'text', text: drawnText(patternPoints(options)) };
    const points = drawnPoints({ source, edits: [] });
    expect(patternOf(points)).toEqual(options);
    expect(patternOf(points.with(7, { ...points[7], x: 0 }), options)).toBeUndefined();
  }
});

test('after a reload, noise moves the same pattern', async () => {
  const tab = await openTab(new Browser());
  await act(tab, tab.store.feature(createDrawing).startDrawing());
  await act(tab, tab.store.feature(createDrawing).generate({ pattern: 'rings', seed: 7 }));
  await act(tab, tab.reload());
  await act(tab, tab.store.feature(createDrawing).generate({ noise: 0.1 }));
  const rings = patternPoints({ pattern: 'rings', noise: 0.1, seed: 7 });
  expect(tab.store.work.value.source.text).toBe(drawnText(rings));
});

test.each([
  ['Dear Ann, thanks\nSee you soon, Bob', false],
  ['It rained, so we left.\nThe bus, late, came.\nWe ran, and sat.\nGood, he said.', false],
  ['今天下雨，我们走了。\n车来晚了，大家很急。\n到家了，很累。', false],
  ['one\ntwo\nthree\nfour', false],
  ['a,b\n1,x\n2,y', true],
  ['A title\n色泽 好瓜\n青绿 是\n乌黑 否\n浅白 否', true],
  ['a\tb\r\n1\t?\r\n2\t?\r\n', true],
])('whether %j opens unasked when it is pasted', (text, table) => {
  expect(looksLikeTable(text)).toBe(table);
});

test('work that storage gives up late takes the example’s place', async () => {
  const browser = new Browser();
  const tab = await openTab(browser);
  await act(tab, tab.store.openTable(tableNamed('mine')));
  const mine = onScreen(tab);
  const { entries } = browser.shelf;
  const late = new Promise((resolve) => setTimeout(resolve, 5000));
  browser.shelf.entries = () => late.then(entries);
  const reloaded = tab.reload();
  await tab.store.worded;
  await vi.advanceTimersByTimeAsync(3000);
  await reloaded;
  expect(onScreen(tab)).toContain('play-tennis');
  await vi.advanceTimersByTimeAsync(2000);
  await vi.waitFor(() => expect(onScreen(tab)).toBe(mine));
  expect(tab.store.news.value).toBeUndefined();
});

test('two tabs that edit one lesson unawares both keep theirs', async () => {
  const browser = new Browser();
  const first = await openTab(browser);
  await act(first, first.store.feature(createDraft).add());
  const second = await openTab(browser);
  const drafts = [first, second].map(({ store }) => store.feature(createDraft));
  second.frozen = true;
  drafts[0].rename('first');
  drafts[1].rename('second');
  await act(first, first.reload());
  const titles = lessonsIn(first).map((text) => JSON.parse(text).title);
  expect(titles.sort()).toEqual(['first', 'second']);
});

test('others’ lessons never push out one’s own, and rows that are not to be kept leave with theirs', async () => {
  const browser = new Browser();
  const tab = await openTab(browser);
  await act(tab, tab.store.openTable(tableNamed('mine')));
  await act(tab, tab.store.feature(createDraft).add());
  const [mine] = lessonsIn(tab);
  for (const link of lessonLinks) await act(tab, tab.follow(link));
  expect(storedLessons(browser)).toHaveLength(6);
  expect(storedLessons(browser)).toContain(mine);
  await act(tab, tab.autosave.setKeepRows(false));
  expect([...browser.preferences.values()].join()).not.toMatch(/mine|theirs/);
  expect(lessonsIn(tab)).toContain(mine);
});
