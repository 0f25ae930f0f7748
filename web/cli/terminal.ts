// The command's dealings with the outside: its language, files and standard streams.
import { readFile, writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap, parseArgs } from 'node:util';
import { decoded } from '../core/table/read/decode.ts';
import { type Language, languages } from '../core/text/index.ts';
import { type Notice, refuse, say } from '../core/text/notice.ts';

// Read ahead of the other flags, whose help is in that language.
const { lang } = parseArgs({ options: { lang: { type: 'string' } }, strict: false }).values;
export const texts = languages[Object.hasOwn(languages, String(lang)) ? (lang as Language) : 'en'];

export function reasonOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** `-` is standard input. */
export function readBytes(path: string): Promise<Buffer<ArrayBuffer>> {
  const reading = path === '-' ? buffer(process.stdin) : readFile(path);
  return reading.catch((error) => refuse('cannotRead', path, reasonOf(error))) as Promise<
    Buffer<ArrayBuffer>
  >;
}

/** Windows PowerShell's `>` saves as UTF-16. */
export const readText = (path: string) => readBytes(path).then(decoded);

export function tell(notices: Notice[]): void {
  for (const notice of notices) console.error(say(notice, texts));
}

export async function deliver(content: string, path?: string): Promise<void> {
  if (path === undefined) process.stdout.write(content);
  else
    await writeFile(path, content).catch((error) => refuse('cannotWrite', path, reasonOf(error)));
}
