import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { newWorkbench } from '../../core/engine/node.ts';
import { methodOf, tableSource, usualRows } from '../../core/homework/assignment.ts';
import { type Homework, LIMITS, type ThemeName, themeNames } from '../../core/homework/types.ts';
import { pageAddress, USUAL_ADDRESS } from '../../core/link/address.ts';
import { flagOf } from '../../core/settings/check.ts';
import { prepare, readTable } from '../../core/table/index.ts';
import { notice, refuse } from '../../core/text/notice.ts';
import { deliverAll, sourceOf } from '../files.ts';
import {
  type ReadingFlags,
  readingFrom,
  readingOptions,
  settingOptions,
  settingsFrom,
  wholeNumber,
  withOptions,
} from '../options.ts';
import { language, tell, texts, words } from '../terminal.ts';

type Flags = ReadingFlags &
  Record<string, unknown> & {
    count: number;
    rows?: number;
    theme?: ThemeName;
    out: string;
    base?: string;
  };

async function sourceFor(path: string | undefined, flags: Flags, seed: number) {
  if (path === undefined) return { theme: flags.theme ?? themeNames[0], language };
  if (flags.theme) refuse('tableOrTheme');
  const table = await readTable(await sourceOf(path), readingFrom(flags));
  const settings = settingsFrom(flags, table);
  const prepared = prepare(table, settings);
  tell(prepared.notices);
  return tableSource(prepared, settings.missing !== undefined, seed);
}

async function exercises(path: string | undefined, flags: Flags): Promise<void> {
  const { count, out } = flags;
  const base = pageAddress(flags.base ?? USUAL_ADDRESS);
  const given = settingsFrom(flags);
  const { seed = 1 } = given;
  const { settings, dropped } = methodOf(given);
  if (dropped.length > 0) tell([notice('homeworkLeavesOut', dropped.map(flagOf))]);
  const source = await sourceFor(path, flags, seed);
  const { rows = usualRows(source, settings) } = flags;
  const homework: Homework = { source, settings, rows, seed, count };

  const [workbench, { findVariants }, { homeworkFiles }, { homeworkLink }] = await Promise.all([
    newWorkbench(),
    import('../../core/homework/variants.ts'),
    import('../../core/homework/files.ts'),
    import('../../core/homework/link.ts'),
  ]);
  const variants = await findVariants(workbench, homework);
  const files = await homeworkFiles(workbench, homework, variants, texts);
  const link = await homeworkLink(homework, variants, base);
  if (link) files.set('link.txt', `${link}\n`);
  await deliverAll(files, out);
  const next = `${count + 1}.csv`;
  tell([
    notice('homeworkWritten', count, rows, out),
    ...(link && !flags.base ? [notice('localLink')] : []),
    ...(link ? [] : [notice('homeworkTooLargeForLink')]),
    ...(existsSync(join(out, next)) ? [notice('leftOver', next)] : []),
  ]);
}

export function register(program: Command): void {
  withOptions(program.command('exercises'), [
    new Option('--count <number>', words.count)
      .argParser(wholeNumber(1, LIMITS.count))
      .makeOptionMandatory(),
    new Option('--rows <number>', words.rowsEach).argParser(
      wholeNumber(LIMITS.leastRows, LIMITS.rows),
    ),
    new Option('--theme <name>', words.theme).choices(themeNames),
    new Option('--out <folder>', words.outFolder).makeOptionMandatory(),
    new Option('--base <url>', words.base),
    ...settingOptions(),
    ...readingOptions(),
  ])
    .description(words.exercises)
    .argument('[table]', words.table)
    .action(exercises);
}
