// The sheets and the keys, each variant on pages of its own.
import katex from 'katex';
import type { Block } from '../explain/blocks.ts';
import { numeral } from '../explain/latex.ts';
import { solve } from '../explain/solution.ts';
import { type Content, Markup, markup, table } from '../export/html/markup.ts';
import { figure } from '../export/html/page.ts';
import { pictureOf } from '../export/picture.ts';
import type { Exercise } from './exercise.ts';

export const PRINTED_STYLES = `
article + article { margin-top: 4rem; break-before: page; }
article header { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: .5rem 2rem; padding-bottom: .4rem; border-bottom: 2px solid #1c2421; }
article h1 { font-size: 1.3rem; }
td, th { padding: .1rem .55rem; }
.wide :is(td, th) { padding-inline: .25rem; font-size: .8em; }
.wide th { overflow-wrap: anywhere; }
.beside { display: flex; flex-wrap: wrap; align-items: flex-start; gap: 0 2rem; }
.beside td:first-child { color: #505a55; text-align: right; }
.beside tr:has(.held) { background: #eef1ee; }
.beside td:has(.held) { text-align: center; }
dl { flex: 1 1 9rem; max-width: 15rem; margin: .9rem 0 .5rem auto; padding: .2rem .9rem .7rem; border-radius: .5rem; background: #f3f5f3; font-size: .9em; line-height: 1.3; }
dt { margin-top: .5rem; color: #505a55; font-size: .85em; }
dd { margin: 0; font-weight: 600; }
ol { margin: .25rem 0; padding-left: 1.4rem; }
li { margin: .45rem 0; }
ul { display: flex; flex-wrap: wrap; gap: .2rem 1.1rem; margin: .25rem 0; padding: 0; list-style: none; }
ul li { margin: 0; }
ul li span:first-child { display: block; color: #505a55; font-size: .9em; }
.beside ol { flex: 1 1 13rem; margin-top: .9rem; padding: .3rem .9rem .3rem 2rem; border-radius: .5rem; background: #f3f5f3; }
.blank { display: inline-block; width: 5.5rem; height: 1.4em; border-bottom: 1px solid #505a55; vertical-align: bottom; }
header .blank { width: 8rem; margin-right: .75rem; }
.sheet { display: flex; flex-direction: column; }
.room { flex: 1; min-height: 9rem; margin-top: .5rem; border: 1px solid #c3c9c4; border-radius: .5rem; }
.equation { margin: .35rem 0 .6rem; break-inside: avoid; }
.equation small { display: block; }
math { margin: .15rem 0; font-size: 1.05em; }
@media screen { article { content-visibility: auto; contain-intrinsic-size: auto 60rem; } }
@media print {
  body { font-size: 10pt; }
  .beside td { line-height: 1.35; }
  article + article { margin-top: 0; }
  .sheet { min-height: 24.5cm; }
  .room { min-height: 0; }
  figure { margin: .5rem 0 0; }
  figure svg { max-height: 10.5cm; }
  .working { columns: 2; column-gap: 1.5rem; column-rule: 1px solid #dfe3df; break-before: page; font-size: 8.5pt; line-height: 1.35; }
  .working h2 { margin: .9rem 0 .2rem; font-size: 1.2em; }
  .working h2:first-child { margin-top: 0; }
  .working h3 { margin: .5rem 0 .1rem; font-size: 1em; }
  .working :is(p, table, .equation) { margin: .2rem 0; }
  .working :is(td, th) { padding: .05rem .3rem; font-size: 1em; }
}`;

const BLANK = markup`<span class="blank"></span>`;

/** With more features than this, the table is set in small type to fit the page. */
const ROOMY_FEATURES = 6;

const tableBeside = (exercise: Exercise, other: Content) =>
  markup`<div class="beside${exercise.features.length > ROOMY_FEATURES && ' wide'}">${exercise.table()}${other}</div>\n`;

export function sheetOf(exercise: Exercise): Content {
  const { words, variant } = exercise;
  const method = exercise
    .method()
    .map(([label, value]) => markup`<dt>${label}</dt><dd>${value}</dd>`);
  return markup`<article class="sheet">
<header><h1>${words.sheetTitle(variant.number)}</h1><span>${words.name} ${BLANK} ${words.studentNumber} ${BLANK}</span></header>
${exercise.task()}${tableBeside(exercise, markup`<dl>${method}</dl>`)}${exercise.questions({ figure: () => BLANK, root: BLANK, leaves: BLANK })}<div class="room"></div></article>\n`;
}

/** Browsers typeset MathML themselves, so the file needs no font. */
export function typesetter() {
  const known = new Map<string, Markup>();
  return (latex: string) => {
    if (!known.has(latex)) {
      const mathml = katex.renderToString(`\\displaystyle ${latex}`, {
        output: 'mathml',
        strict: false,
      });
      known.set(latex, new Markup(mathml.replace(/<annotation.*<\/annotation>/s, '')));
    }
    return known.get(latex)!;
  };
}

type Typeset = ReturnType<typeof typesetter>;

function blockOf(block: Block, typeset: Typeset): Content {
  switch (block.kind) {
    case 'paragraph':
      return markup`<p>${block.text}</p>\n`;
    case 'heading':
      return markup`<h3>${block.text}</h3>\n`;
    case 'grid':
      return table(block.head, block.rows);
    case 'equation': {
      // One formula for each side, so that a line can break before an equals sign.
      const sides = [...block.steps, numeral(block.result)].map((side) => `{}= ${side}`);
      const formulas = [block.name, ...sides].map((side) => [typeset(side), markup`<wbr>`]);
      return markup`<div class="equation"><small>${block.caption}</small>${formulas}</div>\n`;
    }
  }
}

export function keyOf(exercise: Exercise, typeset: Typeset): Content {
  const { words, variant, fitted, formatter, texts, tree } = exercise;
  const strong = (answer: string | number) => markup`<b>${answer}</b>`;
  const answers = exercise.questions({
    figure: ({ value }) => strong(formatter.figure(value)),
    root: strong(exercise.root),
    leaves: strong(tree.leaves()),
  });
  const drawing = pictureOf({ handle: fitted, model: fitted.model, texts, options: {} });
  const working = solve(fitted, formatter).map(({ title, blocks }) => [
    markup`<h2>${title}</h2>\n`,
    blocks.map((block) => blockOf(block, typeset)),
  ]);
  return markup`<article>
<header><h1>${words.keyTitle(variant.number)}</h1></header>
<p class="muted">${words.method(exercise.method())}</p>
${tableBeside(exercise, answers)}${figure(drawing)}<div class="working">${working}</div></article>\n`;
}
