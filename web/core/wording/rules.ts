// A rule's conditions must select the rows that it counts. Where a line cannot say how some of them
// came, the rule says how many they are.

import type { Settings } from '../settings/definitions.ts';
import type { Texts } from '../text/index.ts';
import type { Tree } from '../tree/tree.ts';
import type { Arrivals } from '../workbench/reasons.ts';
import type { Stage } from '../workbench/types.ts';
import type { FittedTree } from '../workbench/workbench.ts';
import { edgeCondition, edgesOf, type PathCondition } from './conditions.ts';
import { formatWeight } from './numbers.ts';

type Method = Pick<Settings, 'missing'>;

/** Rows that were shared among all branches did not take the one that predictions do. */
export const asTrained = (condition: PathCondition, { missing }: Method): PathCondition =>
  missing === 'fractional' ? { ...condition, orMissing: false } : condition;

/** By node: whether the condition on its edge is printed with "or missing". */
function orMissingEdges(tree: Tree, settings: Method): Int32Array {
  const flags = new Int32Array(tree.size);
  for (const [id, edge] of edgesOf(tree)) {
    if (edge && asTrained(edge, settings).orMissing) flags[id] = 1;
  }
  return flags;
}

/** By leaf, for those with rows that do not fit their rule. `tree` is the fit's, at that stage. */
export function leafArrivals(fitted: FittedTree, tree: Tree, stage?: Stage): Map<number, Arrivals> {
  return fitted.arrivals(orMissingEdges(tree, fitted.model.settings), stage);
}

const WAYS = ['bySurrogate', 'byFallback', 'filled', 'shared'] as const;

/** To the decimals of the whole, so that the parts add up to it as printed. */
function partsOf(arrivals: Arrivals, weight: number) {
  const ways = WAYS.filter((way) => arrivals[way] > 0);
  const read = (text: string) => Number(text.replaceAll(',', ''));
  const decimals = formatWeight(weight).split('.')[1]?.length ?? 0;
  const addUp = (places: number) => {
    const total = [arrivals.fitting, ...ways.map((way) => arrivals[way])]
      .map((part) => read(formatWeight(part, places)))
      .reduce((sum, part) => sum + part);
    return formatWeight(total) === formatWeight(weight);
  };
  const places = [0, 1, 2, 3, 4].map((extra) => Math.max(decimals, 1) + extra).find(addUp);
  return { ways, print: (part: number) => formatWeight(part, places) };
}

/** `12 fit as written, 4 came by a surrogate split` */
function arrivalsText(arrivals: Arrivals, weight: number, texts: Texts): string {
  const words = texts.explain.rules;
  const { ways, print } = partsOf(arrivals, weight);
  const others = ways.map((way) =>
    words[way](print(arrivals[way]), formatWeight(arrivals.sharedWhole)),
  );
  return words.parts([words.fitting(print(arrivals.fitting)), ...others]);
}

/** Without the table: that some of a leaf's rows may not fit its rule, as far as its splits tell. */
function possibleArrivalsText(tree: Tree, leaf: number, settings: Method, texts: Texts) {
  if (tree.weight(leaf) === 0) return undefined;
  const unstated = tree
    .lineage(leaf)
    .slice(1)
    .some((id) => {
      if (tree.split(tree.parent(id))!.missingWeight === 0) return false;
      // A tree may have been shared without its surrogates.
      return (
        settings.missing === 'surrogate' || !asTrained(edgeCondition(tree, id), settings).orMissing
      );
    });
  return unstated ? texts.explain.rules.uncounted(settings.missing === 'fractional') : undefined;
}

/** Nothing where all of a leaf's rows fit its rule. `arrivals` is absent for a tree without rows. */
export function ruleCaveat(
  tree: Tree,
  leaf: number,
  arrivals: Map<number, Arrivals> | undefined,
  settings: Method,
  texts: Texts,
): string | undefined {
  if (!arrivals) return possibleArrivalsText(tree, leaf, settings, texts);
  const own = arrivals.get(leaf);
  return own && arrivalsText(own, tree.weight(leaf), texts);
}

/** A text as a search sees it. */
export const searchable = (text: string) =>
  text.normalize('NFKC').toLowerCase().replaceAll('<=', '≤').replaceAll('>=', '≥');

/** Every word must occur in the rule. A sign binds the words around it, as in `sex = male`. */
export function ruleMatcher(query: string): (rule: string) => boolean {
  const tight = (text: string) => searchable(text).replace(/\s*([=<>≤≥∈])\s*/g, '$1');
  const words = tight(query).split(/\s+/).filter(Boolean);
  return (rule) => {
    const text = tight(rule);
    return words.every((word) => text.includes(word));
  };
}
