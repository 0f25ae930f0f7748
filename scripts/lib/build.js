import { existsSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { filesIn, readJson, unlessUnchanged } from './files.js';
import { installPackages } from './packages.js';
import { run, say, sideBySide } from './system.js';
import { buildTools } from './toolchain.js';

/**
 * Configures build/wasm or build/native, and builds a target.
 * @param {'wasm' | 'native'} platform
 * @param {string} target
 * @param {{ definitions?: string[], show?: boolean }} options
 */
export async function compile(platform, target, { definitions = [], show } = {}) {
  const tools = await buildTools();
  const folder = join('build', platform);
  const [wrapper, env] = platform === 'wasm' ? [['emcmake'], tools.env] : [[], {}];
  const configure = [...wrapper, tools.cmake, '-S', '.', '-B', folder, ...tools.generator];
  await run([...configure, ...definitions], { env });
  const jobs = String(availableParallelism());
  await run([tools.cmake, '--build', folder, '--target', target, '-j', jobs], { env, show });
}

async function bundle() {
  say('Bundling the site, the one-file page, the command and the library');
  const commands = [
    ['vite', 'build'],
    ['vite', 'build', '--mode', 'single'],
    ['vite', 'build', '--mode', 'node'],
    ['vite', 'build', '--mode', 'browser'],
    ['tsc', '-p', 'tsconfig.library.json'],
  ];
  await sideBySide(commands, run);
}

/** Brings dist/ up to date, installing whatever that takes. */
export async function build() {
  installPackages();
  await buildTools();
  const first = !existsSync('build/wasm/engine.wasm');
  if (first) {
    say('Compiling the engine to WebAssembly');
    say('A new Emscripten builds its C++ library at the first link: a few silent minutes, once');
  }
  await compile('wasm', 'engine', { show: first });
  const engine = ['js', 'wasm', 'd.ts'].map((suffix) => `build/wasm/engine.${suffix}`);
  const settings = ['package.json', 'package-lock.json', 'vite.config.js'];
  const stamp = 'build/stamps/bundle';
  if (!existsSync(command())) rmSync(stamp, { force: true });
  await unlessUnchanged(stamp, [...filesIn('web'), ...engine, ...settings], bundle);
}

/** The built `melontree` command. */
export const command = () => String(readJson('package.json').bin.melontree);
