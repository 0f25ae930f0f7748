import type { Marked } from './marking.ts';
import type { Ask, Hint, Topic } from './types.ts';

export interface Weakness {
  topic: Topic;
  asked: number;
  /** Answered wrongly at first, or only with help. */
  missed: number;
  slips: string[];
  /** The steps in which that happened, from 0. */
  steps: number[];
  formula?: Hint['formula'];
}

export interface Revision {
  asked: number;
  unaided: number;
  /** The most missed first. */
  weaknesses: Weakness[];
}

export interface Answered {
  ask: Ask;
  marked: Marked;
  step: number;
}

export const wasUnaided = ({ wrong, hinted, worked }: Marked) =>
  wrong.length === 0 && !hinted && !worked;

export function revisionOf(answered: Answered[]): Revision {
  const missed = answered.filter(({ marked }) => !wasUnaided(marked));
  const weaknesses = [...new Set(missed.map(({ ask }) => ask.topic))].map((topic) => {
    const own = missed.filter(({ ask }) => ask.topic === topic);
    return {
      topic,
      asked: answered.filter(({ ask }) => ask.topic === topic).length,
      missed: own.length,
      slips: [...new Set(own.flatMap(({ marked }) => marked.wrong.flatMap(({ slips }) => slips)))],
      steps: [...new Set(own.map(({ step }) => step))],
      formula: own[0]!.ask.hint.formula,
    };
  });
  return {
    asked: answered.length,
    unaided: answered.length - missed.length,
    weaknesses: weaknesses.sort((a, b) => b.missed - a.missed),
  };
}
