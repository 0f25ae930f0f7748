// Marks what was entered for one question. A wrong answer has its slip named, a second brings the
// hint, and a third the working.

import { checkFigure } from '../explain/check.ts';
import type { Ask, FigureAsk, Option } from './types.ts';

/** Entries that are no answers. A typed one starts with `ANSWER`, so it is never taken for them. */
export const HINT = 'hint';
export const WORKING = 'working';
export const NEXT = 'next';
const ANSWER = '=';

export const answer = (text: string) => ANSWER + text;

export type Verdict = 'right' | 'rounding' | 'wrong' | 'unreadable';

export interface Marked {
  done: boolean;
  /** Of the last answer. */
  verdict?: Verdict;
  typed?: string;
  /** Each wrong answer, with the slips that would give it. */
  wrong: { typed: string; slips: string[] }[];
  hinted: boolean;
  worked: boolean;
  picked?: Option;
}

interface Judged {
  verdict: Verdict;
  slips?: string[];
  picked?: Option;
}

/** `5/7`, `0.714` and `71.4%` all say that 5 of 7 are right. */
function asShare(typed: string, { figure, outOf }: FigureAsk) {
  const bare = typed.normalize('NFKC').trim();
  if (!outOf || !/[%/]|^0?[.,]/.test(bare)) return undefined;
  const scale = bare.endsWith('%') ? 100 : 1;
  const share = (count: number) => (scale * count) / outOf;
  return checkFigure(bare.replace(/%$/, ''), {
    value: share(figure.value),
    scale,
    slips: figure.slips.map(([slip, value]) => [slip, share(value)]),
  });
}

function judgeFigure(ask: FigureAsk, typed: string): Judged {
  const [plain, share] = [checkFigure(typed, ask.figure), asShare(typed, ask)];
  const judgement = plain.verdict === 'right' ? plain : (share ?? plain);
  if (judgement.verdict !== 'slip') return judgement;
  // A figure that rounding alone could give gets the benefit of the doubt.
  if (judgement.slips.includes('rounding')) return { verdict: 'rounding' };
  return { verdict: 'wrong', slips: judgement.slips };
}

function judge(ask: Ask, typed: string): Judged {
  if (ask.kind === 'figure') return judgeFigure(ask, typed);
  const option = ask.options.find(({ id }) => id === typed);
  if (!option) return { verdict: 'unreadable' };
  return option.slip
    ? { verdict: 'wrong', slips: [option.slip] }
    : { verdict: 'right', picked: option };
}

export function mark(ask: Ask, entries: string[] = []): Marked {
  const given = ask.kind === 'figure' && ask.given;
  const marked: Marked = { done: given, wrong: [], hinted: false, worked: false };
  for (const entry of entries) {
    if (marked.done) break;
    if (entry.startsWith(ANSWER)) {
      const typed = entry.slice(ANSWER.length);
      const { verdict, slips = [], picked } = judge(ask, typed);
      Object.assign(marked, { verdict, typed, picked });
      marked.done = verdict === 'right' || verdict === 'rounding';
      if (verdict === 'wrong') {
        marked.wrong.push({ typed, slips });
        marked.worked ||= marked.hinted;
        marked.hinted ||= marked.wrong.length > 1;
      }
    }
    marked.hinted ||= entry === HINT;
    marked.worked ||= entry === WORKING;
    // The working ends on the figure. A choice is still the student's to make, as it may be a tie.
    marked.done ||= marked.worked && ask.kind === 'figure';
  }
  return marked;
}
