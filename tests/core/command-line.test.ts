// These run the built command, in dist/.
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { melontree, serving } from '../support/command.ts';

const folder = mkdtempSync(join(tmpdir(), 'melontree-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const table = file(
  'sail.csv',
  'sky,"wind, knots",sail\nsun,5,yes\nsun,9,yes\nsun,30,no\nrain,6,no\nrain,8,no\n',
);
const fresh = file('fresh.csv', '"wind, knots",id,sky\n7,007,sun\n40,008,sun\n7,009,fog\n');
const json = async (...flags) =>
  JSON.parse((await melontree(['train', table, '--format', 'json', ...flags])).out);

describe.concurrent('melontree', () => {
  test('train writes the tree to standard output, and notices and times to standard error', async () => {
    const { code, out, err } = await melontree(
      ['train', '-', '--timing'],
      readFileSync(table, 'utf8'),
    );
    expect(code).toBe(0);
    expect(out).toMatch(/wind, knots ≤ 19\.5/);
    const lines = err.trim().split('\n');
    expect(lines[0]).toContain('sail');
    expect(JSON.parse(lines.at(-1))).toEqual({
      readMs: expect.any(Number),
      fitMs: expect.any(Number),
    });
  });

  test.each([
    [['yes=4'], [4, 1]],
    [
      ['yes=4', 'no=0.5'],
      [4, 0.5],
    ],
    [['balanced'], [5 / 4, 5 / 6]],
  ])('--class-weight %j gives each class its cost, and is saved', async (given, costs) => {
    const saved = await json(...given.flatMap((one) => ['--class-weight', one]));
    expect(saved.classCosts).toEqual(costs);
    expect(saved.settings.classWeight).toBeTruthy();
  });

  test.each([
    ['yes', 'Costs cannot be “yes”'],
    ['yes=-1', 'cannot cost “-1”'],
    ['yes=lots', 'cannot cost “lots”'],
    ['maybe=2', '“maybe” has a cost, but is no class'],
  ])('--class-weight %s is refused', async (given, said) => {
    const { code, err } = await melontree(['train', table, '--class-weight', given]);
    expect([code === 0, err]).toEqual([false, expect.stringContaining(said)]);
  });

  test.each([
    ['--target y --weight n --criterion error', '[60 rows; p: 40, q: 20; error 0.333]'],
    ['--class-counts n,m --prune penalty --penalty 99', 'with 1 leaf'],
    [
      '--target y --weight n --prune chi-square --significance 1e-9',
      'Δ = 30.000, no more than the 37.325',
    ],
    ['--target y --weight n --features size --ordered size=lo,mid,hi', 'size ∈ {mid, hi}'],
    ['--target y --weight n --features m --threshold-at round --one-se', 'm ≤ 10'],
  ])('%s', async (flags, said) => {
    const counted = 'size,y,n,m\nlo,p,20,1\nhi,p,5,2\nmid,q,12,12.5\nlo,q,8,13\nlo,p,15,14';
    const { out } = await melontree(['train', '-', ...flags.split(' ')], counted);
    expect(out).toContain(said);
  });

  test('a flag that can make no difference is reported', async () => {
    const { err } = await melontree(['train', table, '--confidence', '0.1', '--max-depth', '1']);
    expect(err).toContain('made no difference: --confidence.');
  });

  test('of two flags for one cost, the one that was used is named', async () => {
    const { out, err } = await melontree(['train', table, '--alpha', '0', '--cp', '2']);
    expect(err).toContain('--alpha was used, and --cp was not');
    expect(out).toContain('3 leaves');
  });

  test('predict keeps a signed label as it is, and guards a formula unless told not to', async () => {
    const signs = file('signs.csv', 'k,y\na,+ve\nb,- 50000.\nc,=A1\n');
    const tree = (await melontree(['train', signs, '--format', 'link'])).out.trim();
    const guarded = await melontree(['predict', tree, signs]);
    expect(guarded.out).toBe("y\n+ve\n- 50000.\n'=A1\n");
    expect(guarded.err).toContain('--verbatim');
    expect((await melontree(['predict', tree, signs, '--verbatim'])).out).toContain('\n=A1\n');
  });

  test('a dialect chooses SQL, and is reported beside another format', async () => {
    const flags = ['train', table, '--dialect', 'mysql', '--table', 'trips'];
    expect((await melontree(flags)).out).toContain('FROM `trips` AS t');
    expect((await melontree([...flags, '--format', 'dot'])).err).toContain('--dialect, --table.');
  });

  test('exercises fills a folder, but never over its own table', async () => {
    const out = join(folder, 'homework');
    const flags = ['--algorithm', 'id3', '--count', '1', '--out', out];
    expect((await melontree(['exercises', ...flags])).code).toBe(0);
    const first = join(out, '1.csv');
    const [, answer] = readFileSync(join(out, 'answers.csv'), 'utf8').split('\n');
    const { out: tree } = await melontree(['train', first, '--algorithm', 'id3']);
    const [, root, leaves] = answer.split(',');
    expect(tree).toMatch(new RegExp(`with ${leaves} leaves\\n\\n.*\\n├─ ${root} = `));
    const again = await melontree(['exercises', first, ...flags]);
    expect(again.err).toContain('is read by this command');
  });

  test('a flag beats its preset, and a comma may be part of a name', async () => {
    const { settings, work } = await json(
      '--with-data',
      '--like',
      'weka',
      '--min-leaf',
      '1',
      '--no-raising',
      '--features',
      'wind, knots,sky',
      '--test-rows',
      '2,5',
    );
    expect(settings).toMatchObject({
      algorithm: 'c45',
      minLeaf: 1,
      raising: 'off',
      testRows: [2, 5],
    });
    expect(work.settings.features).toEqual(['wind, knots', 'sky']);
  });

  test('a plan brings recipes and choices', async () => {
    const recipes = [{ kind: 'bin', name: 'gale', column: 'wind, knots', cuts: [20] }];
    const plan = file(
      'plan.json',
      JSON.stringify({ recipes, choices: [{ path: [], split: { feature: 'gale' } }] }),
    );
    expect((await json('--plan', plan)).nodes[0]).toMatchObject({ feature: 'gale', chosen: true });
  });

  test('predict takes a file or a link, and keeps the columns asked for', async () => {
    const saved = file(
      'tree.json',
      Buffer.from(`\ufeff${JSON.stringify(await json())}`, 'utf16le'),
    );
    const link = (
      await melontree(['export', saved, '--format', 'link', '--base', 'example.org/t/'])
    ).out;
    expect(link).toMatch(/^https:\/\/example\.org\/t\/#v1\.[\w-]+\n$/);
    for (const tree of [saved, link.trim()]) {
      const { out, err } = await melontree(['predict', tree, fresh, '--keep', 'id']);
      expect(out).toBe('id,sail\n007,yes\n008,no\n009,yes\n');
      expect(err).toContain('fog');
    }
  });

  test('a link with data exports what needs rows, in Chinese too', async () => {
    const solution = ['--format', 'solution', '--lang', 'zh'];
    const link = (await melontree(['train', table, '--format', 'link', '--with-data'])).out.trim();
    const { out } = await melontree(['export', link, ...solution]);
    expect(out).toContain('基尼');
    expect(out).toBe((await melontree(['train', table, ...solution])).out);
  });

  test.each([
    [/Cannot read absent.csv: no such file/, 'train', 'absent.csv'],
    [/Maximum depth cannot be “deep”/, 'train', table, '--max-depth', 'deep'],
    [/unknown option '--depth'/, 'train', table, '--depth', '2'],
    [/Cannot write/, 'train', table, '--out', folder],
    [/not a tree saved by Melontree/, 'export', table],
    [/cut short/, 'predict', 'https://example.org/#v1.6AOAgAEAAAAA', fresh],
  ])('bad input fails with %s and no stack trace', async (message, ...args) => {
    const { code, out, err } = await melontree(args);
    expect({ code, out }).toEqual({ code: 1, out: '' });
    expect(err).toMatch(message);
    expect(err).not.toMatch(/^\s+at /m);
  });

  test('with no command it serves the site, and no other file', async () => {
    const { address, stop } = await serving();
    // Unlike fetch, this sends the path as it is written.
    const status = async (path) =>
      (await once(get(address, { path }), 'response'))[0].resume().statusCode;
    try {
      expect(await (await fetch(`${address}?lang=en`)).text()).toContain('Content-Security-Policy');
      for (const path of ['/../node/cli.js', '/%2e%2e/melontree.html', '/assets', '/%']) {
        expect(await status(path)).toBe(404);
      }
    } finally {
      stop();
    }
  });
});
