/** DuckDB reads a number without an exponent as a decimal, and rounds a long one twice. */
const SAFE_DIGITS = 15;

export function standardNumber(value: number): string {
  const text = String(value);
  return text.length > SAFE_DIGITS && !text.includes('e') ? `${text}e0` : text;
}

/** Between two marks. The closing one is doubled where the text holds it. */
export const quoted = (text: string, open = '"', close = open) =>
  open + text.replaceAll(close, close + close) + close;

export const standardText = (text: string) => quoted(text, "'");

const hex = (code: number, digits: number) => code.toString(16).padStart(digits, '0');

/** As BigQuery and Spark have it. Spark would substitute a variable after a dollar sign. */
export const backslashed = (text: string, mark = "'") =>
  mark +
  text.replace(/['`\\\p{Cc}]|\$(?=\{)/gu, (character) =>
    /['`\\]/.test(character) ? `\\${character}` : `\\u${hex(character.charCodeAt(0), 4)}`,
  ) +
  mark;

/** What a backslash means to MySQL depends on the session's mode, so such a text goes as bytes. */
export function mysqlText(text: string): string {
  if (!text.includes('\\')) return standardText(text);
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => hex(byte, 2));
  return `_utf8mb4 X'${bytes.join('')}'`;
}
