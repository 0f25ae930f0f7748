// Turns tests into conditions: what must hold of a row for it to take a branch. Edge labels, rules,
// SQL and Python all start here, so they cannot disagree about which side a threshold belongs to.
import type { Tree } from '../tree/tree.ts';
import type { Question, Split, Term, ThresholdTest } from '../tree/types.ts';
import { formatThreshold } from './numbers.ts';

export interface Bound extends ThresholdTest {
  inclusive: boolean;
}

/** A feature, or an oblique test's sum, lies above `lower` and below `upper`. */
export interface Range {
  subject: string | Term[];
  lower?: Bound;
  upper?: Bound;
}

export interface Membership {
  subject: string;
  values: string[];
}

export type Condition = Range | Membership;

/** A condition on the way to a node. `orMissing`: training rows without the value came this way. */
export type PathCondition = Condition & { orMissing: boolean };

/** The engine rounds an oblique test to the digits that it needs, so all of them are printed. */
const ALL_DIGITS = 17;

export function branchCount({ test }: Question): number {
  return test.op === 'in' ? test.groups.length : 2;
}

/** Spreading would be shorter, but took a sixth of the time to print a large tree. */
function boundAt({ op, threshold, digits, date }: ThresholdTest, inclusive: boolean): Bound {
  const bound: Bound = { op, threshold, inclusive };
  if (digits) bound.digits = digits;
  if (date) bound.date = date;
  return bound;
}

/** Also takes a surrogate, whose `reversed` it honours. */
export function branchCondition(
  { feature, test, reversed }: Question & { reversed?: boolean },
  branch: number,
): Condition {
  if (test.op === 'in') return { subject: feature!, values: test.groups[branch] ?? [] };
  const subject = test.op === 'oblique' ? test.terms : feature!;
  const cut: ThresholdTest =
    test.op === 'oblique' ? { op: '<=', threshold: test.threshold, digits: ALL_DIGITS } : test;
  const strict = test.op === '<';
  return branch === (reversed ? 1 : 0)
    ? { subject, upper: boundAt(cut, !strict) }
    : { subject, lower: boundAt(cut, strict) };
}

/** The condition on the edge into a node other than the root. */
export function edgeCondition(tree: Tree, id: number): PathCondition {
  return stepCondition(tree, id, tree.split(tree.parent(id))!);
}

/** `split` is the parent's. */
function stepCondition(tree: Tree, id: number, split: Split): PathCondition {
  const branch = tree.branch(id);
  // Surrogates send such rows both ways, and a blended row takes no one branch.
  const oneWay = !tree.data.blend && !split.surrogates.some(({ routed }) => routed > 0);
  const usual = split.missingWeight > 0 && oneWay ? split.fallback : null;
  const orMissing = (tree.fillBranch(tree.parent(id)) ?? usual) === branch;
  return Object.assign(branchCondition(split, branch), { orMissing });
}

function tighter(side: 1 | -1, a?: Bound, b?: Bound): Bound | undefined {
  if (!a || !b) return a ?? b;
  if (a.threshold === b.threshold) return a.inclusive ? b : a;
  return side * a.threshold > side * b.threshold ? a : b;
}

function intersect(a: PathCondition, b: PathCondition): PathCondition {
  const orMissing = a.orMissing && b.orMissing;
  if ('values' in a || 'values' in b) {
    const allowed = new Set((a as Membership).values);
    const values = (b as Membership).values.filter((value) => allowed.has(value));
    return { subject: a.subject as string, values, orMissing };
  }
  const [lower, upper] = [tighter(1, a.lower, b.lower), tighter(-1, a.upper, b.upper)];
  return { subject: a.subject, lower, upper, orMissing };
}

/** Adds a condition to a path's, keeping one for each feature. */
export function narrow(path: readonly PathCondition[], next: PathCondition): PathCondition[] {
  const at = path.findIndex(({ subject }) => subject === next.subject);
  return at < 0 ? [...path, next] : path.with(at, intersect(path[at]!, next));
}

