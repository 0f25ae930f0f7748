// A tree with what the command line and the library need to write it out again.

import type { Control } from '../control.ts';
import { exportTree, type FormatName, type FormatOptions, formatNames } from '../export/index.ts';
import { pageAddress, USUAL_ADDRESS } from '../link/address.ts';
import { applyEdits, readTable, type Table } from '../table/index.ts';
import { foundReading, resolvedWork } from '../table/resolved.ts';
import type { Texts } from '../text/index.ts';
import { type Notice, notice, refuse } from '../text/notice.ts';
import type { View, Work } from '../work.ts';
import type { AnyTree, Workbench } from '../workbench/workbench.ts';
import { bareTable } from './bare.ts';
import { reopen } from './reopen.ts';
import { readSecondTables } from './second-tables.ts';

export interface Opened {
  tree: AnyTree;
  notices: Notice[];
  /** Absent for a tree alone. */
  work?: Work;
  view?: View;
}

export async function trainOn(workbench: Workbench, first: Table, given: Work, control?: Control) {
  const { table, saved } = await readSecondTables(first, given.secondTables, control);
  const { secondTables: _, ...rest } = given;
  const work: Work = { ...rest, ...saved };
  const { settings, recipes, classNames, choices, searchResult } = work;
  const tree = await workbench.train(
    table,
    { settings, recipes, classNames, choices, searchResult },
    control,
  );
  const unused = tree.model.unusedChoices.map((index) => notice('choiceUnused', index + 1));
  return {
    tree,
    notices: [...tree.model.notices, ...unused],
    work: { ...work, searchResult: tree.model.searchResult },
  } satisfies Opened;
}

/** Opens a link or a saved file's text. Unless `retrain` is off, a table inside it is trained on. */
export async function openText(
  workbench: Workbench,
  text: string,
  { retrain = true, ...control }: Control & { retrain?: boolean } = {},
): Promise<Opened> {
  const { readSaved } = await import('./read.ts');
  const saved = readSaved(text);
  const { outline, view } = saved;
  let opened: Pick<Opened, 'tree' | 'work'> | undefined;
  const notices = await reopen(
    retrain || !outline ? saved : { ...saved, outline, work: undefined },
    {
      async train(work) {
        const table = applyEdits(await readTable(work.source, work.reading, control), work.edits);
        const next = await trainOn(workbench, table, work, control);
        opened?.tree.dispose();
        opened = next;
        return opened.tree.model;
      },
      show(tree) {
        opened?.tree.dispose();
        opened = { tree: workbench.open(tree) };
        return opened.tree.model;
      },
    },
  );
  return { ...opened!, notices, view };
}

export type Format = FormatName | 'json' | 'link';
export const allFormats: Format[] = [...formatNames, 'json', 'link'];

export interface WriteOptions extends FormatOptions {
  texts: Texts;
  /** The address of the page that a link opens. */
  base?: string;
  /** Whether `json` and `link` hold the table too. */
  withData?: boolean;
}

export async function write(
  opened: Opened,
  format: Format,
  { texts, base, withData, ...options }: WriteOptions,
) {
  const { tree, view } = opened;
  if (format !== 'json' && format !== 'link') return exportTree(tree, format, texts, options);
  const whole = () =>
    opened.work && tree.table
      ? {
          ...resolvedWork(opened.work, foundReading(tree.table), tree.prepared.columns),
          ...bareTable(tree.table, false),
        }
      : refuse('noTableToShare');
  const [{ writeSaved }, work] = [await import('./write.ts'), withData ? whole() : undefined];
  const { content, notices } = await writeSaved(format, { model: tree.model, work, view });
  if (format === 'json') return { content, notices };
  const address = base === undefined ? USUAL_ADDRESS : pageAddress(base);
  if (base === undefined) notices.push(notice('localLink'));
  return { content: `${address}#${content}\n`, notices };
}
