import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkSettings } from '../../web/core/settings/check.ts';
import { formatHeldOut, parseHeldOut, parseRowList } from '../../web/core/settings/held-out.ts';
import { methodPatch, overruled } from '../../web/core/settings/method.ts';
import { resolveSettings } from '../../web/core/settings/presets.ts';
import { typedNumber } from '../../web/core/wording/typed-number.ts';

test.each([
  ['', null, null],
  ['20%', 0.2, null],
  ['２０％', 0.2, null],
  ['12,5 %', 0.125, null],
  ['0.3', 0.3, null],
  ['0,3', 0.3, null],
  ['.25', 0.25, null],
  ['20', 20, null],
  ['2,000', 2000, null],
  ['4,5,8', null, [4, 5, 8]],
  ['4、5，8', null, [4, 5, 8]],
  ['2 11 – 13', null, [2, 11, 12, 13]],
  ['7-7', null, [7]],
])('held-out rows typed as “%s”', (text, size, rows) => {
  expect(parseHeldOut(text)).toEqual({ size, rows });
});

test.each(['100%', '2.5', '-1', '15-11', '0-3', '1-99999999999', 'a fifth', '20%, 4', ','])(
  '“%s” is no way to hold rows out',
  (text) => expect(parseHeldOut(text)).toBeUndefined(),
);

test('held-out rows read back as they are shown', () => {
  const size = fc.oneof(
    fc.nat(),
    fc.integer({ min: 1, max: 9999 }).map((parts) => parts / 1e4),
  );
  const rows = fc.uniqueArray(fc.integer({ min: 1, max: 20 }), { minLength: 1 });
  const heldOut = fc.oneof(
    fc.record({ size, rows: fc.constant(null) }),
    fc.record({ size: fc.constant(null), rows }),
  );
  fc.assert(
    fc.property(heldOut, (held) => {
      expect(parseHeldOut(formatHeldOut(held))).toEqual(held);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a refused list of rows quotes what is wrong in it, as typed', () => {
  expect(() => checkSettings({ testRows: parseRowList('1-40, 15-11') })).toThrow('be “15-11”.');
});

test.each([
  ['textbook', []],
  ['weka', ['algorithm', 'prune', 'criterion']],
  ['sklearn', ['algorithm', 'prune', 'criterion']],
  ['rpart', ['algorithm', 'prune', 'criterion', 'maxDepth']],
])('the conventions of %s replace only what they decide, and name it', (like, replaced) => {
  const given = { algorithm: 'id3', maxDepth: 3, criterion: 'entropy', prune: 'pre', minGain: 0.1 };
  const patch = methodPatch(given, { like });
  expect(overruled(given, { like }, patch, false)).toEqual(replaced);
  const kept = Object.entries(given).filter(([name]) => !replaced.includes(name));
  expect(resolveSettings({ ...given, ...patch })).toEqual(
    resolveSettings({ like, ...Object.fromEntries(kept) }),
  );
});

test.each([
  ['0,3', false, 0.3],
  ['−1.5e3', false, -1500],
  ['１２。５', false, 12.5],
  ['1,500', true, 1500],
  ['1,500', false, Number.NaN],
  ['1,500.5', false, 1500.5],
  ['0,125', false, 0.125],
  ['20%', false, Number.NaN],
  ['0x10', false, Number.NaN],
])('“%s” in a number box (whole: %s) is %s', (text, whole, number) => {
  expect(typedNumber(text, whole)).toBe(number);
});
