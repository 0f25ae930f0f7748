// What every script needs.
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// The scripts install their own packages, so these two are loaded only when first used.
const require = createRequire(import.meta.url);
/** @type {() => typeof import('cross-spawn')} */
const crossSpawn = () => require('cross-spawn');
/** @type {() => typeof import('which')} */
const nodeWhich = () => require('which');

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** A failure whose message says all that the user needs. */
export class Failure extends Error {}

/** @param {string} message */
export const say = (message) => console.error(`» ${message}`);

/**
 * Runs a script from the project's root, and ends it without a stack trace on a Failure.
 * @param {() => Promise<unknown>} script
 */
export async function main(script) {
  process.chdir(root);
  process.env.PATH = pathWith(join(root, 'node_modules/.bin'));
  try {
    await script();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

/** @param {...string} folders */
export const pathWith = (...folders) => [...folders, process.env.PATH].join(delimiter);

/**
 * The first of some programs, given by name or by path, that can be run.
 * @param {...(string | undefined)} names
 */
export const which = (...names) =>
  names.map((name) => name && nodeWhich().sync(name, { nothrow: true })).find(Boolean) ?? undefined;

/**
 * @param {string[]} folders
 * @param {string} name
 */
export const programIn = (folders, name) =>
  nodeWhich().sync(name, { path: folders.join(delimiter) });

/** @typedef {{ env?: NodeJS.ProcessEnv, show?: boolean }} RunOptions `show` leaves the output on the terminal. */

/**
 * @param {string[]} command
 * @param {RunOptions} options
 * @returns {Promise<{ ok: boolean, output: string }>}
 */
export function attempt([program = '', ...args], { env, show } = {}) {
  return new Promise((done) => {
    const stream = show ? 'inherit' : 'pipe';
    const child = crossSpawn()(program, args, {
      env: { ...process.env, ...env },
      stdio: ['ignore', stream, stream],
    });
    let output = '';
    for (const pipe of [child.stdout, child.stderr]) {
      pipe?.setEncoding('utf8').on('data', (text) => {
        output += text;
      });
    }
    child.on('error', (error) => done({ ok: false, output: error.message }));
    child.on('close', (code) => done({ ok: code === 0, output }));
  });
}

/**
 * Gives a command's output, or throws it.
 * @param {string[]} command
 * @param {RunOptions} [options]
 */
export async function run(command, options) {
  const { ok, output } = await attempt(command, options);
  if (!ok) throw new Failure(`${output}\nThis command failed: ${command.join(' ')}`.trim());
  return output;
}

/**
 * Starts on each item in turn as a core comes free.
 * @template Item, Result
 * @param {Item[]} items
 * @param {(item: Item) => Promise<Result>} work
 */
export async function sideBySide(items, work) {
  const queue = items.entries();
  /** @type {Result[]} */
  const results = [];
  const lane = async () => {
    for (const [index, item] of queue) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, lane));
  return results;
}
