// The command's language, and what it says on standard error.
import { getSystemErrorMap, parseArgs } from 'node:util';
import { help as en } from '../core/text/en/cli.ts';
import { type Language, languages } from '../core/text/index.ts';
import { type Notice, say } from '../core/text/notice.ts';
import { help as zh } from '../core/text/zh/cli.ts';

// Read ahead of the other flags, whose help is in that language.
const { lang } = parseArgs({ options: { lang: { type: 'string' } }, strict: false }).values;
export const language = Object.hasOwn(languages, String(lang)) ? (lang as Language) : 'en';
export const texts = languages[language];
export const words = { en, zh }[language];

export function reasonOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

export function tell(notices: Notice[]): void {
  for (const notice of notices) console.error(say(notice, texts));
}
