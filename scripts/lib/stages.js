// The stages of `npm test`. Each gives its counts, or throws if it could not run.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { compile } from './build.js';
import { filesIn, readJson, unlessUnchanged } from './files.js';
import { attempt, Failure, run, sideBySide } from './system.js';
import { environment, tool, wasmFeatureFlags } from './toolchain.js';

/** @typedef {{ passed: number, failed: number, skipped: number, output: string }} Outcome */

/**
 * Of a stage that counts as one test.
 * @param {string} complaints
 * @returns {Outcome}
 */
function verdict(complaints) {
  const failed = Number(complaints !== '');
  return { passed: 1 - failed, failed, skipped: 0, output: complaints };
}

/** @param {string[]} command */
const check = (command) => run(command).then(() => verdict(''));

/**
 * A runner that fails without blaming a test, as on a crash, still counts as a failure.
 * @param {{ ok: boolean, output: string }} result
 * @param {Omit<Outcome, 'output'>} counts
 * @returns {Outcome}
 */
function counted({ ok, output }, counts) {
  return { ...counts, failed: counts.failed || Number(!ok), output };
}

/**
 * Runs a test runner that writes a JSON report.
 * @param {string} report
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env]
 */
async function reported(report, command, env) {
  rmSync(report, { force: true });
  const result = await attempt(command, { env });
  if (!existsSync(report)) throw new Failure(result.output);
  return { result, json: readJson(report) };
}

async function vitest() {
  const report = 'build/reports/core.json';
  const reporters = ['--reporter=dot', '--reporter=json', `--outputFile.json=${report}`];
  const { result, json } = await reported(report, ['vitest', 'run', ...reporters]);
  const { numPassedTests: passed, numFailedTests: failed, numPendingTests: skipped } = json;
  return counted(result, { passed, failed, skipped });
}

async function playwright() {
  const report = 'build/reports/page.json';
  const { result, json } = await reported(report, ['playwright', 'test', '--reporter=list,json'], {
    PLAYWRIGHT_JSON_OUTPUT_FILE: report,
  });
  const { expected: passed, unexpected: failed, skipped } = json.stats;
  return counted(result, { passed, failed, skipped });
}

const engineTests = {
  native: ['build/native/tests/engine/engine_tests'],
  wasm: [process.execPath, 'build/wasm/tests/engine/engine_tests.cjs'],
};

/** @param {'wasm' | 'native'} platform */
export async function compileTests(platform) {
  const extras = await environment('extras');
  const definitions = [
    '-DMELONTREE_TESTS=ON',
    `-DCMAKE_PREFIX_PATH=${extras}`,
    ...(platform === 'wasm' ? [`-DCMAKE_FIND_ROOT_PATH=${extras}`] : ['-DMELONTREE_SANITIZE=ON']),
  ];
  await compile(platform, 'engine_tests', { definitions });
}

/**
 * What the native tests print. They are seeded, and the sanitizers make them seven times as slow as
 * in wasm, so a program that has passed is not run again.
 * @param {string} flag
 */
async function underSanitizers(flag) {
  const printed = `build/native/printed${flag}.txt`;
  await unlessUnchanged(`${printed}.stamp`, engineTests.native, async () =>
    writeFileSync(printed, await run([...engineTests.native, flag])),
  );
  return readFileSync(printed, 'utf8');
}

/** @param {{ ok: boolean, output: string }} result */
function doctest(result) {
  const summary = result.output.match(/test cases:.*?(\d+) passed \|\s*(\d+) failed/);
  if (!summary) throw new Failure(result.output);
  return counted(result, { passed: Number(summary[1]), failed: Number(summary[2]), skipped: 0 });
}

/** Both builds print a digest of each of the same random trees. */
async function sameTrees() {
  const native = (await underSanitizers('--digests')).split('\n');
  const wasm = (await run([...engineTests.wasm, '--digests'])).split('\n');
  // Each output ends in a line break, so even an empty one has a line.
  if (native.length < 2 || native.length !== wasm.length) {
    return verdict(`Digests: ${native.length - 1} native, ${wasm.length - 1} in wasm\n`);
  }
  const differing = native.filter((line, at) => line !== wasm[at]);
  return verdict(differing.map((line) => `In wasm this tree differs: ${line}\n`).join(''));
}

/** The engine must be valid with only those features of WebAssembly that the oldest browsers have. */
async function wasmFeatures() {
  return check([await tool('extras', 'wasm-opt'), ...wasmFeatureFlags, 'build/wasm/engine.wasm']);
}

const cppFiles = () => filesIn('engine', 'tests/engine').filter((path) => /\.[ch]pp$/.test(path));

/**
 * A source and the project's headers that it includes, however indirectly.
 * @param {string} source
 */
function withIncludes(source) {
  const files = new Set([source]);
  for (const file of files) {
    for (const [, name = ''] of readFileSync(file, 'utf8').matchAll(/^#include "(.+)"/gm)) {
      const header = [dirname(file), 'engine'].map((from) => resolve(from, name)).find(existsSync);
      if (header) files.add(header);
    }
  }
  return [...files];
}

async function clangTidy() {
  const tidy = await tool('lint', 'clang-tidy');
  /** @type {{ file: string }[]} */
  const commands = readJson('build/native/compile_commands.json');
  const sources = commands.map(({ file }) => relative('.', file));
  const complaints = await sideBySide(sources, (source) =>
    unlessUnchanged(`build/stamps/tidy/${source}`, ['.clang-tidy', ...withIncludes(source)], () =>
      run([tidy, '--quiet', '-p', 'build/native', source]),
    ).then(
      () => '',
      (error) => `${error.message}\n`,
    ),
  );
  return verdict(complaints.join(''));
}

/**
 * Longest first. `needs` names the builds of the engine's tests that must come before.
 * @type {Record<string, { needs?: ('wasm' | 'native')[], run: () => Promise<Outcome> }>}
 */
export const stages = {
  page: { run: playwright },
  core: { run: vitest },
  native: {
    needs: ['native'],
    run: async () => doctest({ ok: true, output: await underSanitizers('--no-colors') }),
  },
  wasm: {
    needs: ['wasm'],
    run: async () => doctest(await attempt([...engineTests.wasm, '--no-colors'])),
  },
  'same-trees': { needs: ['native', 'wasm'], run: sameTrees },
  'clang-tidy': { needs: ['native'], run: clangTidy },
  'clang-format': {
    run: async () =>
      check([await tool('lint', 'clang-format'), '--dry-run', '--Werror', ...cppFiles()]),
  },
  'wasm-features': { run: wasmFeatures },
  biome: { run: () => check(['biome', 'ci', '--error-on-warnings']) },
  types: { run: () => check(['tsc']) },
};
