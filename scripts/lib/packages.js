import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readJson } from './files.js';
import { Failure, say } from './system.js';

/** npm's own record of what it has installed. */
const INSTALLED = 'node_modules/.package-lock.json';

function upToDate() {
  if (!existsSync(INSTALLED)) return false;
  const installed = readJson(INSTALLED).packages;
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

export function installPackages() {
  if (upToDate()) return;
  say('Installing the npm packages');
  // No library is there yet to start it, and on Windows only a shell can start npm.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  const { status, stderr } = spawnSync(command, { shell: true, encoding: 'utf8' });
  if (status !== 0) throw new Failure(`${stderr}\nThis command failed: ${command}`.trim());
}
