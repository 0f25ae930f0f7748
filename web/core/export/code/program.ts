// A tree as blocks of tests that SQL and Python can both print.
//
// Exactly one of a node's branches takes any row, so the last needs no test, and its own tests carry
// on in the same block. With a large subtree last, each nested block has at most two thirds of the
// leaves: blocks nest as the logarithm of the leaves, however deep the tree is.
import { ROOT, type Tree } from '../../tree/tree.ts';
import type { Question, Split, Term } from '../../tree/types.ts';
import {
  branchCondition,
  branchCount,
  type Condition,
  type Range,
} from '../../wording/conditions.ts';

/** How a language writes truths about a row. */
export interface Syntax {
  /** Not true of a row that lacks the value. */
  holds(condition: Condition): string;
  /** Whether the row has a value that the question can route, or lacks one. */
  answers(question: Question): string;
  lacks(question: Question): string;
  constant(truth: boolean): string;
  any(truths: string[]): string;
  all(truths: string[]): string;
  /** The `then` of the first true `when`. */
  first(cases: [when: string, then: string][], otherwise: string): string;
  /** The same for numbers from 1, of which there may be thousands. */
  route(cases: [when: string, branch: number][], otherwise: number): string;
}

/** The first arm that takes a row decides. A row that none takes ends at the node `answer`. */
export interface Block {
  arms: Arm[];
  answer: number;
}

export type Arm =
  { when: string; block: Block } | { route: string; blocks: [branch: number, block: Block][] };

/** Each branch's test would repeat the surrogates, so a wider split works out its branch once. */
const MOST_TESTED_BRANCHES = 4;

function reaches(question: Question, branch: number): boolean {
  const { test } = question;
  return test.op === 'in' ? Boolean(test.groups[branch]?.length) : branch < branchCount(question);
}

/** True of the rows that take a branch. `fallback` takes those that no question can route. */
export function takesBranch(
  syntax: Syntax,
  split: Split,
  branch: number,
  fallback: number | null,
): string {
  const holds = (question: Question) =>
    reaches(question, branch)
      ? syntax.holds(branchCondition(question, branch))
      : syntax.constant(false);
  const isFallback = branch === fallback;
  if (split.surrogates.length === 0) {
    if (!isFallback) return holds(split);
    if (split.test.op !== 'in') return syntax.any([holds(split), syntax.lacks(split)]);
    const groups = split.test.groups.filter((group, at) => at !== branch && group.length > 0);
    return groups.length > 0
      ? syntax.lacks({ ...split, test: { op: 'in', groups } })
      : syntax.constant(true);
  }
  if (!isFallback && !split.surrogates.some((surrogate) => reaches(surrogate, branch))) {
    return holds(split);
  }
  return syntax.first(
    [split, ...split.surrogates].map((question) => [syntax.answers(question), holds(question)]),
    syntax.constant(isFallback),
  );
}

function routeOf(syntax: Syntax, split: Split): string {
  const cases = [split, ...split.surrogates].flatMap((question) =>
    Array.from({ length: branchCount(question) }, (_, branch) => branch)
      .filter((branch) => reaches(question, branch))
      .map((branch): [string, number] => [
        syntax.holds(branchCondition(question, branch)),
        branch + 1,
      ]),
  );
  return syntax.route(cases, (split.fallback ?? -1) + 1);
}

/** "Any other value" reads best last, so that branch goes there unless it is much the smaller. */
function lastChild(tree: Tree, children: number[], { fallback }: Split): number {
  const largest = children.reduce((a, b) => (tree.leaves(a) > tree.leaves(b) ? a : b));
  const other = children[fallback ?? -1] ?? largest;
  return 2 * tree.leaves(other) >= tree.leaves(largest) ? other : largest;
}

export function blockOf(tree: Tree, syntax: Syntax, from = ROOT): Block {
  const arms: Arm[] = [];
  let id = from;
  while (!tree.isLeaf(id)) {
    const split = tree.split(id)!;
    const children = tree.children(id);
    const last = lastChild(tree, children, split);
    if (split.fallback === null) {
      const unrouted = [split, ...split.surrogates].map((question) => syntax.lacks(question));
      arms.push({ when: syntax.all(unrouted), block: { arms: [], answer: id } });
    }
    const tested = children
      .filter((child) => child !== last)
      .map((child) => [tree.branch(child), blockOf(tree, syntax, child)] as const);
    if (split.surrogates.length > 0 && tested.length > MOST_TESTED_BRANCHES) {
      const blocks = tested.map(([branch, block]): [number, Block] => [branch + 1, block]);
      arms.push({ route: routeOf(syntax, split), blocks });
    } else {
      for (const [branch, block] of tested) {
        arms.push({ when: takesBranch(syntax, split, branch, split.fallback), block });
      }
    }
    id = last;
  }
  return { arms, answer: id };
}

/** An empty leaf answers as its parent does. */
export const leafRates = (tree: Tree, id: number) =>
  tree.node(tree.weight(id) > 0 ? id : tree.parent(id)).rates;

/** An oblique test's sum, in the engine's order of multiplying and adding. */
export function sumCode(
  terms: Term[],
  number: (value: number) => string,
  feature: (name: string) => string,
): string {
  return terms
    .map(({ coefficient, features }, index) => {
      const sign = coefficient < 0 ? (index ? ' - ' : '-') : index ? ' + ' : '';
      return sign + [number(Math.abs(coefficient)), ...features.map(feature)].join(' * ');
    })
    .join('');
}

/** One side of one test, such as `<= 6.5`. */
export function comparisonCode({ lower, upper }: Range, number: (value: number) => string): string {
  const { threshold, inclusive } = (upper ?? lower)!;
  return `${upper ? '<' : '>'}${inclusive ? '=' : ''} ${number(threshold)}`;
}
