import type { Block, Section } from './blocks.ts';
import { numeral, portable, tex } from './latex.ts';

/** Keeps users' names from being read as markup, links, formulas or table borders. */
function literal(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<|$~&#^@]|^[-+>]/g, '\\$&')
    .replace(/^(\d+)([.)] )/, '$1\\$2');
}

const row = (cells: string[]) => `| ${cells.join(' | ')} |`;

function blockText(block: Block): string {
  switch (block.kind) {
    case 'paragraph':
      return literal(block.text);
    case 'heading':
      return `### ${literal(block.text)}`;
    case 'grid':
      return [
        row(block.head.map(literal)),
        row(block.head.map(() => '---')),
        ...block.rows.map((cells) => row(cells.map(literal))),
      ].join('\n');
    case 'equation': {
      const sides = [...block.steps, numeral(block.result)];
      const formula =
        sides.length > 2
          ? [
              tex`\begin{aligned}`,
              `${block.name} &= ${sides.join(' \\\\\n&= ')}`,
              tex`\end{aligned}`,
            ]
          : [[block.name, ...sides].join(' = ')];
      return [literal(block.caption), '', '$$', ...formula.map(portable), '$$'].join('\n');
    }
  }
}

/** The first section's title is the document's. */
export function toMarkdown(sections: Section[]): string {
  const parts = sections.flatMap(({ title, blocks }, at) => [
    `${at === 0 ? '#' : '##'} ${literal(title)}`,
    ...blocks.map(blockText),
  ]);
  return `${parts.join('\n\n')}\n`;
}