/** What holds of the rows at a node, merged: `Age > 6` and `Age ≤ 30` become one range. */
export function pathConditions(tree: Tree, id: number): PathCondition[] {
  return tree
    .lineage(id)
    .slice(1)
    .reduce<PathCondition[]>((path, at) => narrow(path, edgeCondition(tree, at)), []);
}

/** Every node in preorder with the condition on its edge. A split of 10,000 branches is read once. */
export function* edgesOf(tree: Tree): Generator<[id: number, edge?: PathCondition]> {
  const splits: Split[] = [];
  for (const id of tree.walk()) {
    const depth = tree.depth(id);
    if (!tree.isLeaf(id)) splits[depth] = tree.split(id)!;
    yield depth === 0 ? [id] : [id, stepCondition(tree, id, splits[depth - 1]!)];
  }
}

/** Every leaf in preorder with its merged conditions. */
export function* leafConditions(tree: Tree): Generator<[leaf: number, path: PathCondition[]]> {
  const paths: PathCondition[][] = [];
  for (const [id, edge] of edgesOf(tree)) {
    const depth = tree.depth(id);
    paths[depth] = edge ? narrow(paths[depth - 1]!, edge) : [];
    if (tree.isLeaf(id)) yield [id, paths[depth]];
  }
}

/** `0.4·密度 − 1.2·含糖率²` */
function termsText(terms: readonly Term[]): string {
  return terms
    .map(({ coefficient, features: [first, second] }, index) => {
      const product = first === second ? `${first}²` : second ? `${first}·${second}` : first;
      const size = Math.abs(coefficient);
      const sign = coefficient < 0 ? (index ? ' − ' : '−') : index ? ' + ' : '';
      return `${sign}${size === 1 ? '' : `${size}·`}${product}`;
    })
    .join('');
}

const subjectText = ({ subject }: Condition) =>
  typeof subject === 'string' ? subject : termsText(subject);

/** What a node asks about: its feature, or an oblique test's sum. */
export function questionText(question: Question): string {
  return subjectText(branchCondition(question, 0));
}

/** `A, B +7`. Where a value holds a comma, a bar separates them. */
function valuesText(values: readonly string[], most: number): string {
  const shown = values.length > most ? values.slice(0, Math.max(1, most - 1)) : values;
  const list = shown.join(shown.some((value) => value.includes(',')) ? ' | ' : ', ');
  return shown.length < values.length ? `${list} +${values.length - shown.length}` : list;
}

const below = ({ inclusive }: Bound) => (inclusive ? '≤' : '<');

function boundText({ subject, lower, upper }: Range): string {
  const sign = upper ? below(upper) : lower!.inclusive ? '≥' : '>';
  const number = formatThreshold((upper ?? lower)!);
  // An equation has the same minus sign on both sides.
  return `${sign} ${typeof subject === 'string' ? number : number.replace(/^-/, '−')}`;
}

/** For an edge, under a node that names the subject: `清晰`, `≤ 6.5`, `C, Q`, `A, B +7`. */
export function edgeLabel(condition: Condition, mostValues = 3): string {
  return 'values' in condition ? valuesText(condition.values, mostValues) : boundText(condition);
}

export function branchLabel(question: Question, branch: number, mostValues?: number): string {
  return edgeLabel(branchCondition(question, branch), mostValues);
}

const MOST_IN_A_GROUP = 4;

/** `{a, b} {c}` */
export const groupsText = (groups: string[][]) =>
  groups.map((group) => `{${valuesText(group, MOST_IN_A_GROUP)}}`).join(' ');

/** Standing alone: `纹理 = 清晰`, `6.5 < Age ≤ 30`, `Embarked ∈ {C, Q}`. */
export function conditionText(condition: Condition, mostValues = Infinity): string {
  const subject = subjectText(condition);
  if ('values' in condition) {
    const list = valuesText(condition.values, mostValues);
    if (condition.values.length !== 1) return `${subject} ∈ {${list}}`;
    // An outer bin's name has its own sign.
    return /^[≤>] /.test(list) ? `${subject} ${list}` : `${subject} = ${list}`;
  }
  const { lower, upper } = condition;
  const from = lower && upper ? `${formatThreshold(lower)} ${below(lower)} ` : '';
  return `${from}${subject} ${boundText(condition)}`;
}
