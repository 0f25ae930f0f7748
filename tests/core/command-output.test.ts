// These run the built command, in dist/, from a shell.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';

const TABLE = 'sky,sail\nsun,yes\nsun,yes\nrain,no\n';
let folder = '';

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'melontree-'));
  writeFileSync(join(folder, 't.csv'), TABLE);
});
afterEach(() => rmSync(folder, { recursive: true }));

const read = (name) => readFileSync(join(folder, name), 'utf8');

function shell(script) {
  const { status, stdout, stderr } = spawnSync(
    'sh',
    ['-c', `melontree() { "$NODE" "$COMMAND" "$@"; }\n${script}`],
    {
      cwd: folder,
      encoding: 'utf8',
      timeout: 60_000,
      env: { ...process.env, NODE: process.execPath, COMMAND: resolve('dist/node/cli.js') },
    },
  );
  expect(stderr).not.toMatch(/^\s+at /m);
  return { status, stdout, stderr };
}

describe.skipIf(process.platform === 'win32')('--out', () => {
  test.for([
    'melontree train t.csv --out ./t.csv',
    'ln -s t.csv other && melontree train t.csv --out other',
    'ln t.csv other && melontree train other --out t.csv',
    'melontree train - --out t.csv < t.csv',
    'melontree train t.csv --format json | melontree predict - t.csv --out t.csv',
  ])('refuses its table: %s', (script) => {
    const { status, stderr } = shell(script);
    expect({ status, table: read('t.csv') }).toEqual({ status: 1, table: TABLE });
    expect(stderr).toContain('is read by this command');
  });

  test('refuses its saved tree, and its plan', () => {
    const { stderr } = shell(`melontree train t.csv --format json --out t.json; echo {} > plan
      melontree export t.json --out t.json; melontree train t.csv --plan plan --out plan`);
    expect(stderr.match(/is read by this command/g)).toHaveLength(2);
    expect([JSON.parse(read('t.json')).nodes.length, read('plan')]).toEqual([3, '{}\n']);
  });

  test('leaves the old file whole, and nothing beside it, when the new one does not fit', () => {
    const { status, stderr } = shell(
      'echo old > old; ulimit -f 1; melontree train t.csv --format svg --out old',
    );
    expect({ status, old: read('old') }).toEqual({ status: 1, old: 'old\n' });
    expect(stderr).toContain('Cannot write old: file too large');
    expect(readdirSync(folder).sort()).toEqual(['old', 't.csv']);
  });

  test('keeps a file’s permissions, and writes through a link', () => {
    const { stdout } = shell(`echo old > old; chmod 600 old; ln -s old link; ln -s new ahead
      melontree train t.csv --out link; melontree train t.csv --out ahead; ls -l old link ahead`);
    expect(stdout).toMatch(/^l.*ahead.*\nl.*link.*\n-rw-------/);
    expect([read('old'), read('new')]).toEqual(Array(2).fill(expect.stringContaining('2 leaves')));
  });

  test('writes into a pipe, and into a stream that is open on a file', () => {
    shell(`mkfifo pipe; cat pipe > piped & melontree train t.csv --out pipe; wait
      { melontree train t.csv --out /dev/stdout; echo end; } >> log`);
    expect(read('piped')).toContain('2 leaves');
    expect(read('log')).toBe(`${read('piped')}end\n`);
  });

  test.skipIf(!existsSync('/dev/full'))('says so when standard output is full', () => {
    const { status, stderr } = shell('melontree train t.csv > /dev/full');
    expect(status).toBe(1);
    expect(stderr).toContain('Cannot write standard output: no space left');
  });
});
