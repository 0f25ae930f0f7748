// Which texts mean "missing". Among numbers nearly any of them does; among categories `None`, `NA`
// and `-` may well be values.

import type { NamedCells } from '../types.ts';

const either = (...patterns: string[]) => new RegExp(`^(${patterns.join('|')})$`, 'i');

const ALWAYS =
  '[?？]|nan|null|\\(null\\)|n/a|<na>|\\\\n|缺失|#(n/a|div/0!|value!|ref!|num!|null!|name\\?)';
const DASHES = '[-–—－]{1,3}';
const DOUBTFUL = 'na|nat|n\\.a\\.|\\.';
const AMONG_NUMBERS =
  'none|nil|missing|unknown|[-+]?(inf|infinity|∞)|[/*…]|\\.{2,3}|无|空|未知|暂无';

/** What forms and surveys write for a question that was not answered. They came with edition 2. */
const UNANSWERED =
  '[(（[<](跳过|空|空白|未填|blank|empty|skip(ped)?|missing|not set|no (answer|response))[)）\\]>]';
const NEW_AMONG_NUMBERS =
  '[(（[<][\\p{L} /]+[)）\\]>]|跳过|空白|未填写?|未答|未测|不详|不适用|skipped|no (answer|response|data)|not (applicable|available|answered)';
const unanswered = either(UNANSWERED);
const newAmongNumbers = new RegExp(`^(${NEW_AMONG_NUMBERS})$`, 'iu');

const [always, dashes, doubtful] = [either(ALWAYS), either(DASHES), either(DOUBTFUL)];
const any = either(ALWAYS, DASHES, DOUBTFUL, AMONG_NUMBERS);

export const isMarkerAmongNumbers = (word: string) => any.test(word);
export const isNewMarker = (word: string) => !any.test(word) && newAmongNumbers.test(word);
/** The test for a marker among numbers, in an edition. */
export const markerTest = (edition?: number) =>
  edition === 1
    ? isMarkerAmongNumbers
    : (word: string) => any.test(word) || newAmongNumbers.test(word);
export const isDoubtfulMarker = (word: string) => doubtful.test(word) || dashes.test(word);

/** `elsewhere`: the markers that the same table's columns of numbers use. */
export function markersAmongCategories(
  { cells, declared, literal }: NamedCells,
  elsewhere: Set<string>,
  edition?: number,
): string[] {
  const { words, numbers } = cells;
  // ARFF declares its values, and has a marker of its own.
  if (declared) return words.filter((word) => word === '?' && !literal);
  const signs = words.some((word) => /^\++$/.test(word));
  const several = numbers !== undefined || words.filter(Boolean).length > 2;
  return words.filter(markerTest(edition)).filter((word) => {
    if (dashes.test(word)) return !signs && (several || elsewhere.has(word));
    return (
      always.test(word) || unanswered.test(word) || (doubtful.test(word) && elsewhere.has(word))
    );
  });
}
