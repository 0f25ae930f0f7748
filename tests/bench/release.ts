// This checkout against an earlier release, which is built once from the history.
import { execSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { firstTree, onPage } from './browser.ts';
import { timeCommand } from './programs.ts';
import { against, ms } from './report.ts';
import { generated, mlbench, workbook } from './tables.ts';
import { inTurns, timed } from './timing.ts';

const RELEASE = 'deced3e';
const FOLDER = `build/bench/${RELEASE}`;

function released() {
  if (['site/index.html', 'node/cli.js'].every((file) => existsSync(`${FOLDER}/dist/${file}`)))
    return FOLDER;
  console.error(`» Building release ${RELEASE} in ${FOLDER} (once; it takes a few minutes)`);
  rmSync(FOLDER, { recursive: true, force: true });
  execSync(`git clone --quiet --no-checkout . ${FOLDER}`);
  execSync(`git checkout --quiet ${RELEASE} && npm run build`, {
    cwd: FOLDER,
    env: { MELONTREE_TOOLCHAIN: resolve('.toolchain'), ...process.env },
  });
  return FOLDER;
}

/** `turn` gives the milliseconds that the checkout in a folder takes over the table. */
const race =
  (goals: number[], table: (scale: number) => string, turn) =>
  async ({ scale, alone }) => {
    const path = table(scale);
    const folders = alone ? ['.'] : ['.', released()];
    const [now, then] = await inTurns(
      ...folders.map((folder) => async () => ({ ms: await turn(path, folder) })),
    );
    const compared = alone ? [] : [ms(then.ms), ...against(then.ms / now.ms, goals)];
    return [`${now.turns}`, ms(now.ms), ...compared];
  };

const table = (kind, rows: number) => (scale: number) => generated(kind, Math.round(rows * scale));
const firstFit = (path: string, folder: string) => timeCommand(path, folder).fitMs;

async function dropToTree(path: string, folder: string) {
  for await (const page of onPage(folder)) return (await timed(() => firstTree(page, path))).ms;
}

export const release = {
  title: `Against release ${RELEASE}: on the clock, each turn in a fresh process or browser`,
  columns: ['Turns', 'Now', 'The release', 'Ratio', 'At least / aim'],
  rows: {
    'drop-to-tree': race([2, 3], table('numeric', 1_000_000), dropToTree),
    workbook: race(
      [2],
      (scale) => workbook(Math.round(200_000 * scale)),
      (path, folder) => timeCommand(path, folder).readMs,
    ),
    'release-numeric': race([1], table('numeric', 100_000), firstFit),
    'release-regression': race([1], table('regression', 100_000), firstFit),
    'release-letters': race([1], () => mlbench('LetterRecognition', 'lettr'), firstFit),
  },
};
