// What the first release printed for the commands in its manual, and the flags that it had.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { open, train } from '../../web/core/index.ts';
import { sampleById } from '../../web/samples/index.ts';
import { flagsOf, melontree } from '../support/command.ts';

const { files, commands, flags } = JSON.parse(
  readFileSync(new URL('fixtures/v1/commands.json', import.meta.url), 'utf8'),
);
const titanic = await sampleById('titanic').text();
const tables = {
  'train.csv': titanic,
  'test.csv': titanic.split('\n').slice(0, 41).join('\n'),
  'points.csv': await sampleById('watermelon-3.0a').text(),
};

const folder = mkdtempSync(join(tmpdir(), 'melontree-'));
afterAll(() => rmSync(folder, { recursive: true }));
for (const [name, content] of Object.entries<string>({ ...files, ...tables }))
  writeFileSync(join(folder, name), content);
const inFolder = (word: string) => (/\.(csv|json)$/.test(word) ? join(folder, word) : word);

test('the manual’s commands print what they did', async () => {
  for (const { command, out } of commands)
    expect(await melontree(command.split(' ').map(inFolder)), command).toMatchObject({
      code: 0,
      out,
    });
});

test.concurrent.each(Object.keys(flags))('%s keeps its flags', async (command) => {
  expect(await flagsOf(command)).toEqual(expect.arrayContaining(flags[command].split(' ')));
});

test('the manual’s library example gives what it says', async () => {
  const tree = await train(Buffer.from(files['sail.csv']), { algorithm: 'c45', maxDepth: 3 });
  expect(tree.scores.train).toEqual({ rows: 5, correct: 5, accuracy: 1, baseline: 0.6 });
  const { content: link } = await tree.export('link', { base: 'https://example.org/melontree/' });
  const { values } = await (await open(link)).predict([{ sky: 'sun', wind: 7 }]);
  expect(values).toEqual(['yes']);
});
