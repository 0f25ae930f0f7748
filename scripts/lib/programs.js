// The browsers and other programs that the tests drive.
import { delimiter, join } from 'node:path';
import { attempt, programIn, run, say, which } from './system.js';
import { programFolders } from './toolchain.js';

export const chromiumArguments = ['--disable-gpu', '--disable-quic'];

/** It opens a page for a third of the work of the whole browser, which every test does. */
const HEADLESS_CHROMIUM = 'chromium-headless-shell';

/** Undefined leaves Playwright to use its own build. */
export function findChromium() {
  return which(
    process.env.MELONTREE_CHROMIUM,
    HEADLESS_CHROMIUM,
    'chromium',
    'chromium-browser',
    'google-chrome',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  );
}

export function findFirefox() {
  return which(
    process.env.MELONTREE_FIREFOX,
    'firefox',
    'firefox-esr',
    '/Applications/Firefox.app/Contents/MacOS/firefox',
  );
}

/**
 * Installs Debian packages where that needs no password, and says whether it could.
 * @param {string[]} packages
 */
export async function aptInstall(packages) {
  if (process.getuid?.() !== 0 || !which('apt-get')) return false;
  say(`Installing ${packages.join(', ')} with apt`);
  // One source that cannot be reached fails the update, yet the others may have all we need.
  await attempt(['apt-get', 'update']);
  const { ok, output } = await attempt(
    ['apt-get', 'install', '-y', '--no-install-recommends', ...packages],
    { env: { DEBIAN_FRONTEND: 'noninteractive' } },
  );
  if (!ok) console.error(output);
  return ok;
}

/** @param {string} pattern */
async function hasFont(pattern) {
  const { ok, output } = await attempt(['fc-list', pattern]);
  return ok && output !== '';
}

/** Leaves each program where the tests look for it: on the path, or named by its variable. */
export async function installTestPrograms() {
  const exportReaders = {
    graphviz: which('dot'),
    sqlite3: which('sqlite3'),
    python3: which('python3'),
    pandoc: which('pandoc'),
  };
  const found = {
    ...exportReaders,
    'g++': which('c++'),
    [HEADLESS_CHROMIUM]: which(process.env.MELONTREE_CHROMIUM, HEADLESS_CHROMIUM),
    'firefox-esr': findFirefox(),
    'webkit2gtk-driver': which('WebKitWebDriver'),
    xvfb: which('Xvfb'),
    'fonts-liberation': await hasFont('Liberation Sans'),
    'fonts-noto-cjk': await hasFont(':lang=zh'),
  };
  const missing = Object.entries(found).flatMap(([name, present]) => (present ? [] : name));
  if (missing.length > 0 && !(await aptInstall(missing))) {
    if (!findChromium()) await run(['playwright', 'install', 'chromium'], { show: true });
    if (missing.some((name) => name in exportReaders)) {
      process.env.PATH += ['', ...(await programFolders('programs'))].join(delimiter);
    }
  }
  process.env.MELONTREE_FIREFOX =
    findFirefox() ??
    programIn(
      (await programFolders('firefox')).map((folder) => join(folder, 'FirefoxApp')),
      'firefox',
    );
}
