import type { Tree } from '../tree/tree.ts';
import type { Split } from '../tree/types.ts';
import { questionText } from '../wording/conditions.ts';
import { formatScore, formatSignificant } from '../wording/numbers.ts';
import type { Arithmetic } from '../workbench/reasons.ts';
import { fractionalWeights } from './arithmetic.ts';
import { type Block, paragraph } from './blocks.ts';
import type { Formatter } from './formatter.ts';

function surrogateBlocks(split: Split, formatter: Formatter): Block[] {
  if (split.surrogates.length === 0) return [];
  const { missing } = formatter.words;
  return [
    paragraph(missing.surrogates(questionText(split), formatter.condition(split, 0))),
    {
      kind: 'grid',
      head: missing.surrogateColumns,
      rows: split.surrogates.map((surrogate) => [
        formatter.condition(surrogate, 0),
        formatScore(surrogate.agree, formatter.digits),
        formatScore(surrogate.adj, formatter.digits),
        formatter.weight(surrogate.routed),
      ]),
    },
  ];
}

/** What becomes of a row that lacks the split's value. Nothing where that holds no surprise. */
export function missingValues(
  tree: Tree,
  split: Split,
  figures: Arithmetic | undefined,
  formatter: Formatter,
): Block[] {
  const { missing } = formatter.words;
  const name = questionText(split);
  const fill = tree.data.fills.find(([feature]) => feature === split.feature)?.[1];
  if (fill !== undefined) {
    return [
      paragraph(missing.filled(name, typeof fill === 'string' ? fill : formatSignificant(fill))),
    ];
  }
  const blocks = surrogateBlocks(split, formatter);
  const shared = formatter.settings.missing === 'fractional' && split.missingWeight > 0;
  if (shared) blocks.push(paragraph(missing.shared(name, formatter.weight(split.missingWeight))));
  if (shared && figures && figures.knownShare < 1)
    blocks.push(...fractionalWeights(split, figures, formatter));
  if (tree.data.blend) return [...blocks, paragraph(missing.blended(name))];
  if (blocks.length === 0 && split.missingWeight === 0) return [];
  const branch = split.fallback === null ? undefined : formatter.condition(split, split.fallback);
  if (branch === undefined) return [...blocks, paragraph(missing.stays)];
  const by =
    formatter.settings.missing === 'best-side' ? 'bestSide' : shared ? 'later' : 'heaviest';
  return [...blocks, paragraph(missing[by](branch))];
}
