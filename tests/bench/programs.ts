// Every turn of every side, ours too, is a fresh process.
import { spawnSync } from 'node:child_process';
import { BUDGET_MS, REPEATS } from './timing.ts';

export const python = (script: string, ...args: string[]) => [
  process.env.MELONTREE_PYTHON,
  `tests/bench/${script}`,
  ...args,
];

/** The built command of the checkout in `folder`. */
export const melontree = (folder = '.') => [process.execPath, `${folder}/dist/node/cli.js`];

/** Runs a program to its end. `ms` is on the clock. */
export function execute([program, ...args]: string[]) {
  const start = performance.now();
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
    env: { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' },
  });
  if (status !== 0) throw error ?? new Error(`${program} ${args.join(' ')}\n${stderr}`);
  return { stdout, stderr, ms: performance.now() - start };
}

const timers = {
  Melontree: [process.execPath, 'build/bench/program/time-fit.js'],
  'scikit-learn': python('time_fit.py', 'sklearn'),
  LightGBM: python('time_fit.py', 'lightgbm'),
  rpart: ['Rscript', 'tests/bench/time-fit.R'],
  ranger: ['Rscript', 'tests/bench/time-forest.R'],
  J48: [
    'java',
    '-XX:+UseSerialGC',
    '-Xmx6g',
    '-cp',
    process.env.MELONTREE_WEKA,
    'tests/bench/TimeFit.java',
  ],
};

/** One process: it loads its libraries untimed, reads the table, and fits again and again. */
export interface Turn {
  /** On the clock, as a user waits for it. */
  firstMs: number;
  /** The least processor time of any fit. */
  repeatedMs: number;
  leaves: number;
  /** Accuracy on the second table, or R² in regression. */
  quality?: number;
}

/** A peer takes no settings but `trees`: its script has them. */
export function timeFit(
  program: keyof typeof timers,
  training: string,
  { scoring = '', settings = {} } = {},
): Turn {
  const args = [training, scoring, `${REPEATS}`, `${BUDGET_MS}`];
  if (program === 'Melontree') args.push(JSON.stringify(settings));
  else if (settings.trees) args.push(`${settings.trees}`);
  return JSON.parse(execute([...timers[program], ...args]).stdout);
}

/** What `melontree train --timing` says, and `ms` from its start to its end. */
export function timeCommand(path: string, folder = '.') {
  const { stderr, ms } = execute([...melontree(folder), 'train', path, '--target=y', '--timing']);
  return { ...JSON.parse(stderr.trim().split('\n').at(-1)), ms };
}
