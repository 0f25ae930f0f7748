import { joinLines, oneLine } from '../export/lines.ts';
import type { Texts } from '../text/index.ts';
import { scoreLines } from '../wording/summaries.ts';
import type { Forest } from './forest.ts';

/** The recipe, and the scores of the vote. */
export function forestSummary(forest: Forest, texts: Texts): string {
  const { schema, settings } = forest.model;
  const words = texts.ensemble;
  const { outOfBag, ...scores } = forest.scores();
  // It is worded as a test's score is, under its own name.
  const { output } = texts;
  const unseen = {
    ...texts,
    output: { ...output, rowSets: { ...output.rowSets, train: words.outOfBag } },
  };
  const lines = [
    words.title(schema.target, forest.size, settings.featuresPerSplit),
    ...scoreLines({ schema, scores }, texts),
    ...(outOfBag ? scoreLines({ schema, scores: { train: outOfBag } }, unseen) : []),
  ];
  return joinLines(lines.map(oneLine));
}
