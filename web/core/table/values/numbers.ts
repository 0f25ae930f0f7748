import type { DecimalMark } from '../types.ts';

const CURRENCY = /^([-+]?)(?:US\$|R\$|\p{Sc})\s*|\s*(?:\p{Sc}|元)$/u;

/** Digits in threes, or in India's twos before a last three, then decimals and an exponent. */
function shape(group: string, mark: string): RegExp {
  const grouped = `[1-9]\\d{0,2}(?:(?:[${group} '’]\\d{3})+|(?:${group}\\d\\d)+${group}\\d{3})`;
  const digits = `(?:${grouped}|\\d+|(?=${mark}\\d))`;
  return new RegExp(`^([-+]?${digits})(?:${mark}(\\d*))?(?:e([-+]?\\d{1,3}))? ?(%?)$`, 'i');
}
const SHAPES = { '.': shape(',', '\\.'), ',': shape('\\.', ',') };

/** In plain digits, with a plain leading sign, and no currency or quotation marks. */
function undressed(text: string): string {
  // Superscripts and fractions would turn into digits too.
  const plain = /\p{No}/u.test(text) ? text : text.normalize('NFKC');
  return plain
    .replace(/^['‘“](.+?)['’”]?$/, '$1')
    .replace(/^[−–](.+)$|^\((.+)\)$|^(.+)-$/, '-$1$2$3')
    .replace(CURRENCY, '$1');
}

/** A number as people write it: `1,250.5`, `31%`, `¥ 12`, `(40)`, `−3`, `１２`. Otherwise NaN. */
export function parseNumber(text: string, decimal: DecimalMark): number {
  if (text.length > 64 || !/[\d０-９]/.test(text)) return Number.NaN;
  const parts = SHAPES[decimal].exec(text) ?? SHAPES[decimal].exec(undressed(text));
  if (!parts) return Number.NaN;
  const [, whole = '', decimals = '', exponent = '0', percent] = parts;
  // Moving the exponent, where dividing would add noise, makes 8.8% the same double as 0.088.
  const power = Number(exponent) - (percent ? 2 : 0);
  const value = Number(`${whole.replace(/[^-\d]/g, '')}.${decimals}0e${power}`);
  return Number.isFinite(value) ? value : Number.NaN;
}

export function isNumber(text: string): boolean {
  return !Number.isNaN(parseNumber(text, '.')) || !Number.isNaN(parseNumber(text, ','));
}

const BOUND =
  /^([<>≤≥≦≧＜＞]=?\s?|((less|more) than|under|over|below|above) |[大小]于)|\s?(\+|及?以[上下]|or (more|less))$/i;
export const withoutBound = (text: string) => text.replace(BOUND, '');
/** A number that is known only to be above or below one: `<1`, `>=20`, `65+`. */
export const isBound = (text: string) => BOUND.test(text) && isNumber(withoutBound(text));

/** Digits that are a code: they begin with a zero, or are too many for a double to tell apart. */
export function isCode(text: string): boolean {
  return /^0\d+$/.test(text) || (/^\d{16,}$/.test(text) && String(Number(text)) !== text);
}
