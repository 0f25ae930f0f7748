import { expect, test } from 'vitest';
import { en } from '../../web/core/text/en/index.ts';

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
