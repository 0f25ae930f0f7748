// The built site in Chromium, with the million-row file. These are times on the clock.
import { chromium, type Locator, type Page } from '@playwright/test';
import { preview } from 'vite';
import { chromiumArguments, findChromium } from '../../scripts/lib/programs.js';
import { treeItems } from '../support/page.ts';
import { results, treeMenu } from '../support/tree-view.ts';
import { count, ms } from './report.ts';
import { generated } from './tables.ts';

const GESTURE_FRAMES = 120;

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const shows = (page: Page, text: RegExp) => results(page).filter({ hasText: text }).waitFor();
const settled = (page: Page) => page.locator('[data-busy=false]').waitFor({ state: 'attached' });

async function startLoading(page: Page, path: string) {
  await button(page, 'Use my data').click();
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(path);
  await button(page, 'Use this table').click();
}

export async function firstTree(page: Page, path: string) {
  await startLoading(page, path);
  await shows(page, /Test accuracy/);
  await settled(page);
}

async function openTab(page: Page, name: string, content: Locator) {
  await page.getByRole('tab', { name, exact: true }).click();
  await content.waitFor();
}

async function clear(page: Page, setting: string) {
  await page.getByLabel(setting).fill('');
  await page.keyboard.press('Enter');
}

/** Runs in the page: one step of a drag or of the wheel in each frame. Gives the times between them. */
async function gesture(tree: Element, { kind, frames }) {
  const { x, y, width, height } = tree.getBoundingClientRect();
  const at = (shift: number) => ({
    clientX: x + width / 2 + shift,
    clientY: y + height / 2,
    bubbles: true,
    cancelable: true,
    view: window,
  });
  const gaps = [];
  if (kind === 'pan') tree.dispatchEvent(new MouseEvent('mousedown', at(0)));
  let last = await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < frames; frame++) {
    const turn = (2 * Math.PI * frame) / frames;
    tree.dispatchEvent(
      kind === 'pan'
        ? new MouseEvent('mousemove', at(1500 * Math.sin(turn)))
        : new WheelEvent('wheel', { ...at(0), deltaY: 4 * Math.sin(turn), ctrlKey: true }),
    );
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  if (kind === 'pan') tree.dispatchEvent(new MouseEvent('mouseup', at(0)));
  return gaps;
}

async function frameTimes(page: Page, kind: 'pan' | 'zoom') {
  const gaps = await page.getByRole('tree').evaluate(gesture, { kind, frames: GESTURE_FRAMES });
  const perSecond = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  const slow = gaps.sort((a, b) => a - b)[Math.floor(0.95 * gaps.length)];
  return `${count(perSecond)} frames a second, 95% within ${ms(slow)}; ${await treeItems(page).count()} cards`;
}

/** In order, on one page. Each may give a remark. */
const steps = {
  async 'start loading, then cancel'(page, path) {
    await startLoading(page, path);
    await page.locator('progress[value]').last().waitFor();
    await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
    await button(page, 'Use this table').waitFor();
    await page.keyboard.press('Escape');
    await settled(page);
    await treeItems(page).first().filter({ hasText: 'Outlook' }).waitFor();
  },
  'load, to the first tree': firstTree,
  async 'grow in full'(page) {
    await clear(page, 'Test rows');
    await clear(page, 'Maximum leaves');
    await shows(page, /Training accuracy 100%/);
    await settled(page);
    const [leaves] = (await results(page).innerText()).replaceAll(',', '').match(/\d+/);
    return `${count(2 * Number(leaves) - 1)} nodes`;
  },
  async 'select, and explain'(page) {
    const best = page
      .getByRole('region', { name: 'Candidates' })
      .getByText(/^x\d+ ≤/)
      .first();
    const atRoot = await best.innerText();
    await treeItems(page).nth(1).click();
    await page.getByRole('treeitem', { selected: true, level: 2 }).waitFor();
    await best.filter({ hasNotText: atRoot }).waitFor();
  },
  async 'fold and unfold'(page) {
    for (const expanded of [false, true]) {
      await page.keyboard.press('Enter');
      await page.getByRole('treeitem', { selected: true, expanded }).waitFor();
    }
  },
  async 'focus, and leave'(page) {
    const trail = page.getByRole('navigation', { name: 'Way to the subtree in focus' });
    await page.keyboard.press('f');
    await trail.getByRole('button', { name: 'All rows' }).click();
    await trail.waitFor({ state: 'hidden' });
  },
  'unfold all': (page) => treeMenu(page, 'Unfold all'),
  pan: (page) => frameTimes(page, 'pan'),
  zoom: (page) => frameTimes(page, 'zoom'),
  'jump by the minimap': (page) => page.getByRole('img', { name: 'Minimap' }).click(),
  'open the rules': (page) => openTab(page, 'Rules', page.getByRole('table', { name: 'Rules' })),
  'open the data': (page) => openTab(page, 'Data', page.getByRole('gridcell').first()),
  'open the assessment': (page) =>
    openTab(page, 'Accuracy', page.getByRole('slider', { name: 'Size of the tree' })),
};

function watchLongTasks() {
  window.longTasks = [];
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) window.longTasks.push(duration);
  }).observe({ type: 'longtask' });
}

/** After two more frames, so that the step's own drawing counts. */
async function takeLongestTask() {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return Math.max(0, ...window.longTasks.splice(0));
}

/** Yields once: the first view of the site built in `folder`, in a new browser. */
export async function* onPage(folder: string) {
  const server = await preview({
    configFile: false,
    logLevel: 'warn',
    build: { outDir: `${folder}/dist/site` },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const chrome = await chromium.launch({ executablePath: findChromium(), args: chromiumArguments });
  try {
    const page = await chrome.newPage({ viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(120_000);
    await page.goto(`${server.resolvedUrls.local[0]}?lang=en`);
    await treeItems(page).first().waitFor();
    yield page;
  } finally {
    await chrome.close();
    await server.close();
  }
}

async function* explore({ scale }) {
  const path = generated('numeric', Math.round(1_000_000 * scale));
  for await (const page of onPage('.')) {
    await page.evaluate(watchLongTasks);
    for (const [name, step] of Object.entries(steps)) {
      const start = performance.now();
      const remark = await step(page, path);
      const longest = await page.evaluate(takeLongestTask);
      yield [
        name,
        ms(performance.now() - start),
        longest ? ms(longest) : 'under 50 ms',
        remark ?? '',
      ];
    }
  }
}

export const browser = {
  title: 'In Chromium, without a GPU (aims: no task over 100 ms, 60 frames a second)',
  columns: ['Step', 'Took', 'Longest main-thread task', 'Remark'],
  rows: { chromium: explore },
};
