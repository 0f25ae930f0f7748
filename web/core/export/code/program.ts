// A tree as statements that SQL and Python can both print.
//
// A node's *exits* are the ways in which a row can leave it. Exactly one applies to any row, so the
// last needs no test. Putting the largest subtree last then means that each test at least halves
// the leaves beneath it: statements nest about log₂(leaves) deep, however deep the tree is.
import { ROOT, type Tree } from '../../tree/tree.ts';
import type { Question, Split, Term } from '../../tree/types.ts';
import {
  branchCondition,
  branchCount,
  type Condition,
  type Range,
} from '../../wording/conditions.ts';

/** How a language writes truths about a row. */
export interface Dialect {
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
}

/** What follows a `when` one level deeper applies if it is true; an `answer` names a node. */
export type Statement = { level: number } & ({ when: string } | { answer: number });

function reaches(question: Question, branch: number): boolean {
  const { test } = question;
  return test.op === 'in' ? Boolean(test.groups[branch]?.length) : branch < branchCount(question);
}

/** True of the rows that take a branch. `fallback` takes those that no question can route. */
export function takesBranch(
  dialect: Dialect,
  split: Split,
  branch: number,
  fallback: number | null,
): string {
  const holds = (question: Question) =>
    reaches(question, branch)
      ? dialect.holds(branchCondition(question, branch))
      : dialect.constant(false);
  const isFallback = branch === fallback;
  if (split.surrogates.length === 0) {
    return isFallback ? dialect.any([holds(split), dialect.lacks(split)]) : holds(split);
  }
  if (!isFallback && !split.surrogates.some((surrogate) => reaches(surrogate, branch))) {
    return holds(split);
  }
  return dialect.first(
    [split, ...split.surrogates].map((question) => [dialect.answers(question), holds(question)]),
    dialect.constant(isFallback),
  );
}

export function* statements(tree: Tree, dialect: Dialect): Generator<Statement> {
  const stack: (Statement | { level: number; visit: number })[] = [{ level: 0, visit: ROOT }];
  for (let top = stack.pop(); top; top = stack.pop()) {
    if (!('visit' in top)) {
      yield top;
      continue;
    }
    const { level, visit: id } = top;
    if (tree.isLeaf(id)) {
      yield { level, answer: id };
      continue;
    }
    const split = tree.split(id)!;
    const children = tree.children(id);
    const last = children.reduce((a, b) => (tree.leaves(a) > tree.leaves(b) ? a : b));
    stack.push({ level, visit: last });
    for (const child of children.reverse()) {
      if (child === last) continue;
      const when = takesBranch(dialect, split, tree.branch(child), split.fallback);
      stack.push({ level: level + 1, visit: child }, { level, when });
    }
    if (split.fallback === null) {
      const unrouted = [split, ...split.surrogates].map((question) => dialect.lacks(question));
      stack.push({ level: level + 1, answer: id }, { level, when: dialect.all(unrouted) });
    }
  }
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
