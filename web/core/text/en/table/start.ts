import { quote, quoteAll } from '../../quote.ts';

export const texts = {
  target: 'Column to predict',
  targetHelp: 'The likeliest come first. Any other can be chosen once the table is open.',
  memorises: 'Only memorises rows: what it gains is lost on held-out rows',
  leftOut: (names: string[]) =>
    `Left out, as ${names.length === 1 ? 'it only memorises' : 'they only memorise'} rows: ${quoteAll(names)}`,
  inUse: (column: string) =>
    `${quote(column)} only memorises rows: it has many values, and what it gains is lost on held-out rows.`,
  dateCuts: (example: string) => `For example, “${example}” makes two bins: up to then, and later.`,
};

export const notices = {
  otherTargets: (columns: string[]) =>
    `The target was a guess, and ${quoteAll(columns, ' or ')} may be the one meant. Choose it by name or number (--target).`,
  onlyMemorises: (column: string) =>
    `${texts.inUse(column)} The tree will probably predict better without it (--ignore).`,
  enormousTree: (nodes: number) =>
    `This tree is heading for about ${nodes.toLocaleString('en')} nodes, which is slow to grow and too many to read. Leave out columns with very many values (--ignore), or limit the leaves (--max-leaves) or their least size (--min-leaf).`,
  treeTooLargeToSave: (nodes: number) =>
    `A saved file holds up to ${nodes.toLocaleString('en')} nodes, pruned ones included, and this tree has more. Limit the leaves (--max-leaves) or their least size (--min-leaf).`,
  notACutPoint: (text: string, column: string) =>
    `${quote(text)} is not a value that ${quote(column)} could hold. Write each cut point as the column does, with a comma and a space between them.`,
};
