import { type Command, Option } from 'commander';
import { openText } from '../../core/document/opened.ts';
import { newWorkbench } from '../../core/engine/node.ts';
import { scoreTable, scoreText } from '../../core/predict/score.ts';
import { readTable } from '../../core/table/index.ts';
import { deliver, savedText, sourceOf } from '../files.ts';
import {
  columnList,
  outOption,
  type ReadingFlags,
  readingFrom,
  readingOptions,
  repeatable,
  withOptions,
} from '../options.ts';
import { tell, texts, words } from '../terminal.ts';

interface Flags extends ReadingFlags {
  format: 'text' | 'json';
  weight?: string;
  classCounts?: string[];
  out?: string;
}

async function score(saved: string, path: string, flags: Flags): Promise<void> {
  const { tree, forest, notices } = await openText(await newWorkbench(), await savedText(saved), {
    retrain: false,
  });
  const predictor = forest ?? tree;
  const table = await readTable(await sourceOf(path), readingFrom(flags));
  const { weight, classCounts } = flags;
  const counting = { weight, classCounts: classCounts && columnList(classCounts, table) };
  const scored = scoreTable(predictor, table, weight || classCounts ? counting : undefined);
  tell([...notices, ...scored.notices]);
  const json = flags.format === 'json';
  await deliver(
    json ? `${JSON.stringify(scored.score)}\n` : scoreText(scored.score, tree, texts),
    flags.out,
  );
}

export function register(program: Command): void {
  withOptions(program.command('score'), [
    new Option('--format <format>', words.format).choices(['text', 'json']).default('text'),
    new Option('--weight <column>', texts.settings.weight.help),
    new Option('--class-counts <columns>', texts.settings.classCounts.help).argParser(repeatable),
    outOption(),
    ...readingOptions(),
  ])
    .description(words.score)
    .argument('<tree>', words.tree)
    .argument('<table>', words.table)
    .action(score);
}
