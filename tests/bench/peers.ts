import { execFileSync } from 'node:child_process';
import { BUDGET_MS, REPEATS } from './timing.ts';

const python = (mode: string) => [process.env.MELONTREE_PYTHON, 'tests/bench/time_fit.py', mode];

const commands = {
  'scikit-learn': python('sklearn'),
  'pandas + scikit-learn': python('pandas'),
  LightGBM: python('lightgbm'),
  rpart: ['Rscript', 'tests/bench/time-fit.R'],
  J48: [
    'java',
    '-XX:+UseSerialGC',
    '-Xmx6g',
    '-cp',
    process.env.MELONTREE_WEKA,
    'tests/bench/TimeFit.java',
  ],
};

export type Peer = keyof typeof commands;

/** `quality` is accuracy on the second table, or R² in regression. */
export function timePeer(
  peer: Peer,
  training: string,
  scoring: string,
): { ms: number; leaves: number; quality: number } {
  const [program, ...args] = commands[peer];
  const output = execFileSync(program, [...args, training, scoring, `${REPEATS}`, `${BUDGET_MS}`], {
    encoding: 'utf8',
    env: { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' },
  });
  const [ms, leaves, quality] = output.trim().split(' ').map(Number);
  return { ms, leaves, quality };
}
