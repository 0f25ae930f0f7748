import { inputsOf } from '../table/schema.ts';
import type { Schema } from '../table/types.ts';
import { featuresAsked } from '../tree/asked.ts';
import { ROOT, Tree } from '../tree/tree.ts';
import type { NodeOutline, TreeNode } from '../tree/types.ts';
import type { Model, ModelOutline } from '../workbench/types.ts';

/** Ids level by level, so that each node's children are neighbours and come after it. */
export function levelOrder(tree: Tree, options: { ghosts?: boolean } = {}): number[] {
  const ids = [ROOT];
  for (const id of ids) for (const child of tree.children(id, options)) ids.push(child);
  return ids;
}

/** Without a word of the columns that no node asks about, which are nobody else's business. */
export function askedOnly(
  { schema, tree, settings }: Model,
  nodes: Pick<NodeOutline, 'split'>[],
  askedElsewhere: Iterable<string> = [],
) {
  const questions = nodes.flatMap(({ split }) => (split ? [split, ...split.surrogates] : []));
  const asked = new Set([...questions.flatMap(featuresAsked), ...askedElsewhere]);
  const features = schema.features.filter(({ name }) => asked.has(name));
  const inputs = new Set(features.flatMap(inputsOf));
  const spellings = schema.spellings?.filter(([name]) => inputs.has(name));
  const headings = schema.headings?.filter(([name]) => inputs.has(name));
  const padded = schema.padded?.filter((name) => inputs.has(name));
  const prefer = settings.prefer?.filter((name) => asked.has(name));
  const orders = Object.entries(settings.ordered ?? {}).filter(
    ([name]) => asked.has(name) || name === schema.target,
  );
  return {
    schema: {
      ...schema,
      features,
      spellings: spellings?.length ? spellings : undefined,
      headings: headings?.length ? headings : undefined,
      padded: padded?.length ? padded : undefined,
    } satisfies Schema,
    fills: tree.fills.filter(([name]) => asked.has(name)),
    settings: {
      ...settings,
      ...{ features: null, ignore: null, categorical: null, numeric: null },
      prefer: prefer?.length ? prefer : null,
      ordered: orders.length > 0 ? Object.fromEntries(orders) : null,
    },
  };
}

/** What there is to say of how a node came to be; whatever is ordinary is left undefined. */
export function historyOf({ stop, ties, chosen, origin, raised, decision }: TreeNode) {
  const { node: _, ...evidence } = decision ?? {};
  return {
    stop,
    ties: ties || undefined,
    chosen: chosen || undefined,
    origin: origin === 'optimal' ? origin : undefined,
    raised: raised || undefined,
    decision: decision && (evidence as NodeOutline['decision']),
  };
}

function statisticsOf(node: TreeNode, classes: string[] | null): NodeOutline {
  const { counts, weight, variance, prediction, tiedClasses } = node;
  if (!classes) return { moments: { weight, mean: Number(prediction), variance } };
  const heaviest = classes[counts.indexOf(Math.max(...counts))];
  const evident =
    weight > 0 && prediction === heaviest && prediction === (tiedClasses[0] ?? heaviest);
  return { counts, label: evident ? undefined : String(prediction) };
}

/** The model without its table, in level order. Without ghosts, a cut keeps only its evidence. */
export function outlineOf(model: Model, { ghosts = true } = {}): ModelOutline {
  const tree = new Tree(model.tree);
  let next = ROOT + 1;
  const nodes = levelOrder(tree, { ghosts }).map((id): NodeOutline => {
    const node = tree.node(id);
    const children = tree.children(id, { ghosts }).map(() => next++);
    return {
      ...statisticsOf(node, model.schema.classes),
      ...(children.length > 0 && { split: node.split, children }),
      cut: node.cut || undefined,
      ...historyOf(node),
    };
  });
  const { schema, fills, settings } = askedOnly(model, nodes);
  const { measure, blend, classCosts, rowWeight } = model.tree;
  return {
    schema,
    settings,
    scores: model.scores,
    ...(model.search && { search: model.search }),
    tree: { measure, blend, fills, classCosts, rowWeight, nodes },
  };
}
