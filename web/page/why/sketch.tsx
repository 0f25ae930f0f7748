// A stand-in for KaTeX in the system's fonts. It knows only the LaTeX that core/explain writes.

import type { ComponentChild } from 'preact';

const SYMBOLS = new Map(
  Object.entries({
    '\\sum': <span class="sum">∑</span>,
    '\\log': '\u2009log',
    '\\times': '\u205f×\u205f',
    '\\rho': <i>ρ</i>,
    '\\alpha': <i>α</i>,
    '\\cdots': '⋯',
    '\\nolimits': '',
    '\\backslash': '\\',
    '\\wedge': '^',
    '\\sim': '~',
    '\\Delta': 'Δ',
    '\\Omega': 'Ω',
    '\\chi': <i>χ</i>,
    '\\ge': '\u2005≥\u2005',
    '\\max': 'max',
  }),
);
const OPERATORS = new Map(
  Object.entries({
    '=': '\u2005=\u2005',
    '+': '\u205f+ ',
    '-': '\u2009−\u2009',
    ',': ',\u2009',
    ' ': '',
  }),
);

/** Takes one symbol, group or command with its arguments from the end of `tokens`. */
function atom(tokens: string[], upright: boolean): ComponentChild {
  const token = tokens.pop() ?? '';
  const next = () => atom(tokens, upright);
  switch (token) {
    case '{': {
      const inside = [];
      while (tokens.length > 0 && tokens.at(-1) !== '}') inside.push(next());
      tokens.pop();
      return inside;
    }
    case '^':
      return <sup>{next()}</sup>;
    case '_':
      return <sub>{next()}</sub>;
    case '\\frac':
      return (
        <span class="fraction">
          <span>{next()}</span>
          <span>{next()}</span>
        </span>
      );
    case '\\text':
    case '\\mathrm':
      return atom(tokens, true);
    case '\\Bigl':
    case '\\Bigr':
      return <span class="bracket">{next()}</span>;
    case '\\sqrt':
      return ['√(', next(), ')'];
    case '\\tilde':
      return [next(), '\u0303'];
    case '\\bar':
    case '\\overline':
      return <span class="overline">{next()}</span>;
  }
  if (token.startsWith('\\')) return SYMBOLS.get(token) ?? token.slice(1);
  if (upright) return token;
  return OPERATORS.get(token) ?? (/[a-z]/i.test(token) ? <i>{token}</i> : token);
}

export function Sketch({ latex }: { latex: string }) {
  const tokens = `{${latex}}`.match(/\\[a-z]+|\\.|./gisu)!.reverse();
  return <span class="sketch">{atom(tokens, false)}</span>;
}
