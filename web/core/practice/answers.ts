// What a node answers as a leaf: its class, or its mean.

import { paragraph } from '../explain/blocks.ts';
import { scaledRows } from '../explain/weighting.ts';
import type { Tree } from '../tree/tree.ts';
import { className } from '../wording/labels.ts';
import { figureAsk } from './figures.ts';
import type { Ask, StepContext } from './types.ts';

const MOST_NAMES = 5;

/** Names a node by the branches that lead to it, which outlast a tie broken elsewhere. */
export const nodeKey = (tree: Tree, id: number) =>
  tree
    .lineage(id)
    .slice(1)
    .map((at) => `.${tree.branch(at)}`)
    .join('');

/** `label` is the question. An empty branch answers as its parent would, and so shares its tie. */
export function answerAsk(context: StepContext, tree: Tree, id: number, label: string): Ask {
  const { formatter, words, grown, settled } = context;
  const { schema } = formatter;
  const empty = tree.weight(id) === 0;
  const source = tree.node(empty ? tree.parent(id) : id);
  const { prediction, counts, tiedClasses } = source;
  const costly = tree.data.classCosts !== undefined;
  const rows = formatter.tally(scaledRows(tree, source));
  const rule = empty ? 'parent' : !schema.classes ? 'mean' : costly ? 'costliest' : 'commonest';
  const common = {
    key: `answer${nodeKey(grown, id)}`,
    label,
    topic: 'answer' as const,
    hint: { text: words.hints.answer[rule] },
    working: () => [paragraph(words.working.answer(words.hints.answer[rule], rows))],
    reveals: { answer: id },
  };
  if (!schema.classes) {
    const value = Number(prediction);
    const slips: [string, number][] = [[words.slips.sumForMean, value * source.weight]];
    const figure = { value, scale: Math.abs(value) || 1, slips };
    return figureAsk(context, 'none', { ...common, figure });
  }

  const open = !settled.has(source.id);
  settled.add(source.id);
  const slipOf = (name: string, count: number) => {
    if (tiedClasses.includes(name)) return open ? undefined : words.slips.tieSettled;
    if (empty) return words.slips.notParents;
    if (costly && count === Math.max(...counts)) return words.slips.costsIgnored;
    return count === 0 ? words.slips.absentClass : words.slips.minority;
  };
  const names = tiedClasses.map((name) => className(schema, name));
  const tie = formatter.words.sentences.names(names, MOST_NAMES);
  return {
    ...common,
    kind: 'choice',
    remark: open && names.length > 0 ? words.remarks.tie(tie) : undefined,
    options: schema.classes.map((name, classIndex) => {
      const option = { id: `${classIndex}`, label: className(schema, name), classIndex };
      if (name === prediction) return option;
      const slip = slipOf(name, counts[classIndex]!);
      return slip
        ? { ...option, slip }
        : { ...option, follow: { path: grown.path(source.id), label: name } };
    }),
  };
}
