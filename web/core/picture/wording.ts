// What a node's card says, and what a screen reader says of it.

import { usesValidation } from '../settings/applies.ts';
import type { Settings } from '../settings/definitions.ts';
import { orderOf } from '../table/order.ts';
import type { Schema } from '../table/types.ts';
import type { Texts } from '../text/index.ts';
import { ROOT, type Tree } from '../tree/tree.ts';
import type { Decision, Question, TreeNode } from '../tree/types.ts';
import { branchLabel, edgeCondition, questionText } from '../wording/conditions.ts';
import { formatRateBeside } from '../wording/cutoff.ts';
import { predictionText } from '../wording/labels.ts';
import {
  formatLift,
  formatPercent,
  formatQuantity,
  formatScore,
  formatSignificant,
  formatWeight,
} from '../wording/numbers.ts';
import { clauseText, countsText } from '../wording/summaries.ts';
import { shorten } from './lettering.ts';

export interface Wording {
  texts: Texts;
  schema: Schema;
  /** What training did with missing values. */
  missing?: Settings['missing'];
  ordered?: Settings['ordered'];
  /** The impurity to show, where it is not the tree's own. */
  measure?: 'entropy' | 'gini';
  digits?: number;
  /** Lines for some cards, in place of every card's figures. */
  notes?: ReadonlyMap<number, string[]>;
  /** Counts and impurity share a line, which makes cards wider and shorter. */
  wide?: boolean;
}

export interface Line {
  text: string;
  strong?: boolean;
}

export interface CardWords {
  title: string;
  lines: Line[];
  badge?: string;
  /** All of it in a sentence, unshortened. */
  spoken: string;
}

/** Beyond this many classes, a list of counts is too long to read. */
const MOST_LISTED = 4;
/** A tree of so few rows gives fractional counts as a book would; a larger one, to one decimal. */
const MOST_EXACT = 30;
const EM_SPACE = '\u2003';

export function shownMeasure(tree: Tree, { measure }: Pick<Wording, 'measure'>) {
  return tree.data.classes && measure ? measure : tree.data.measure;
}

/** Shares of a whole are not called rows. */
const sizeWords = ({ data }: Tree, { output }: Texts) =>
  data.rowWeight === undefined ? output.rows : output.weight;

function counts(tree: Tree, node: TreeNode, { texts, schema }: Wording): string {
  const weight = (count: number) => formatWeight(count, tree.weight(ROOT) <= MOST_EXACT ? 3 : 1);
  const rows = sizeWords(tree, texts)(weight(node.weight));
  if (!schema.classes) return rows;
  if (schema.classes.length <= MOST_LISTED) {
    return node.counts.map(weight).join(' : ');
  }
  const right = node.counts[schema.classes.indexOf(String(node.prediction))]!;
  return tree.isLeaf(node.id) ? `${weight(right)} / ${weight(node.weight)}` : rows;
}

/** What pruning weighed: the figure before the change that it tried, then after. */
function evidence(decision: Decision, { texts, schema }: Wording): string {
  const { kind, asSubtree, asLeaf, rows, alpha } = decision;
  if (kind === 'cost-complexity') return `α = ${formatSignificant(alpha ?? 0, 3)}`;
  if (kind === 'chi-square')
    return `χ² ${formatQuantity(asSubtree, 3)} ≤ ${formatQuantity(asLeaf, 3)}`;
  const validated = usesValidation(kind);
  const figures = kind === 'pre' ? [asLeaf, asSubtree] : [asSubtree, asLeaf];
  if (validated && schema.classes) {
    return figures.map((right) => `${formatWeight(right)}/${formatWeight(rows ?? 0)}`).join(' → ');
  }
  const change = figures.map((figure) => formatQuantity(figure, 3)).join(' → ');
  if (kind === 'penalty') return change;
  return validated ? `RMSE ${change}` : texts.page.card.errors(change);
}

/** A leaf's title and the lines of its own. */
function leafWords(tree: Tree, node: TreeNode, { texts, schema }: Wording) {
  const { card } = texts.page;
  const { positive, cutoff, countsOf } = tree.data;
  const answer = predictionText(schema, tree.value(node.id));
  if (node.weight === 0) return [answer];
  if (!schema.classes) return [answer, `± ${formatQuantity(node.spread, 3)}`];
  if (positive === undefined) return [answer];
  const rate = node.rates[positive]!;
  const percent = cutoff && !countsOf ? formatRateBeside(rate, cutoff.rate) : formatPercent(rate);
  return [
    answer,
    `${predictionText(schema, positive)}: ${percent}`,
    card.lift(formatLift(node.lifts[positive]!)),
    card.ofRows(formatPercent(node.coverage)),
  ];
}

