import { which } from './system.js';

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
