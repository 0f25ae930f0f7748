import { execFileSync } from 'node:child_process';
import { strFromU8, unzipSync } from 'fflate';
import katex from 'katex';
import { describe, expect, test } from 'vitest';
import { Formatter } from '../../web/core/explain/formatter.ts';
import { plain } from '../../web/core/explain/latex.ts';
import { toMarkdown } from '../../web/core/explain/markdown.ts';
import { solve } from '../../web/core/explain/solution.ts';
import { languages } from '../../web/core/text/index.ts';
import { csv } from '../support/exports.ts';
import { sample, train } from '../support/train.ts';

const NAMES = [
  'R&D',
  '50%',
  'bill_length',
  '{x}',
  '\\href{a}{b}',
  '$#',
  '<b>',
  'a--b',
  "a''b",
  '∑PCB',
  'x≠y',
  'a*b*',
  'a|b',
  '好瓜',
];
const ODD_NAMES = [...NAMES, 'a^b~c', '`x`', 'naïve', 'e\u0346', '"x"', '@a', '😀', 'm²'];

const typeset = (latex) => katex.renderToString(latex, { strict: false, output: 'mathml' });

describe('a name in a formula', () => {
  test.each(NAMES)('%s stays as it is', (name) => {
    const shown = typeset(plain(name))
      .replace(/<annotation.*<\/annotation>|<[^>]*>/g, '')
      .replace('&amp;', '&')
      .replace('&lt;', '<')
      .replace('&gt;', '>')
      .replaceAll('’', "'")
      .replaceAll('∗', '*')
      .replaceAll('∣', '|');
    expect(shown).toBe(name);
  });

  test('may hold any character', () => {
    const letters = /\p{sc=Han}|\p{sc=Hangul}|\p{C}/u;
    const all = Array.from({ length: 0x1ffff }, (_, code) => String.fromCodePoint(code + 1));
    const signs = all.filter((sign, at) => !letters.test(sign) || at % 50 === 0 || at < 0x100);
    const failing = [];
    for (let from = 0; from < signs.length; from += 500) {
      try {
        typeset(plain(signs.slice(from, from + 500).join('')));
      } catch (error) {
        failing.push(error.message.slice(0, 120));
      }
    }
    expect(failing).toEqual([]);
  });
});

describe('the solution as Markdown', async () => {
  const named = csv(
    [...ODD_NAMES, 'y'],
    ...['p', 'q'].map((value) => [...ODD_NAMES.map(() => value), value]),
  );
  const sheets = [
    [sample('watermelon-2.0a'), { algorithm: 'c45', prune: 'error-based', maxDepth: 1 }],
    [sample('watermelon-3.0a'), { like: 'weka' }],
    [sample('play-tennis'), { prune: 'chi-square', maxDepth: 1 }],
    [sample('play-tennis'), { prune: 'penalty', maxDepth: 1 }],
    [sample('play-tennis'), { oneSe: 'on', maxDepth: 1 }],
    [sample('cars'), { maxDepth: 1, oneSe: 'on' }],
    [named, { algorithm: 'id3', features: ODD_NAMES.slice(0, 11) }],
    [named, { algorithm: 'id3', features: ODD_NAMES.slice(11) }],
  ];
  const sections = [];
  for (const [at, [source, settings]] of sheets.entries()) {
    const { workbench, fit } = await train(source, settings);
    sections.push(...solve(workbench, new Formatter(fit, at % 2 ? languages.zh : languages.en)));
  }
  const markdown = toMarkdown(sections);
  const formulas = Array.from(markdown.matchAll(/^\$\$\n(.*?)\n\$\$$/gms), ([, latex]) => latex);

  test('becomes a Word document with every formula as an equation', () => {
    const docx = execFileSync('pandoc', ['--fail-if-warnings', '-t', 'docx', '-o', '-'], {
      input: markdown,
    });
    const xml = strFromU8(unzipSync(docx)['word/document.xml']);
    expect(formulas.length).toBeGreaterThan(100);
    expect(xml.match(/<m:oMathPara>/g)).toHaveLength(formulas.length);
    expect(xml).not.toMatch(/\\(frac|text|sum)/);
  });

  test('has no command that GitHub refuses, nor an escape that MathJax would print', () => {
    expect(markdown).not.toContain('\\operatorname');
    for (const latex of formulas) {
      expect(latex).not.toMatch(/\\text\{[^}]*\\/);
      typeset(latex);
    }
  });
});
