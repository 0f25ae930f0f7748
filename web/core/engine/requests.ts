// Choices and outlines go to the engine as runs of numbers, which engine/wasm/codec.cpp reads.
// A list is its length and then its items; what may be absent is a list of none or one.
//   choice    path of (feature or -1, code or branch), leaf, test?, feature?, label?
//   node      tally?, label or -1, split?, children, cut, stop or -1, ties, chosen, raised, decision?
//   tally     counts, and if there are none: weight, mean, variance
//   decision  kind, verdict, as leaf, as subtree, as raised, rows, alpha, leaves
import type { Schema } from '../table/types.ts';
import { refuse } from '../text/notice.ts';
import {
  type Choice,
  decisionKinds,
  type NodeOutline,
  type PathStep,
  stopReasons,
  type TreeOutline,
  verdicts,
} from '../tree/types.ts';
import { Encoder } from './codec.ts';

const OBLIQUE = -1;
/** Matches no feature, code or class, so that a choice which names one is simply never applied. */
const UNKNOWN = -2;

const list = (items: number[][]) => [items.length, ...items.flat()];
const maybe = (item: number[] | undefined) => list(item ? [item] : []);

export function encodeChoices(choices: Choice[], { features, classes }: Schema): number[] {
  const encoder = new Encoder(features);
  const featureOf = (name: string | null) =>
    name === null ? OBLIQUE : (encoder.feature(name) ?? UNKNOWN);
  const step = ({ feature, branch }: PathStep) => {
    const index = featureOf(feature);
    return features[index]?.type === 'categorical'
      ? [index, encoder.code(index, branch) ?? UNKNOWN]
      : [index, ['<=', '>'].indexOf(branch)];
  };
  return list(
    choices.map(({ path, leaf, split, label }) => {
      const test = split?.test && encoder.question({ feature: split.feature, test: split.test });
      return [
        ...list(path.map(step)),
        Number(leaf ?? false),
        ...maybe(test),
        ...maybe(split && [split.test && !test ? UNKNOWN : featureOf(split.feature)]),
        ...maybe(label === undefined ? undefined : [classes?.indexOf(label) ?? UNKNOWN]),
      ];
    }),
  );
}

function encodeTally({ counts, moments }: NodeOutline): number[] | undefined {
  if (moments) return [0, moments.weight, moments.mean, moments.variance];
  return counts?.length ? [counts.length, ...counts] : undefined;
}

function encodeDecision({ decision }: NodeOutline): number[] | undefined {
  return (
    decision && [
      decisionKinds.indexOf(decision.kind),
      verdicts.indexOf(decision.verdict),
      decision.asLeaf,
      decision.asSubtree,
      decision.asRaised ?? Number.NaN,
      decision.rows ?? Number.NaN,
      decision.alpha ?? Number.NaN,
      decision.leaves,
    ]
  );
}

export function encodeOutline({ nodes }: TreeOutline, { features, classes }: Schema): number[] {
  const encoder = new Encoder(features);
  return list(
    nodes.map((node, index) => {
      const { split, children = [], label, stop } = node;
      return [
        ...maybe(encodeTally(node)),
        label === undefined ? -1 : (classes?.indexOf(label) ?? UNKNOWN),
        ...maybe(split && (encoder.split(split) ?? refuse('badTree', index))),
        children.length,
        ...children,
        Number(node.cut ?? false),
        stop ? stopReasons.indexOf(stop) : -1,
        node.ties ?? 0,
        Number(node.chosen ?? false),
        Number(node.raised ?? false),
        ...maybe(encodeDecision(node)),
      ];
    }),
  );
}

/** One for each feature, NaN where it has none; or none at all. */
export function encodeFills({ fills }: TreeOutline, { features }: Schema): number[] {
  if (fills.length === 0) return [];
  const byName = new Map(fills);
  return features.map(({ name, type, levels }) => {
    const fill = byName.get(name);
    if (type === 'numeric') return typeof fill === 'number' ? fill : Number.NaN;
    const code = typeof fill === 'string' ? levels.indexOf(fill) : -1;
    return code < 0 ? Number.NaN : code;
  });
}
