// What a row is, judged by the rows beneath it.
import { parseDate } from '../values/dates.ts';
import { isMarkerAmongNumbers } from '../values/markers.ts';
import { isNumber } from '../values/numbers.ts';
import type { Row } from './split.ts';

const NUMBERS_TO_TELL = 20;

export const filled = ({ fields }: Row) => fields.filter(Boolean).length;
const PLAIN_NUMBER = /^-?\d{1,15}(\.\d{1,20})?$/;
export const isPlainNumber = (text: string) => PLAIN_NUMBER.test(text);
export const isQuantity = (text: string) =>
  isPlainNumber(text) || isNumber(text) || !Number.isNaN(parseDate(text, 'day-first'));

/** What each cell of `row` suggests, given the cells beneath it. */
export function evidence(row: Row, body: Row[]) {
  const votes = { overNumbers: 0, unlikeBelow: 0, likeBelow: 0 };
  // Files joined end to end repeat their header, which is no sign that it is data.
  const others = body.filter(({ fields }) => fields.some((text, at) => text !== row.fields[at]));
  row.fields.forEach((text, at) => {
    if (!text || isMarkerAmongNumbers(text)) return;
    // Most columns of most tables are settled by this alone.
    const first = others.slice(0, NUMBERS_TO_TELL);
    if (first.length > 0 && first.every(({ fields }) => isPlainNumber(fields[at] ?? ''))) {
      votes[isQuantity(text) ? 'likeBelow' : 'overNumbers']++;
      return;
    }
    const column = others.map(({ fields }) => fields[at] ?? '');
    const markers = new Set([...new Set(column)].filter(isMarkerAmongNumbers));
    const below = column.filter((cell) => cell && !markers.has(cell));
    if (below.length === 0) return;
    if (below.slice(0, NUMBERS_TO_TELL).every(isQuantity)) {
      votes[isQuantity(text) ? 'likeBelow' : 'overNumbers']++;
    } else if (below.includes(text)) votes.likeBelow++;
    else if (new Set(below).size <= below.length / 2) votes.unlikeBelow++;
  });
  return votes;
}
