import { expect, test } from 'vitest';
import { en } from '../../web/core/text/en/index.ts';
import { languages } from '../../web/core/text/index.ts';
import { notice, say, sayWithoutFlags } from '../../web/core/text/notice.ts';

test('no two files of texts give a notice the same code', () => {
  const files = Object.values(import.meta.glob('../../web/core/text/en/*.ts', { eager: true }));
  const codes = files.flatMap(({ notices = {} }) => Object.keys(notices));
  expect(codes.sort()).toEqual(Object.keys(en.notices).sort());
});

test("each of the engine's refusals has its words", () => {
  const sources = import.meta.glob('../../engine/**/*.cpp', { eager: true, query: '?raw' });
  const codes = Object.values(sources)
    .flatMap((source) => source.default.match(/Refusal\([^;]*/g) ?? [])
    .flatMap((call) => call.match(/(?<=")\w+(?=")/g) ?? []);
  expect(codes).toContain('tooMuchWork');
  expect(codes.filter((code) => !(code in en.notices))).toEqual([]);
});

const sourcesOf = (files) =>
  Object.values(files)
    .map((file) => file.default)
    .join();

test('no notice that the page can show gives a flag', () => {
  const command = sourcesOf(
    import.meta.glob('../../web/cli/**/*.ts', { eager: true, query: '?raw' }),
  );
  const rest = sourcesOf(
    import.meta.glob(['../../web/{core,page}/**/*.ts*', '!**/text/**'], {
      eager: true,
      query: '?raw',
    }),
  );
  const commandOnly = (code) => command.includes(`'${code}'`) && !rest.includes(`'${code}'`);
  // Stands for any argument: a list, a record, a number, or the name of a setting.
  const anything = ['target'];
  for (const texts of Object.values(languages)) {
    const said = Object.keys(texts.notices)
      .filter((code) => !commandOnly(code))
      .map((code) => {
        try {
          return sayWithoutFlags({ code, args: Array(6).fill(anything) }, texts);
        } catch {
          return String(texts.notices[code]);
        }
      });
    expect(said.filter((sentence) => /--[a-z]/.test(sentence))).toEqual([]);
  }
});

test('the command line keeps its flags, and the page a column named like one', () => {
  const reason = notice('cannotPrefer', 'size (--max)');
  expect(say(reason)).toContain('in ties (--prefer).');
  expect(sayWithoutFlags(reason, en)).toBe('There is no column “size (--max)” to prefer in ties.');
});
