// A tree held by a workbench of its own, as the command line and the library use one.

import { compileEngine } from '../engine/node.ts';
import { exportTree, type FormatName, formatNames } from '../export/index.ts';
import { pageAddress, USUAL_PORT } from '../link/address.ts';
import { applyEdits, readTable, type Table } from '../table/index.ts';
import type { Texts } from '../text/index.ts';
import { type Notice, notice, refuse } from '../text/notice.ts';
import type { View, Work } from '../work.ts';
import { Workbench } from '../workbench/workbench.ts';
import { bareTable } from './bare.ts';
import { reopen } from './reopen.ts';

export interface Held {
  bench: Workbench;
  notices: Notice[];
  /** Absent for a tree alone. */
  rows?: { work: Work; table: Table };
  view?: View;
}

export const newBench = async () => Workbench.create(await compileEngine());

export async function trainOn(bench: Workbench, table: Table, work: Work): Promise<Held> {
  const { settings, recipes, classNames, choices } = work;
  bench.table = table;
  const fit = await bench.train({ settings, recipes, classNames, choices });
  const unused = fit.unusedChoices.map((index) => notice('choiceUnused', index + 1));
  return { bench, notices: [...fit.notices, ...unused], rows: { work, table } };
}

/** Opens a link or a saved file's text. Unless `retrain` is off, a table inside it is trained on. */
export async function openText(text: string, { retrain = true } = {}): Promise<Held> {
  const [{ readSaved }, bench] = await Promise.all([import('./read.ts'), newBench()]);
  const saved = readSaved(text);
  const { outline, view } = saved;
  let trained: Held | undefined;
  const notices = await reopen(
    retrain || !outline ? saved : { ...saved, outline, work: undefined },
    {
      async train(work) {
        const table = applyEdits(await readTable(work.source, work.reading), work.edits);
        trained = await trainOn(bench, table, work);
        return bench.model;
      },
      show(tree) {
        trained = undefined;
        return bench.open(tree);
      },
    },
  );
  return { bench, rows: trained?.rows, notices, view };
}

export type Format = FormatName | 'json' | 'link';
export const allFormats: Format[] = [...formatNames, 'json', 'link'];

export interface WriteOptions {
  texts: Texts;
  /** The address of the page that a link opens. */
  base?: string;
  /** Whether `json` and `link` hold the table too. */
  withData?: boolean;
}

export async function write(held: Held, format: Format, { texts, base, withData }: WriteOptions) {
  if (format !== 'json' && format !== 'link') return exportTree(held.bench, format, texts);
  const { bench, rows, view } = held;
  if (withData && !rows) refuse('noTableToShare');
  const work = withData && rows ? { ...rows.work, ...bareTable(rows.table, false) } : undefined;
  const sharing = { model: bench.model, work, view };
  if (format === 'json') {
    const { writeFile } = await import('./file.ts');
    return { content: await writeFile(sharing), notices: [] };
  }
  const { writeFragment } = await import('../link/link.ts');
  const address = base === undefined ? `http://127.0.0.1:${USUAL_PORT}/` : pageAddress(base);
  const content = `${address}#${await writeFragment(sharing)}\n`;
  return { content, notices: base === undefined ? [notice('localLink')] : [] };
}
