// Which texts mean "missing". Among numbers nearly any of them does; among categories `None`, `NA`
// and `-` may well be values.

const ALWAYS =
  /^(\?|？|nan|nat|null|\(null\)|n\/a|<na>|\\n|缺失|#(n\/a|div\/0!|value!|ref!|num!|null!|name\?))$/i;
const DASH = /^([-–—－]|--|---|——)$/;
const DOUBTFUL = /^(NA|n\.a\.|\.)$/;
const AMONG_NUMBERS =
  /^(na|none|nil|missing|unknown|[-+]?inf(inity)?|\/|\*|\.\.\.?|无|空|未知|暂无)$/i;

export function isMarkerAmongNumbers(word: string): boolean {
  return ALWAYS.test(word) || DASH.test(word) || DOUBTFUL.test(word) || AMONG_NUMBERS.test(word);
}

export function isDoubtfulMarker(word: string): boolean {
  return DOUBTFUL.test(word) || DASH.test(word);
}

/** `elsewhere`: the markers that the same table's columns of numbers use. */
export function markersAmongCategories(words: string[], elsewhere: Set<string>): string[] {
  const signs = words.includes('+');
  const values = words.filter((word) => word !== '').length;
  return words.filter((word) => {
    if (DASH.test(word)) return !signs && (values > 2 || elsewhere.has(word));
    return ALWAYS.test(word) || (DOUBTFUL.test(word) && elsewhere.has(word));
  });
}
