import type { TextStyle } from './marks.ts';

export const FONT =
  '-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, "Noto Sans", "Liberation Sans", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif';

/** No text in the picture is smaller than `SMALL`. */
export const SMALL: TextStyle = { size: 12 };
export const STRONG: TextStyle = { size: 12, bold: true };
export const TITLE: TextStyle = { size: 14, bold: true };

export type TextWidth = (text: string, style: TextStyle) => number;

function widthInEms(character: string): number {
  if (character.codePointAt(0)! >= 0x2190) return 1;
  if (/[\s.,:;'|!ijlI]/.test(character)) return 0.32;
  if (/[mwMW@%]/.test(character)) return 0.95;
  return /[A-Z]/.test(character) ? 0.72 : 0.61;
}

/** For where there is no font to measure: on the generous side of the common ones. */
export const estimateWidth: TextWidth = (text, { size, bold }) =>
  Array.from(text).reduce((sum, character) => sum + widthInEms(character), 0) *
  size *
  (bold ? 1.08 : 1);

/** More than this never fits, and is not worth measuring. */
const MOST_CHARACTERS = 400;

const tidy = (text: string) =>
  text
    .slice(0, MOST_CHARACTERS)
    .replace(/[ \t-\r]+/g, ' ')
    .trim();

type Fits = (text: string) => boolean;

function longestStart(text: string, fits: Fits): string {
  let start = '';
  for (const character of text) {
    if (start && !fits(start + character)) break;
    start += character;
  }
  return start;
}

export function shorten(text: string, fits: Fits): string {
  const line = tidy(text);
  return fits(line) ? line : `${longestStart(line, (start) => fits(`${start}…`)).trimEnd()}…`;
}

/** Breaks after a space or an underscore, or before a bracket, where it can, and shortens the last line allowed. */
export function wrap(text: string, fits: Fits, mostLines: number): string[] {
  const lines: string[] = [];
  let rest = tidy(text);
  while (lines.length < mostLines - 1 && !fits(rest)) {
    const start = longestStart(rest, fits);
    const line = /^.+(?:(?<![+−])[ _]|(?=[（［【]))/.exec(start)?.[0] ?? start;
    lines.push(line.trimEnd());
    rest = rest.slice(line.length);
  }
  return [...lines, shorten(rest, fits)];
}
