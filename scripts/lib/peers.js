// The programs that the benchmark times and that the peer trees in the tests come from.
import { existsSync } from 'node:fs';
import { aptInstall } from './programs.js';
import { attempt, Failure, which } from './system.js';
import { tool } from './toolchain.js';

/** Leaves Python and Weka named by their variables, and Rscript on the path. */
export async function installPeers() {
  process.env.MELONTREE_PYTHON ||= await tool('peers', 'python');
  process.env.MELONTREE_WEKA ||= '/usr/share/java/weka.jar';
  const hasWeka = existsSync(process.env.MELONTREE_WEKA) && which('javac');
  const r = await attempt([
    'Rscript',
    '-e',
    'library(rpart); library(ranger); library(mlbench); library(jsonlite)',
  ]);
  const missing = [
    ...(hasWeka ? [] : ['weka', 'default-jdk-headless']),
    ...(r.ok ? [] : ['r-cran-rpart', 'r-cran-ranger', 'r-cran-mlbench', 'r-cran-jsonlite']),
  ];
  if (missing.length > 0 && !(await aptInstall(missing))) {
    throw new Failure(
      `Install ${missing.join(', ')} (Debian's names), then run this again. MELONTREE_WEKA names weka.jar.`,
    );
  }
}
