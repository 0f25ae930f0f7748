// The browsers and other programs that the tests drive.
import { delimiter, join } from 'node:path';
import { attempt, run, say, which } from './system.js';
import { environment } from './toolchain.js';

export const chromiumArguments = ['--disable-gpu', '--disable-quic'];

/** Undefined leaves Playwright to use its own build. */
export function findChromium() {
  return which(
    process.env.MELONTREE_CHROMIUM,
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
 * Installs Debian packages where that needs no password, and says whether it did.
 * @param {string[]} packages
 */
export async function aptInstall(packages) {
  if (process.getuid?.() !== 0 || !which('apt-get')) return false;
  say(`Installing ${packages.join(', ')} with apt`);
  // One source that cannot be reached fails the update, yet the others may have all we need.
  await attempt(['apt-get', 'update']);
  await run(['apt-get', 'install', '-y', '--no-install-recommends', ...packages], {
    env: { DEBIAN_FRONTEND: 'noninteractive' },
  });
  return true;
}

async function hasChineseFont() {
  const { ok, output } = await attempt(['fc-list', ':lang=zh']);
  return ok && output !== '';
}

/** Leaves each program where the tests look for it: on the path, or named by its variable. */
export async function installTestPrograms() {
  const exportReaders = {
    graphviz: which('dot'),
    sqlite3: which('sqlite3'),
    python3: which('python3'),
  };
  const found = {
    ...exportReaders,
    'g++': which('c++'),
    chromium: findChromium(),
    'fonts-noto-cjk': await hasChineseFont(),
  };
  const missing = Object.entries(found).flatMap(([name, present]) => (present ? [] : name));
  if (missing.length > 0 && !(await aptInstall(missing))) {
    if (!found.chromium) await run(['playwright', 'install', 'chromium'], { show: true });
    if (missing.some((name) => name in exportReaders)) {
      process.env.PATH += delimiter + join(await environment('programs'), 'bin');
    }
  }
  process.env.MELONTREE_FIREFOX =
    findFirefox() ?? join(await environment('firefox'), 'bin/FirefoxApp/firefox');
}
