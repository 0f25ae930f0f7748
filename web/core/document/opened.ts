// A tree with what the command line and the library need to write it out again.

import type { Control } from '../control.ts';
import { exportTree, type FormatName, type FormatOptions, formatNames } from '../export/index.ts';
import type { Forest } from '../forest/forest.ts';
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
  /** It gives the answers, and `tree` is then its open member. */
  forest?: Forest;
  notices: Notice[];
  /** Absent for a tree alone. */
  work?: Work;
  view?: View;
}

const forests = () => import('../forest/opened.ts');

async function trainTree(workbench: Workbench, first: Table, given: Work, control?: Control) {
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

export async function trainOn(
  workbench: Workbench,
  table: Table,
  given: Work,
  control: Control = {},
): Promise<Opened> {
  if (!given.settings.trees) return trainTree(workbench, table, given, control);
  const { choices, settings } = given;
  if (choices.length > 0 || settings.growth === 'by-hand') refuse('forestIsGreedy');
  const opened = await trainTree(workbench, table, given, { ...control, onProgress: undefined });
  const { forestAround } = await forests();
  return { ...opened, forest: await forestAround(workbench, opened.tree, opened.work, control) };
}

/** The same forest, with another of its members open. */
export async function withMember(opened: Opened, member: number): Promise<Opened> {
  const { forest = refuse('noForest'), work } = opened;
  if (!Number.isInteger(member) || member < 1 || member > forest.size) refuse('noSuchMember');
  return {
    notices: opened.notices,
    forest,
    tree: await (await forests()).memberOf(forest, member),
    work: work && { ...work, choices: [], settings: { ...work.settings, member } },
  };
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
  const lacksMembers = outline?.settings.trees && !outline.forest;
  const notices = await reopen(
    retrain || !outline || lacksMembers ? saved : { ...saved, outline, work: undefined },
    {
      async train(work) {
        const table = applyEdits(await readTable(work.source, work.reading, control), work.edits);
        const next = await trainTree(workbench, table, work, control);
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
  if (!opened!.tree.model.settings.trees) return { ...opened!, notices, view };
  const around = await (await forests()).reopenForest(workbench, saved, opened!, control);
  const further = around.notices.filter(({ code }) => !notices.some((told) => told.code === code));
  return { ...opened!, forest: around.forest, notices: [...notices, ...further], view };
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
  const { tree, forest, view } = opened;
  if (format !== 'json' && format !== 'link') {
    const exported = await exportTree(tree, format, texts, options);
    if (!forest) return exported;
    if (format === 'text') {
      const { forestSummary } = await import('../forest/summary.ts');
      return { ...exported, content: `${forestSummary(forest, texts)}\n${exported.content}` };
    }
    const { member } = tree.model.settings;
    return {
      ...exported,
      notices: [notice('exportIsMember', member ?? 1, forest.size), ...exported.notices],
    };
  }
  const whole = () =>
    opened.work && tree.table
      ? {
          ...resolvedWork(opened.work, foundReading(tree.table), tree.prepared.columns),
          ...bareTable(tree.table, false),
        }
      : refuse('noTableToShare');
  const [{ writeSaved }, work] = [await import('./write.ts'), withData ? whole() : undefined];
  const { content, notices } = await writeSaved(format, {
    model: tree.model,
    work,
    view,
    forest: format === 'json' ? forest?.data() : undefined,
    forestFingerprint: format === 'json' || work ? forest?.fingerprint() : undefined,
  });
  if (format === 'json') return { content, notices };
  const address = base === undefined ? USUAL_ADDRESS : pageAddress(base);
  if (forest && !work) notices.push(notice('linkIsMember'));
  if (base === undefined) notices.push(notice('localLink'));
  return { content: `${address}#${content}\n`, notices };
}
