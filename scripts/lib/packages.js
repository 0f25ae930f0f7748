import { existsSync } from 'node:fs';
import { readJson } from './files.js';
import { run, say } from './system.js';

/** npm's own record of what it has installed. */
const INSTALLED = 'node_modules/.package-lock.json';

function upToDate() {
  if (!existsSync(INSTALLED)) return false;
  const installed = readJson(INSTALLED).packages;
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

export async function installPackages() {
  if (upToDate()) return;
  say('Installing the npm packages');
  await run(['npm', 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
}
