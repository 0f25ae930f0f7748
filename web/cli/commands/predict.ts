import { type Command, Option } from 'commander';
import { openText } from '../../core/document/opened.ts';
import { newWorkbench } from '../../core/engine/node.ts';
import { guards, predictionCsv, predictTable, readToPredict } from '../../core/predict/index.ts';
import { scoreIfAnswered, scoreNotice } from '../../core/predict/score.ts';
import { notice } from '../../core/text/notice.ts';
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
import { tell, words } from '../terminal.ts';

interface Flags extends ReadingFlags {
  keep?: string[];
  probabilities?: boolean;
  verbatim?: boolean;
  out?: string;
}

async function predict(saved: string, path: string, flags: Flags): Promise<void> {
  const { tree, forest, notices } = await openText(await newWorkbench(), await savedText(saved), {
    retrain: false,
  });
  const predictor = forest ?? tree;
  const table = await readToPredict(await sourceOf(path), readingFrom(flags));
  const { schema } = tree.model;
  const { probabilities, keep = [] } = flags;
  const guard = flags.verbatim ? 'none' : 'formulas';
  const predicted = predictTable(predictor, table, { probabilities });
  const options = { keep: columnList(keep, table), probabilities, guard } as const;
  const csv = predictionCsv(table, schema, predicted.predictions, options);
  const guarded = schema.classes?.find(guards[guard]);
  tell([...notices, ...predicted.notices, ...(guarded ? [notice('labelGuarded', guarded)] : [])]);
  const { score, notices: aboutAnswers } = scoreIfAnswered(predictor, table);
  tell([...aboutAnswers, ...(score ? [scoreNotice(score)] : [])]);
  await deliver(csv, flags.out);
}

export function register(program: Command): void {
  withOptions(program.command('predict'), [
    new Option('--keep <columns>', words.keep).argParser(repeatable),
    new Option('--probabilities', words.probabilities),
    new Option('--verbatim', words.verbatim),
    outOption(),
    ...readingOptions(),
  ])
    .description(words.predict)
    .argument('<tree>', words.tree)
    .argument('<table>', words.table)
    .action(predict);
}
