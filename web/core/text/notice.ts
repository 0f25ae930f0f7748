import { fallback } from './fallback.ts';
import type { Texts } from './index.ts';

type Wordings = Texts['notices'];
export type NoticeCode = keyof Wordings;

/** Something to tell the user, as data, so that it crosses the worker and follows the language. */
export interface Notice {
  code: NoticeCode;
  args: unknown[];
  /** The second table that it is about. */
  within?: 'validation' | 'test';
}

export function notice<Code extends NoticeCode>(
  code: Code,
  ...args: Parameters<Wordings[Code]>
): Notice {
  return { code, args };
}

export function say({ code, args, within }: Notice, texts: Texts = fallback): string {
  const sentence = (texts.notices[code] as (...args: unknown[]) => string)(...args);
  return within ? texts.notices.inSecondTable(within, sentence) : sentence;
}

/** A notice names the command line's way to do a thing in brackets: `(--max-depth)`. */
const FLAG_HINT = / \(--[a-z][^()]*\)|（--[a-z][^（）]*）/g;

/** For the page, which has no flags. A user's own text that looks like one stays. */
export function sayWithoutFlags(reason: Notice, texts: Texts): string {
  const quoted = JSON.stringify(reason.args);
  return say(reason, texts).replace(FLAG_HINT, (hint) =>
    quoted.includes(hint.trim()) ? hint : '',
  );
}

/** A refusal that the user can act on. Any other exception is a bug. */
export class UserError extends Error {
  readonly notice: Notice;

  constructor(reason: Notice) {
    super(say(reason));
    this.name = 'UserError';
    this.notice = reason;
  }
}

export function refuse<Code extends NoticeCode>(
  code: Code,
  ...args: Parameters<Wordings[Code]>
): never {
  throw new UserError(notice(code, ...args));
}
