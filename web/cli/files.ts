// Every file that a command reads or writes passes through here, so none can overwrite its input.
import { type BigIntStats, constants, fstatSync, readFileSync } from 'node:fs';
import { access, lstat, mkdir, stat, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import { isLink } from '../core/link/address.ts';
import { decoded } from '../core/table/read/decode.ts';
import type { TableSource } from '../core/table/types.ts';
import { refuse } from '../core/text/notice.ts';
import { language, reasonOf, words } from './terminal.ts';

/** Such a name stands for a stream that is already open, even where a file lies behind it. */
const OPEN_STREAM = /^\/(dev\/(stdout|stderr|fd\/\d+)|proc\/[^/]+\/fd\/\d+)$/;

/** The same under every name, hard link and symbolic link. */
const identity = ({ dev, ino }: BigIntStats) => `${dev}:${ino}`;
const inputs = new Set<string>();
const absent = () => undefined;

/** `-` is standard input. */
async function readBytes(path: string): Promise<Buffer<ArrayBuffer>> {
  try {
    const piped = path === '-';
    const exact = { bigint: true } as const;
    inputs.add(identity(piped ? fstatSync(0, exact) : await stat(path, exact)));
    return (piped ? await buffer(process.stdin) : readFileSync(path)) as Buffer<ArrayBuffer>;
  } catch (error) {
    return refuse('cannotRead', path, reasonOf(error));
  }
}

/** Windows PowerShell's `>` saves as UTF-16. */
export const readText = (path: string) => readBytes(path).then(decoded);

/** A link as it is given, or a saved file's text. */
export const savedText = async (tree: string) => (isLink(tree) ? tree : readText(tree));

export async function sourceOf(path: string): Promise<TableSource> {
  const bytes = await readBytes(path);
  return {
    kind: 'file',
    name: basename(path),
    bytes,
    get blob() {
      return new Blob([bytes]);
    },
    locale: language === 'en' ? undefined : language,
  };
}

/** Refuses a file that has been read. `deliver` does so too; call this to refuse before long work. */
export async function protectInputs(path?: string): Promise<void> {
  if (path === undefined) return;
  const file = await stat(path, { bigint: true }).catch(absent);
  if (file?.isFile() && inputs.has(identity(file))) refuse('outIsInput', path);
}

async function writeTo(path: string, content: string): Promise<void> {
  const file = await stat(path).catch(absent);
  // A device, a pipe, or a link to a file that is yet to be made, must stay what it is.
  const replaceable = file ? file.isFile() : !(await lstat(path).catch(absent));
  if (!replaceable || OPEN_STREAM.test(resolve(path))) return writeFile(path, content);
  // Renaming would pass over a file's own protection.
  if (file) await access(path, constants.W_OK);
  // The library's own single write would take a disk that fills part-way for success.
  await writeFileAtomic(path, '', { tmpfileCreated: (draft) => writeFile(draft, content) });
}

async function print(content: string): Promise<void> {
  try {
    await promisify<string, void>(process.stdout.write).call(process.stdout, content);
  } catch (error) {
    // A reader such as `head` may leave before the end, which is no fault of ours.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
}

/** To standard output, unless there is a path. */
export async function deliver(content: string, path?: string): Promise<void> {
  await protectInputs(path);
  await (path === undefined ? print(content) : writeTo(path, content)).catch((error) =>
    refuse('cannotWrite', path ?? words.standardOutput, reasonOf(error)),
  );
}

/** Into a folder, which is made if need be. Nothing is written if any of them is an input. */
export async function deliverAll(files: Map<string, string>, folder: string): Promise<void> {
  for (const name of files.keys()) await protectInputs(join(folder, name));
  await mkdir(folder, { recursive: true }).catch((error) =>
    refuse('cannotWrite', folder, reasonOf(error)),
  );
  for (const [name, content] of files) await deliver(content, join(folder, name));
}
