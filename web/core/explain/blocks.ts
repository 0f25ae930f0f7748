// Explanations are written as blocks, which the page typesets and the command line prints.

import { numerals } from './latex.ts';

/** `name = steps[0] = steps[1] = ... = result`, each in LaTeX: formula, then figures. */
export interface Equation {
  kind: 'equation';
  caption: string;
  name: string;
  steps: string[];
  result: string;
}

export interface Paragraph {
  kind: 'paragraph';
  text: string;
}

export interface Heading {
  kind: 'heading';
  text: string;
}

export interface Grid {
  kind: 'grid';
  head: string[];
  rows: string[][];
  /** The row that was chosen, where the rows are options. */
  chosen?: number;
}

export type Block = Equation | Paragraph | Heading | Grid;

export interface Section {
  title: string;
  blocks: Block[];
}

export const paragraph = (text: string): Paragraph => ({ kind: 'paragraph', text });

/** A step that only repeats the one after it is left out. */
export function equation(caption: string, name: string, steps: string[], result: string): Equation {
  const distinct = steps.filter((step, at) => step !== (steps[at + 1] ?? result));
  return { kind: 'equation', caption, name, steps: distinct.map(numerals), result };
}
