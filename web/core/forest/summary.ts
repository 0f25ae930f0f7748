import { joinLines, oneLine } from '../export/lines.ts';
import type { Texts } from '../text/index.ts';
import { scoreLines } from '../wording/summaries.ts';
import type { Forest } from './forest.ts';

/** The recipe, and the scores of the vote. */
export function forestSummary(forest: Forest, texts: Texts): string {
  const { schema, settings } = forest.model;
  const title = texts.ensemble.title(schema.target, forest.size, settings.featuresPerSplit);
  return joinLines([title, ...scoreLines({ schema, scores: forest.scores() }, texts)].map(oneLine));
}
