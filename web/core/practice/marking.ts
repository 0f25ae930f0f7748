// Marks what was entered for one question. A wrong answer has its slip named, a second brings the
// hint, and a third the working.

import { checkFigure, type Judgement } from '../explain/check.ts';
import type { Ask, FigureAsk, Option } from './types.ts';

/** Entries that are no answers. A typed one starts with `ANSWER`, so it is never taken for them. */
export const HINT = 'hint';
export const WORKING = 'working';
export const NEXT = 'next';
const ANSWER = '=';

export const answer = (text: string) => ANSWER + text;

/** The last two are no tries. `coarse`: too few digits to tell. */
export type Verdict = 'right' | 'rounding' | 'wrong' | 'coarse' | 'unreadable';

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

const isRight = ({ verdict }: Judged) => verdict === 'right' || verdict === 'rounding';

function judged(judgement: Judgement<string>): Judged {
  if (judgement.verdict !== 'slip') return judgement;
  // A figure that rounding alone could give gets the benefit of the doubt.
  if (judgement.slips.includes('rounding')) return { verdict: 'rounding' };
  return { verdict: 'wrong', slips: judgement.slips };
}

function judgeFigure(ask: FigureAsk, typed: string): Judged {
  const check = (text: string) => {
    const [plain, share] = [judged(checkFigure(text, ask.figure)), asShare(text, ask)];
    return isRight(plain) || !share ? plain : judged(share);
  };
  const outcome = check(typed);
  // Most gains round to 0.0 or 0.1.
  const padded = typed.trim().replace(/^\d*[.,]\d$/, '$&0');
  return isRight(outcome) && !isRight(check(padded)) ? { verdict: 'coarse' } : outcome;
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
      marked.done = isRight({ verdict });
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
