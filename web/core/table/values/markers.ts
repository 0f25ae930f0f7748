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

const [always, dashes, doubtful] = [either(ALWAYS), either(DASHES), either(DOUBTFUL)];
const any = either(ALWAYS, DASHES, DOUBTFUL, AMONG_NUMBERS);

export const isMarkerAmongNumbers = (word: string) => any.test(word);
export const isDoubtfulMarker = (word: string) => doubtful.test(word) || dashes.test(word);

/** `elsewhere`: the markers that the same table's columns of numbers use. */
export function markersAmongCategories(
  { cells, declared }: NamedCells,
  elsewhere: Set<string>,
): string[] {
  const { words, numbers } = cells;
  // ARFF declares its values, and has a marker of its own.
  if (declared) return words.filter((word) => word === '?');
  const signs = words.some((word) => /^\++$/.test(word));
  const several = numbers !== undefined || words.filter(Boolean).length > 2;
  return words.filter(isMarkerAmongNumbers).filter((word) => {
    if (dashes.test(word)) return !signs && (several || elsewhere.has(word));
    return always.test(word) || (doubtful.test(word) && elsewhere.has(word));
  });
}