function badgeOf(node: TreeNode, isLeaf: boolean, { texts }: Wording) {
  const { card } = texts.page;
  if (node.ghost) return undefined;
  if (node.cut) return { spoken: card.cut };
  if (node.origin === 'lesson') return { badge: card.lessonBadge, spoken: card.lesson };
  if (node.chosen) return { badge: card.chosenBadge, spoken: card.chosen };
  if (node.stop === 'undecided') return { badge: '…', spoken: card.undecided };
  if (isLeaf && node.weight > 0 && node.tiedClasses.length > 0) {
    return { badge: `=${node.tiedClasses.length}`, spoken: card.tiedClasses };
  }
  if (!isLeaf && node.ties > 0) return { badge: `=${node.ties + 1}`, spoken: card.ties(node.ties) };
  return undefined;
}

export function cardWords(tree: Tree, id: number, wording: Wording): CardWords {
  const { texts, schema, digits } = wording;
  const { card } = texts.page;
  const node = tree.node(id);
  const isLeaf = tree.isLeaf(id);
  const [title = '', ...details] = isLeaf
    ? leafWords(tree, node, wording)
    : [questionText(node.split!)];
  const measure = shownMeasure(tree, wording);
  const impurity =
    measure === 'variance'
      ? formatQuantity(node.variance)
      : formatScore(measure === 'error' ? node.impurity : node[measure], digits);
  const empty = node.weight === 0;
  const cut = node.cut && node.decision ? [evidence(node.decision, wording)] : [];
  const tried = node.decision?.kind === 'pre' ? card.splitMark : card.cutMark;
  const mark = badgeOf(node, isLeaf, wording);

  const figures = [counts(tree, node, wording), `${card.measures[measure]} ${impurity}`];
  const joined = (parts: string[], gap: string) => (wording.wide ? [parts.join(gap)] : parts);
  const { countsOf } = tree.data;
  const unreached = countsOf && texts.assess.counts.none[countsOf];
  const plain = empty
    ? unreached
      ? [unreached]
      : [card.noRows, ...joined(card.likeParent, '')]
    : [...details, ...joined(figures, EM_SPACE)];
  const lines: Line[] = plain.map((text) => ({ text }));
  if (node.cut) lines.push({ text: [tried, ...cut].join(' '), strong: true });
  const notes = wording.notes && (wording.notes.get(id) ?? []);
  const way = id === ROOT ? '' : `${clauseText(edgeCondition(tree, id), texts, 10)}: `;
  const spoken = [
    `${way}${isLeaf ? title : card.asks(title)}`,
    empty
      ? (unreached ?? texts.output.emptyBranch)
      : `${texts.output.measures[measure]} ${impurity}`,
    !empty && sizeWords(tree, texts)(formatWeight(node.weight)),
    !empty && countsText(node, schema, texts),
    ...(schema.classes ? details : []),
    node.ghost ? card.ghost : mark?.spoken,
    ...cut,
    ...(notes ?? []),
  ];
  const own = node.ghost ? [{ text: empty ? card.noRows : counts(tree, node, wording) }] : lines;
  return {
    title,
    lines: notes?.map((text, at) => ({ text, strong: at === 0 })) ?? own,
    badge: mark?.badge,
    spoken: spoken.filter(Boolean).join('; '),
  };
}

/** A cut of an ordered category reads as a bound, where its values are too many to take in. */
function boundOfOrder({ feature, test }: Question, branch: number, { ordered }: Wording) {
  if (test.op !== 'in' || test.groups.length !== 2 || feature === null) return undefined;
  const [first, second] = test.groups as [string[], string[]];
  const keepsOrder = String(orderOf({ ordered }, feature)) === String([first, second]);
  if (!keepsOrder || Math.max(first.length, second.length) <= 2) return undefined;
  return branch === 0 ? `≤ ${first.at(-1)}` : `≥ ${second[0]}`;
}

/** The label of the edge into a node. However short, it says how many values it leaves out. */
export function edgeWords(
  tree: Tree,
  id: number,
  fits: (text: string) => boolean,
  wording: Wording,
) {
  const split = tree.split(tree.parent(id))!;
  const condition = edgeCondition(tree, id);
  const { orMissing, byDefault } = wording.texts.page.card;
  // Training shared such rows among all the branches; only a prediction sends them down this one.
  const mark = wording.missing === 'fractional' ? byDefault : orMissing;
  const missing = condition.orMissing ? mark : '';
  if (!('values' in condition)) return branchLabel(split, tree.branch(id)) + missing;
  const bound = boundOfOrder(split, tree.branch(id), wording);
  if (bound) return shorten(bound, fits) + missing;
  const whole = [8, 5, 4, 3].map((most) => branchLabel(split, tree.branch(id), most)).find(fits);
  const { values } = condition;
  const others = values.length > 1 ? ` +${values.length - 1}` : '';
  const label = whole ?? shorten(values[0]!, (part) => fits(part + others)) + others;
  return label + missing;
}
