// The pinned tools come from conda-forge, one environment a purpose, each installed on first use.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { attempt, Failure, pathWith, programIn, root, run, say, which } from './system.js';

const environments = {
  emscripten: ['emscripten=4.0.9', 'cmake=4', 'ninja', 'python=3.13'],
  // Apart, because that Emscripten pins a binaryen too old to link at -O3.
  extras: ['binaryen=121', 'doctest=2.5'],
  lint: ['clang-tools=21', 'clang=21'],
  firefox: ['firefox'],
  programs: ['graphviz', 'sqlite', 'python=3', 'pandoc'],
  databases: ['python-duckdb=1.5', 'pandas', 'pytz', 'psycopg', 'pymysql'],
  mysql: ['mysql-server=9'],
  peers: ['scikit-learn=1.9', 'pandas', 'lightgbm'],
};

export const localToolchain = join(root, '.toolchain');

/**
 * @param {string} prefix
 * @param {string[]} specs
 */
function holds(prefix, specs) {
  const records = join(prefix, 'conda-meta');
  const installed = existsSync(records) ? readdirSync(records) : [];
  return specs.every((spec) => {
    const [name, version = '\\d+'] = spec.split('=');
    return installed.some((record) => new RegExp(`^${name}-${version}[.-]`).test(record));
  });
}

/**
 * @param {string} prefix
 * @param {string[]} specs
 */
async function create(prefix, specs) {
  const conda = which('micromamba', 'mamba', 'conda');
  const pixi = which('pixi');
  const installer = conda ? [conda] : pixi && [pixi, 'exec', 'micromamba'];
  if (!installer) {
    throw new Failure(
      `Install micromamba, pixi, mamba or conda, then run this again: it fetches ${specs[0]}.`,
    );
  }
  say(`Installing ${specs.join(', ')} into ${prefix} (once; it can take a few minutes)`);
  rmSync(prefix, { recursive: true, force: true });
  await run([...installer, 'create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', ...specs]);
}

/**
 * The folder of an environment, installed if need be.
 * @param {keyof typeof environments} name
 */
export async function environment(name) {
  const prefix = resolve(process.env.MELONTREE_TOOLCHAIN || localToolchain, name);
  if (!holds(prefix, environments[name])) await create(prefix, environments[name]);
  return prefix;
}

/**
 * Where an environment keeps its programs: the first on Unix, and the rest on Windows.
 * @param {keyof typeof environments} name
 */
export async function programFolders(name) {
  const prefix = await environment(name);
  return ['bin', '.', 'Library/bin', 'Scripts'].map((folder) => join(prefix, folder));
}

/**
 * @param {keyof typeof environments} name
 * @param {string} program
 */
export const tool = async (name, program) => programIn(await programFolders(name), program);

/** A conda environment's Emscripten is passed over: its binaryen is the one that fails. */
async function hasOwnEmscripten() {
  const emcc = which('emcc');
  if (!emcc || !which('cmake')) return false;
  if (['..', '../..'].some((up) => existsSync(join(dirname(emcc), up, 'conda-meta')))) return false;
  return /\) 4\.\d+\.\d+/.test((await attempt([emcc, '--version'])).output);
}

/**
 * `env` is for the wasm build alone: it puts another node, ld and clang on the path.
 * @returns {Promise<{ cmake: string, generator: string[], env: NodeJS.ProcessEnv }>}
 */
export async function buildTools() {
  if (await hasOwnEmscripten()) return { cmake: 'cmake', generator: [], env: {} };
  const folders = await programFolders('emscripten');
  return {
    cmake: programIn(folders, 'cmake'),
    generator: ['-G', 'Ninja', `-DCMAKE_MAKE_PROGRAM=${programIn(folders, 'ninja')}`],
    env: { PATH: pathWith(...folders), EM_BINARYEN_ROOT: await environment('extras') },
  };
}

/**
 * One of binaryen's programs, of which an Emscripten has its own.
 * @param {string} program
 */
export async function binaryenTool(program) {
  if (!(await hasOwnEmscripten())) return tool('extras', program);
  const { output } = await attempt(['em-config', 'BINARYEN_ROOT']);
  return programIn([join(output.trim(), 'bin')], program);
}

const wasmFeatures = [
  'simd',
  'exception-handling',
  'bulk-memory',
  'sign-ext',
  'mutable-globals',
  'nontrapping-float-to-int',
  'multivalue',
  'reference-types',
];

/** Holds binaryen to those features of WebAssembly that the oldest browsers have. */
export const wasmFeatureFlags = [
  '--mvp-features',
  ...wasmFeatures.map((feature) => `--enable-${feature}`),
];
