import { strToU8, zipSync } from 'fflate';
import type { Control } from '../../core/control.ts';
import { methodOf, tableSource, usualRows } from '../../core/homework/assignment.ts';
import { homeworkFiles } from '../../core/homework/files.ts';
import { homeworkLink } from '../../core/homework/link.ts';
import { variantWork } from '../../core/homework/student.ts';
import type { Homework, SetHomework, ThemeName } from '../../core/homework/types.ts';
import { findVariants } from '../../core/homework/variants.ts';
import type { Settings } from '../../core/settings/definitions.ts';
import type { Language } from '../../core/text/index.ts';
import { loadable } from '../../core/text/load.ts';
import type { Context } from '../worker/context.ts';

export interface Request extends Pick<Homework, 'seed' | 'count'> {
  /** Without one, rows are drawn from the table of the tree that is asked about. */
  theme?: ThemeName;
  settings: Partial<Settings>;
  rows?: number;
  language: Language;
}

function homeworkOf(context: Context, request: Request): Homework {
  const { theme, language, seed, count } = request;
  const { settings } = methodOf(request.settings);
  const source = theme
    ? { theme, language }
    : tableSource(context.fitted.prepared, settings.missing !== undefined, seed);
  return { source, settings, rows: request.rows ?? usualRows(source, settings), seed, count };
}

async function filesOf({ workbench, control }: Context, homework: Homework, language: Language) {
  const half = (from: number): Control => ({
    signal: control.signal,
    onProgress: (done) => control.onProgress?.(from + done / 2),
  });
  const variants = await findVariants(workbench, homework, half(0));
  const texts = await loadable[language].load();
  return { variants, files: await homeworkFiles(workbench, homework, variants, texts, half(0.5)) };
}

/** The first variant, which is the same however many follow. */
export async function preview(context: Context, request: Request) {
  const homework = homeworkOf(context, { ...request, count: 1 });
  const { files } = await filesOf(context, homework, request.language);
  return { rows: homework.rows, sheet: files.get('sheets.html')!, key: files.get('keys.html')! };
}

export async function make(context: Context, request: Request, base: string) {
  const homework = homeworkOf(context, request);
  const { variants, files } = await filesOf(context, homework, request.language);
  const link = await homeworkLink(homework, variants, base);
  if (link) files.set('link.txt', `${link}\n`);
  // Without a byte-order mark, Excel garbles Chinese.
  const entries = Array.from(files, ([name, text]) => [
    name,
    strToU8(name.endsWith('.csv') ? `\uFEFF${text}` : text),
  ]);
  const zipped = zipSync(Object.fromEntries(entries), { level: 1 }) as Uint8Array<ArrayBuffer>;
  const rows = 'rows' in homework.source ? homework.source.rows.length : 0;
  return { link, rows, archive: new Blob([zipped], { type: 'application/zip' }) };
}

export const variant = ({ workbench }: Context, homework: SetHomework, number: number) =>
  variantWork(workbench, homework, number);
