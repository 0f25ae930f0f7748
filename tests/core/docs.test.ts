import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { allFormats } from '../../web/core/document/opened.ts';
import { samples } from '../../web/samples/index.ts';
import { lessons } from '../../web/samples/lessons/index.ts';
import { flagsOf } from '../support/command.ts';

const pages = ['.', 'docs']
  .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
  .filter((path) => path.endsWith('.md'));

const anchorsIn = (path) =>
  [...readFileSync(path, 'utf8').matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, '')
      .replaceAll(' ', '-'),
  );

test.each(pages)('the links in %s lead somewhere', (page) => {
  const links = [...readFileSync(page, 'utf8').matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)];
  const broken = links.filter(([, file, anchor]) => {
    const path = file ? join(dirname(page), file) : page;
    return !existsSync(path) || (anchor && !anchorsIn(path).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

const absentFrom = (page: string, names: string[]) => {
  const text = readFileSync(page, 'utf8');
  return names.filter((name) => !new RegExp(`(?<![\\w-])${name}(?![\\w-])`).test(text));
};

test.concurrent.each(['train', 'predict', 'score', 'export', 'exercises'])(
  'the manual has every flag of %s',
  async (command) => {
    const flags = await flagsOf(command);
    expect(flags).toContain('--out');
    expect(absentFrom('docs/command-line.md', flags)).toEqual([]);
  },
);

test('the manual has every format and lesson, and the notice every sample', () => {
  const formats = allFormats.map((format) => `\`${format}\``);
  const titles = lessons.map(({ title }) => title.en.split(':')[0]!);
  const ids = samples.map(({ id }) => id);
  expect(absentFrom('docs/command-line.md', formats)).toEqual([]);
  expect(absentFrom('docs/teaching.md', titles)).toEqual([]);
  expect(absentFrom('NOTICE.md', ids)).toEqual([]);
});
