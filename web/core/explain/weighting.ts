// Row weights and class costs, as a reader must know them to follow the figures. A node's counts
// are true ones; in a split's arithmetic each is multiplied by its class's cost.

import { ROOT, type Tree } from '../tree/tree.ts';
import type { TreeNode } from '../tree/types.ts';
import { className } from '../wording/labels.ts';
import type { Tally } from '../workbench/reasons.ts';
import { type Block, paragraph } from './blocks.ts';
import type { Formatter } from './formatter.ts';

const MOST_CLASSES = 6;

const total = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0);

/** A node's rows as its arithmetic has them. */
export function scaledRows({ data }: Tree, { weight, counts, prediction }: TreeNode) {
  const { classCosts } = data;
  if (!classCosts) return { weight, counts, mean: data.classes ? 0 : Number(prediction) };
  const scaled = counts.map((count, label) => count * classCosts[label]!);
  return { weight: total(scaled), counts: scaled, mean: 0 };
}

/** The true weight of the rows in some arithmetic. */
export function countedWeight({ weight, counts }: Tally, { tree }: Formatter): number {
  const { classCosts } = tree.data;
  return classCosts ? total(counts.map((count, label) => count / classCosts[label]!)) : weight;
}

/** A node's errors as a leaf, each at its class's cost. */
export function scaledErrors(tree: Tree, id: number): number {
  if (!tree.data.classCosts) return tree.errors(id);
  return total(
    scaledRows(tree, tree.node(id)).counts.filter((_, label) => label !== tree.value(id)),
  );
}

/** What an average row weighs in that arithmetic. */
export function scaledRowWeight({ tree, rowWeight }: Formatter): number {
  return (rowWeight * scaledRows(tree, tree.node(ROOT)).weight) / tree.weight(ROOT);
}

/** Nothing where every row counts once. */
export function weightingNote(formatter: Formatter): Block[] {
  const { schema, settings, tree, rowWeight } = formatter;
  const { weighting, sentences } = formatter.words;
  const small = (value: number) => formatter.smallFigure(value)(0).text;
  const costs = tree.data.classCosts?.flatMap((cost, label) =>
    cost === 1 ? [] : weighting.cost(className(schema, schema.classes![label]!), small(cost)),
  );
  const counted = settings.classCounts?.length
    ? weighting.classCounts
    : weighting.weights(settings.weight);
  const note = sentences.join([
    formatter.weighted && counted,
    settings.trees !== null && settings.bootstrap === 'on' && formatter.ensemble.bag,
    rowWeight !== 1 && weighting.shares(small(rowWeight)),
    costs && costs.length > 0 && weighting.costs(sentences.list(costs, MOST_CLASSES)),
  ]);
  return note ? [paragraph(note)] : [];
}
