import { expect, test } from 'vitest';
import { applies } from '../../web/core/settings/applies.ts';
import { checkSettings } from '../../web/core/settings/check.ts';
import { definitions } from '../../web/core/settings/definitions.ts';
import { resolveSettings } from '../../web/core/settings/presets.ts';

test.each(definitions.like.values)('the preset %s passes its own check', (like) => {
  const settings = resolveSettings({ like });
  expect(checkSettings(settings)).toEqual(settings);
});

test.each([
  [{ algorithm: 'c5' }, /Algorithm cannot be “c5”. Choose from: cart, id3, c45/],
  [{ maxDepth: 1.5 }, /whole number/],
  [{ minLeaf: Number.NaN }, /number of at least 0/],
  [{ confidence: null }, /Confidence cannot be/],
  [{ testRows: [0] }, /row numbers from 1/],
  [{ ignore: 'Name' }, /columns by name/],
  [{ constructor: 1 }, /no setting called “constructor”/],
])('%j is refused', (settings, message) => {
  expect(() => checkSettings(settings)).toThrow(message);
});

test('a setting applies only where it can make a difference', () => {
  const weka = resolveSettings({ like: 'weka' });
  expect(
    ['confidence', 'gainFilter', 'alpha', 'maxSurrogates'].filter((name) => applies(name, weka)),
  ).toEqual(['confidence', 'gainFilter']);
  expect(applies('branching', weka, { categories: false })).toBe(false);
});
