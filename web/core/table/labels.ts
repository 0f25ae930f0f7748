// Which columns could be mere labels of rows. The engine then tests whether they are.
import { memo } from './memo.ts';
import { hasIdentifierName } from './roles.ts';
import type { Column } from './types.ts';
import { numbersOf } from './values/convert.ts';

const CODE_NAMES =
  /(^|[\W_])(code|zip|postcode|phone|account|ticket|serial|key|ref|nbr)(.?(no|number))?\W?$|.number$/i;
const LEAST_CODE = 100_000;

/** Codes are all of one length, and unlike amounts are seldom round. */
function lookLikeCodes(values: Float64Array): boolean {
  let [least, most, round, filled] = [Number.POSITIVE_INFINITY, 0, 0, 0];
  for (const value of values) {
    if (Number.isNaN(value)) continue;
    if (value < LEAST_CODE) return false;
    least = Math.min(least, value);
    most = Math.max(most, value);
    round += Number(value % 10 === 0);
    filled++;
  }
  return String(least).length === String(most).length && round < filled / 2;
}

/**
 * Why a column of numbers may hold labels: its name says so, or its digits suggest it. A measurement
 * that tells nothing alone may still help with others, so no other is suspected.
 */
export const numbersAsLabels = memo((column: Column): 'named' | 'shaped' | undefined => {
  const values = numbersOf(column);
  if (column.format.dateOrder || values.some((value) => Math.abs(value % 1) > 0)) return undefined;
  if (hasIdentifierName(column)) return 'named';
  return CODE_NAMES.test(column.name) || lookLikeCodes(values) ? 'shaped' : undefined;
});
