// A link's tree leaves out what can be worked out again: children's indexes (nodes are in level
// order), counts that are the sum of the children's, the groups of a branch-a-value split, the
// commonest reason to stop, and settings that follow from the others.
import * as v from 'valibot';
import { checkOutline } from '../document/check.ts';
import * as shapes from '../document/shapes.ts';
import { type Settings, settingNames } from '../settings/definitions.ts';
import { resolveSettings } from '../settings/presets.ts';
import { refuse } from '../text/notice.ts';
import type { NodeOutline, Split } from '../tree/types.ts';
import { branchCount } from '../wording/conditions.ts';
import type { ModelOutline } from '../workbench/types.ts';

const EVIDENCE_DIGITS = 6;

const leanSplit = v.object({
  ...shapes.split.entries,
  test: v.optional(shapes.split.entries.test),
});
const leanNode = v.object({ ...shapes.node.entries, split: v.optional(leanSplit) });

export const leanOutline = v.object({
  ...shapes.outline.entries,
  tree: v.object({ ...shapes.routing, nodes: v.array(leanNode) }),
});

type Lean = v.InferOutput<typeof leanOutline>;

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

function branchForEachValue({ features }: ModelOutline['schema']) {
  return new Map<string | null, Split['test']>(
    features.map(({ name, levels }) => [
      name,
      { op: 'in', groups: levels.map((level) => [level]) },
    ]),
  );
}

function leanSettings(settings: Settings, regression: boolean): Partial<Settings> {
  let lean: Partial<Settings> = settings;
  for (const name of settingNames.toReversed()) {
    const without = { ...lean, [name]: undefined };
    if (same(resolveSettings(without, regression), resolveSettings(settings))) lean = without;
  }
  return lean;
}

/** Only a cut's evidence is kept, and only to the digits that anyone reads. */
function leanDecision({ cut, decision }: NodeOutline): NodeOutline['decision'] {
  if (!cut || !decision) return undefined;
  const short = (value: number) => Number(value.toPrecision(EVIDENCE_DIGITS));
  const { asLeaf, asSubtree, asRaised, alpha } = decision;
  return {
    ...decision,
    asLeaf: short(asLeaf),
    asSubtree: short(asSubtree),
    asRaised: asRaised && short(asRaised),
    alpha: alpha && short(alpha),
  };
}

export function toLean(outline: ModelOutline): Lean {
  const { schema, tree, settings } = outline;
  const usualTests = branchForEachValue(schema);
  const summed = ({ counts, children }: NodeOutline) =>
    children &&
    counts?.every(
      (count, label) =>
        count === children.reduce((sum, id) => sum + tree.nodes[id]!.counts![label]!, 0),
    );
  const nodes = tree.nodes.map((node) => {
    const { split, counts, stop } = node;
    const usual = split && same(split.test, usualTests.get(split.feature));
    return {
      ...node,
      children: undefined,
      counts: summed(node) ? undefined : counts,
      split: usual ? { ...split, test: undefined } : split,
      stop: stop === 'pure' ? undefined : stop,
      decision: leanDecision(node),
    };
  });
  return {
    ...outline,
    tree: { ...tree, nodes },
    settings: leanSettings(settings, !schema.classes),
  };
}

export function fromLean(lean: Lean): ModelOutline {
  const usualTests = branchForEachValue(lean.schema);
  let next = 1;
  const nodes = lean.tree.nodes.map(({ split, ...node }, id): NodeOutline => {
    if (!split) return { ...node, stop: node.stop ?? (node.cut ? undefined : 'pure') };
    const test = split.test ?? usualTests.get(split.feature) ?? refuse('savedNode', id, 'question');
    const length = branchCount({ ...split, test });
    if (next + length > lean.tree.nodes.length) refuse('savedNode', id, 'dangling');
    return { ...node, split: { ...split, test }, children: Array.from({ length }, () => next++) };
  });
  return checkOutline({ ...lean, tree: { ...lean.tree, nodes } });
}
