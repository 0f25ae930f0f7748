// Any text as LaTeX that prints it.

const tex = String.raw;

const GREEK =
  'αalpha βbeta γgamma δdelta εvarepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu νnu ξxi πpi ρrho σsigma τtau υupsilon φvarphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΦPhi ΨPsi ΩOmega';
const SIGNS = '≤leq ≥geq ≠neq ≈approx ∈in ∞infty →rightarrow ←leftarrow ∑sum ∏prod √surd ∫int';

const COMMANDS = new Map([
  ...`${GREEK} ${SIGNS}`.split(' ').map((pair) => [pair[0]!, `$\\${pair.slice(1)}$`] as const),
  ...[...'{}$&#_%'].map((sign) => [sign, `\\${sign}`] as const),
  ['\\', tex`\textbackslash{}`],
  ['^', tex`\textasciicircum{}`],
  ['~', tex`\textasciitilde{}`],
  ['`', tex`\textasciigrave{}`],
  ["'", tex`\textquotesingle{}`],
  ['"', tex`\textquotedbl{}`],
  ['−', '$-$'],
  ['\u2003', tex`\quad{}`],
]);

/** What pdfLaTeX's usual fonts hold: the Latin letters of Europe, and common punctuation. */
const LATIN = /[ -~¡-¬®-ĥĨ-ķĹ-ľŁ-ňŊ-ťŨ-žȘ-ț–—‘’“”„…•‰€™‹›]/;
const CHINESE = /[\u3000-\u30ff\u4e00-\u9fff\uff01-\uff5e\uffe5]/;

/** Collects, on the way, what the document's fonts must provide. */
export class TexText {
  chinese = false;
  /** Characters that neither the usual fonts nor the Chinese ones have. */
  readonly foreign = new Set<string>();

  readonly print = (text: string): string =>
    Array.from(text.normalize(), (character) => {
      const command = COMMANDS.get(character);
      if (command) return command;
      if (/[\p{C}\p{Z}]/u.test(character)) return ' ';
      if (CHINESE.test(character)) this.chinese = true;
      else if (!LATIN.test(character)) this.foreign.add(character);
      return character;
    })
      .join('')
      // Doubled, these would join into a dash or a quotation mark.
      .replace(/([-,<>])(?=\1)/g, '$1{}');
}
