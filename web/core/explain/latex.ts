export const tex = String.raw;

/** A longer sum shows its first terms and its last. */
export const MOST_TERMS = 12;
/** More equal terms than this are written as a multiple. */
const FEW_TERMS = 4;

const ESCAPES = new Map([
  ['\\', tex`\textbackslash{}`],
  ['^', tex`\textasciicircum{}`],
  ['~', tex`\textasciitilde{}`],
  ['<', tex`\textless{}`],
  // Doubled, these would join into a dash or a quotation mark.
  ['-', '-{}'],
  ["'", "'{}"],
  ['`', '`{}'],
]);

/** A user's name for something, as plain text inside a formula. */
export function plain(name: string): string {
  const escaped = name
    .normalize('NFC')
    .replace(/[\p{C}\p{Z}]+/gu, ' ')
    // KaTeX throws on a combining accent that it does not know.
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[\\^~<{}$&#_%]|([-'`])(?=\1)/g, (sign) => ESCAPES.get(sign) ?? `\\${sign}`);
  return tex`\text{${escaped}}`;
}

/** Left alone, the comma of 12,000 would be spaced, and 3e-9 set as a subtraction. */
export const numerals = (latex: string) =>
  latex.replace(/(?<=\d),(?=\d)/g, '{,}').replace(/(?<=\d)e[-+](?=\d)/g, tex`\text{$&}`);

export const fraction = (above: string, below: string) => tex`\frac{${above}}{${below}}`;

/** A product in braces is not broken across lines. */
export const product = (left: string, right: string) => tex`{${left} \times ${right}}`;

export function sum(terms: string[]): string {
  if (terms.length > FEW_TERMS && new Set(terms).size === 1) {
    return product(`${terms.length}`, terms[0]!);
  }
  const shown =
    terms.length > MOST_TERMS
      ? [...terms.slice(0, MOST_TERMS - 2), tex`\cdots`, terms.at(-1)]
      : terms;
  return shown.join(' + ');
}

/** `\left(` would forbid a line break at the plus signs inside. */
export const bracketed = (inside: string) => tex`\Bigl(${inside}\Bigr)`;
