import type { Equation } from '../explain/blocks.ts';
import type { Checkable } from '../explain/slips.ts';
import type { Practice } from '../work.ts';
import type { FigureAsk, StepContext, WordedFigure } from './types.ts';

const LEVELS: Practice['arithmetic'][] = ['none', 'scores', 'all'];

type Described = Omit<FigureAsk, 'kind' | 'given' | 'printed'> & { printed?: string };

/** A figure that is asked from one level of arithmetic up, and is given below it. */
export function figureAsk(
  { arithmetic, formatter }: StepContext,
  from: Practice['arithmetic'],
  described: Described,
): FigureAsk {
  const given = LEVELS.indexOf(arithmetic) < LEVELS.indexOf(from);
  const printed = described.printed ?? formatter.figure(described.figure.value);
  return { ...described, kind: 'figure', given, printed };
}

/** A figure that nobody is asked to work out. */
export const givenFigure = (key: string, label: string, printed: string): FigureAsk => ({
  ...{ kind: 'figure', given: true, key, label, printed, topic: 'estimates' },
  figure: { value: 0, scale: 1, slips: [] },
  hint: { text: '' },
  working: () => [],
});

/** With its slips in words. */
export const worded = ({ formatter }: StepContext, figure: Checkable): WordedFigure => ({
  ...figure,
  slips: figure.slips.map(([slip, value]) => [formatter.words.check.slips[slip], value]),
});

/** An equation's definition, without its figures. */
export const formulaOf = ({ name, steps }: Equation) => `${name} = ${steps[0]}`;
