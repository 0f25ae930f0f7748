// Explanations are written as blocks, which the page typesets and the command line prints.

import { type Expression, type Figure, settle } from './expression.ts';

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

/** LaTeX with symbols in it. Figures alone must be an `Expression`, which is checked. */
export interface Formula {
  formula: string;
}

export const formula = (latex: string): Formula => ({ formula: latex });

/** Every step of figures comes to the result as printed. One that repeats the next is left out. */
export function equation(
  caption: string,
  name: string,
  steps: (Formula | Expression)[],
  outcome: Figure,
): Equation {
  const worked = steps.filter((step) => typeof step === 'function');
  const { result, extras } = settle(worked, outcome);
  const printed = steps.flatMap((step) => {
    if (typeof step !== 'function') return step.formula;
    const extra = extras[worked.indexOf(step)];
    return extra === undefined ? [] : step(extra).latex;
  });
  const distinct = printed.filter((step, at) => step !== (printed[at + 1] ?? result.latex));
  return { kind: 'equation', caption, name, steps: distinct, result: result.text };
}
