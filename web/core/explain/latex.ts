// Only LaTeX that KaTeX, MathJax, GitHub and pandoc all read. `portable` removes the exceptions.

export const tex = String.raw;

/** Signs that no escape inside `\text` serves in all of them. */
const SIGNS = new Map([
  ['\\', tex`{\backslash}`],
  ['^', tex`{\wedge}`],
  ['~', tex`{\sim}`],
  ['`', '{‵}'],
  ...[...'{}$&#_%'].map((sign) => [sign, `\\${sign}`] as const),
]);

/** A user's name for something, as plain text inside a formula. */
export function plain(name: string): string {
  const pieces = name
    .normalize('NFC')
    .replace(/[\p{C}\p{Z}]+/gu, ' ')
    // KaTeX throws on a combining accent that it does not know.
    .replace(/[\u0300-\u036f]/g, '')
    // KaTeX knows many signs only outside text. Doubled, a hyphen or an apostrophe would join
    // into a dash or a quotation mark.
    .split(/([\\^`{}$&#_%*\p{Sm}\p{So}⟦⟧⦃⦄‼ℋℌℐℒℛℨℬℭℰℱℳ])|(?<=-)(?=-)|(?<=')(?=')/u);
  return pieces
    .map((piece, at) => {
      if (!piece) return '';
      return at % 2 === 0 ? tex`\text{${piece}}` : (SIGNS.get(piece) ?? `{${piece}}`);
    })
    .join('');
}

/** Left alone, the comma of 12,000 would be spaced, and 3e-9 set as a subtraction. */
export const numeral = (text: string) =>
  text.replaceAll(',', '{,}').replace(/e[-+]/, tex`\text{$&}`);

export const upright = (name: string) => tex`\mathrm{${name}}`;

export const fraction = (above: string, below: string) => tex`\frac{${above}}{${below}}`;

/** A product in braces is not broken across lines. */
export const product = (left: string, right: string) => tex`{${left} \times ${right}}`;

/** `\left(` would forbid a line break at the plus signs inside. */
export const bracketed = (inside: string, [open, close] = '()') =>
  tex`\Bigl${open}${inside}\Bigr${close}`;

/** Without the commands that only help a narrow panel, and that pandoc does not know. */
export const portable = (latex: string) =>
  latex
    .replaceAll(tex`\Bigl`, tex`\left`)
    .replaceAll(tex`\Bigr`, tex`\right`)
    .replaceAll(tex`\nolimits`, '');
