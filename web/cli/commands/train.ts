import { type Command, Option } from 'commander';
import { trainOn } from '../../core/document/opened.ts';
import { readingAlike } from '../../core/document/second-tables.ts';
import { newWorkbench } from '../../core/engine/node.ts';
import { coverage } from '../../core/optimal/coverage.ts';
import type { Settings } from '../../core/settings/definitions.ts';
import { prepare, readTable, type Table } from '../../core/table/index.ts';
import { aboutRivals } from '../../core/table/targets.ts';
import type { HeldOutSet } from '../../core/table/types.ts';
import { notice, refuse } from '../../core/text/notice.ts';
import type { Work } from '../../core/work.ts';
import { memorisingFeatures } from '../../core/workbench/memorising.ts';
import { protectInputs, readText, sourceOf } from '../files.ts';
import {
  idleFlags,
  type ReadingFlags,
  readingFrom,
  readingOptions,
  settingOptions,
  settingsFrom,
  withOptions,
} from '../options.ts';
import { tell, words } from '../terminal.ts';
import { output, type WritingFlags, writingOptions } from '../writing.ts';

type Flags = WritingFlags &
  ReadingFlags & { timing?: boolean; plan?: string } & Partial<
    Record<`${HeldOutSet}Table`, string>
  > &
  Record<string, unknown>;

async function planAt(path?: string) {
  if (path === undefined) return { recipes: [], classNames: {}, choices: [] };
  const { readPlan } = await import('../../core/document/plan.ts');
  return readPlan(await readText(path));
}

/** A target may be given by its column's number, from 1, unless a column has that for a name. */
function withTargetNamed(settings: Partial<Settings>, { columns }: Table): Partial<Settings> {
  const { target } = settings;
  if (!target || !/^\d+$/.test(target) || columns.some(({ name }) => name === target))
    return settings;
  return { ...settings, target: columns[Number(target) - 1]?.name ?? target };
}

async function secondTablesOf(path: string, flags: Flags): Promise<Work['secondTables']> {
  const paths = [path, flags.validationTable, flags.testTable];
  if (paths.filter((each) => each === '-').length > 1) refuse('standardInputTwice');
  const tableAt = async (given?: string) =>
    given === undefined
      ? undefined
      : { source: await sourceOf(given), reading: readingAlike(readingFrom(flags)) };
  return { validation: await tableAt(flags.validationTable), test: await tableAt(flags.testTable) };
}

async function train(path: string, flags: Flags): Promise<void> {
  // A mistyped value is refused before a large table is read.
  settingsFrom(flags);
  const [workbench, plan] = await Promise.all([newWorkbench(), planAt(flags.plan)]);

  const started = performance.now();
  const secondTables = await secondTablesOf(path, flags);
  const [source, reading] = [await sourceOf(path), readingFrom(flags)];
  await protectInputs(flags.out);
  const table = await readTable(source, reading);
  const settings = withTargetNamed(settingsFrom(flags, table), table);
  // Typing the columns is part of reading; training finds them ready.
  const prepared = prepare(table, settings, plan);
  const read = performance.now();
  const work = { source, reading, edits: [], settings, secondTables, ...plan };
  const opened = await trainOn(workbench, table, work, { onWarning: (warning) => tell([warning]) });
  const fitted = performance.now();

  tell(idleFlags(settings, opened.tree.model.settings));
  if (settings.target == null) opened.notices.push(...aboutRivals(table, prepared.schema.target));
  const { model } = opened.tree;
  if (model.search?.proved)
    opened.notices.push(notice('searchProved', model.search.errors, coverage(model)));
  for (const name of memorisingFeatures(workbench, prepared))
    opened.notices.push(notice('onlyMemorises', name));
  await output(opened, flags);
  const ms = (from: number, to: number) => Number((to - from).toFixed(1));
  if (flags.timing)
    console.error(JSON.stringify({ readMs: ms(started, read), fitMs: ms(read, fitted) }));
}

export function register(program: Command): void {
  withOptions(program.command('train'), [
    ...writingOptions(),
    new Option('--timing', words.timing),
    new Option('--plan <file>', words.plan),
    new Option('--validation-table <file>', words.validationTable),
    new Option('--test-table <file>', words.testTable),
    ...settingOptions(),
    ...readingOptions(),
  ])
    .description(words.train)
    .argument('<table>', words.table)
    .action(train);
}
