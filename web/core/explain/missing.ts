import type { Tree } from '../tree/tree.ts';
import type { Split } from '../tree/types.ts';
import { questionText } from '../wording/conditions.ts';
import { formatScore, formatSignificant } from '../wording/numbers.ts';
import type { Arithmetic } from '../workbench/reasons.ts';
import { fractionalWeights } from './arithmetic.ts';
import { type Block, paragraph } from './blocks.ts';
import type { Voice } from './voice.ts';

function surrogateBlocks(split: Split, voice: Voice): Block[] {
  if (split.surrogates.length === 0) return [];
  const { missing } = voice.words;
  return [
    paragraph(missing.surrogates(questionText(split), voice.condition(split, 0))),
    {
      kind: 'grid',
      head: missing.surrogateColumns,
      rows: split.surrogates.map((surrogate) => [
        voice.condition(surrogate, 0),
        formatScore(surrogate.agree, voice.digits),
        formatScore(surrogate.adj, voice.digits),
        voice.weight(surrogate.routed),
      ]),
    },
  ];
}

/** What becomes of a row that lacks the split's value. Nothing where that holds no surprise. */
export function missingValues(
  tree: Tree,
  split: Split,
  figures: Arithmetic | undefined,
  voice: Voice,
): Block[] {
  const { missing } = voice.words;
  const name = questionText(split);
  const fill = tree.data.fills.find(([feature]) => feature === split.feature)?.[1];
  if (fill !== undefined) {
    return [
      paragraph(missing.filled(name, typeof fill === 'string' ? fill : formatSignificant(fill))),
    ];
  }
  const blocks = surrogateBlocks(split, voice);
  const shared = voice.settings.missing === 'fractional' && split.missingWeight > 0;
  if (shared) blocks.push(paragraph(missing.shared(name, voice.weight(split.missingWeight))));
  if (shared && figures && figures.knownShare < 1)
    blocks.push(...fractionalWeights(split, figures, voice));
  if (tree.data.blend) return [...blocks, paragraph(missing.blended(name))];
  if (blocks.length === 0 && split.missingWeight === 0) return [];
  const branch = split.fallback === null ? undefined : voice.condition(split, split.fallback);
  if (branch === undefined) return [...blocks, paragraph(missing.stays)];
  const by = voice.settings.missing === 'best-side' ? 'bestSide' : shared ? 'later' : 'heaviest';
  return [...blocks, paragraph(missing[by](branch))];
}
