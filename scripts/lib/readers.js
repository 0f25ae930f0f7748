// The programs that run our exports for real: databases, pandas and TeX.
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { aptInstall } from './programs.js';
import { attempt, Failure, which } from './system.js';
import { tool } from './toolchain.js';

/** Debian keeps PostgreSQL's programs off the path. */
const DEBIAN_POSTGRES = '/usr/lib/postgresql';

function findPostgres() {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const initdb = which(
    ...versions.map((each) => join(DEBIAN_POSTGRES, each, 'bin/initdb')),
    'initdb',
  );
  return initdb && dirname(realpathSync(initdb));
}

const findMariadb = () => which('mariadbd', '/usr/sbin/mariadbd');

/** Leaves each named by its variable, and xelatex on the path. */
export async function installExportReaders() {
  const tex = await attempt(['kpsewhich', 'ctex.sty', 'tikz.sty', 'standalone.cls', 'lmodern.sty']);
  const missing = [
    ...(findPostgres() ? [] : ['postgresql']),
    ...(findMariadb() ? [] : ['mariadb-server-core', 'mariadb-client-core']),
    ...(tex.ok && which('xelatex') ? [] : ['texlive-xetex', 'texlive-lang-chinese', 'lmodern']),
    ...(which('pdftotext') ? [] : ['poppler-utils']),
  ];
  if (missing.length > 0 && !(await aptInstall(missing))) {
    throw new Failure(`Install ${missing.join(', ')} (Debian's names), then run this again.`);
  }
  process.env.MELONTREE_POSTGRES = findPostgres();
  process.env.MELONTREE_MARIADB = findMariadb();
  process.env.MELONTREE_MYSQL = await tool('mysql', 'mysqld');
  process.env.MELONTREE_DATABASE_PYTHON = await tool('databases', 'python');
}
