// Where a student who rounds, or who breaks a tie another way, could rightly get another tree.
import { ROOT, Tree } from '../tree/tree.ts';
import type { Question, TreeNode } from '../tree/types.ts';
import type { Candidate, Explanation } from '../workbench/reasons.ts';
import type { FittedTree } from '../workbench/workbench.ts';

/** Scores that are nearer than this could change places in two-decimal arithmetic. */
export const MARGIN = 0.01;
/** A variance or an alpha can be of any size, so its margin is a share of it. */
const RELATIVE_MARGIN = 0.02;
const MOST_GROUPED = 6;

/** Every way to put some values in two groups. */
function groupings(values: string[]): string[][][] {
  return Array.from({ length: 2 ** (values.length - 1) - 1 }, (_, at) =>
    [0, 1].map((side) => values.filter((_, bit) => (((at + 1) >> bit) & 1) === side)),
  );
}

/** The tests of one feature that gain nearly as much as its best, which is among them. */
function nearBest(
  fitted: FittedTree,
  id: number,
  candidate: Candidate,
  margin: number,
): Question[] {
  const { feature, arithmetic } = candidate;
  const { branching } = fitted.model.settings;
  if (candidate.question!.test.op === 'in' && branching === 'multiway') return [];
  const profile = fitted.profile(id, feature!);
  const isNear = ({ gain } = { gain: -Infinity }) => gain > arithmetic!.gain - margin;
  if (profile.type === 'numeric') {
    // J48's charge is the same for all of a feature's thresholds.
    const best = Math.max(...profile.thresholds.map(({ gain }) => gain));
    return profile.thresholds
      .filter(({ gain }) => gain > best - margin)
      .map(({ threshold }) => ({ feature, test: { op: '<=', threshold } }));
  }
  const values = profile.values.map(({ value }) => value);
  const asked = (groups: string[][]): Question => ({ feature, test: { op: 'in', groups } });
  // The search may pass over groupings that cannot be the best, but a student tries them all.
  if (branching === 'subset' && values.length <= MOST_GROUPED) {
    return groupings(values)
      .map(asked)
      .filter((question) => isNear(fitted.tryTest(id, question)));
  }
  const near = profile.groupings.filter(isNear).map(({ groups }) => asked(groups));
  // Either of two values against the rest is one split.
  return values.length > 2 ? near : [];
}

function splitIsDoubtful(fitted: FittedTree, id: number, explanation: Explanation): boolean {
  const { criterion, minGain } = fitted.model.settings;
  const { averageGain, node } = explanation;
  const margin = criterion === 'variance' ? RELATIVE_MARGIN * node.impurity : MARGIN;
  const near = (a: number, b: number) => Math.abs(a - b) < margin;
  const scored = explanation.candidates.filter(({ arithmetic }) => arithmetic);
  const taken = scored.find((candidate) => candidate.taken);
  if (!taken) return true;
  const { score, gain } = taken.arithmetic!;
  const rivals = scored.filter((candidate) => candidate !== taken);
  if (gain < margin || near(gain, minGain ?? 0)) return true;
  if (rivals.some(({ arithmetic }) => near(arithmetic!.score, score))) return true;

  const couldWin = (other = -Infinity) => other > score - margin;
  const onTheAverage = ({ arithmetic }: Candidate) =>
    averageGain !== undefined && near(arithmetic!.gain, averageGain) && couldWin(arithmetic!.score);
  if (rivals.length > 0 && scored.some(onTheAverage)) return true;
  if (nearBest(fitted, id, taken, margin).length > 1) return true;

  // A threshold is chosen by its gain, so a rival's ratio depends on which of two it gets. The
  // root's ratios are asked for.
  return (
    criterion === 'gain-ratio' &&
    rivals.some((rival) => {
      const tests = nearBest(fitted, id, rival, margin);
      const wins = (question: Question) => couldWin(fitted.tryTest(id, question)?.score);
      return tests.length > 1 && (id === ROOT || tests.some(wins));
    })
  );
}

function majorityIsDoubtful({ counts }: TreeNode): boolean {
  const [first = 0, second = -1] = counts.toSorted((a, b) => b - a);
  return first - second < MARGIN;
}

/** Equal counts of rows need no rounding, and the sheet says which tree is kept then. */
function pruningIsDoubtful({ decision, raised }: TreeNode, classes: boolean): boolean {
  if (raised) return true;
  if (!decision || decision.kind === 'cost-complexity' || decision.kind === 'collapse')
    return false;
  if (classes && decision.rows !== undefined) return false;
  const { asLeaf, asSubtree, asRaised = Infinity } = decision;
  const margin = classes ? 5 * MARGIN : RELATIVE_MARGIN * asLeaf;
  return [asSubtree, asRaised].some((other) => Math.abs(other - asLeaf) < margin);
}

function alphaIsDoubtful(fitted: FittedTree): boolean {
  const { alpha } = fitted.model;
  if (!alpha) return false;
  return fitted
    .sizeCurve()
    .some((point) => Math.abs(point.alpha - alpha) < RELATIVE_MARGIN * alpha);
}

/** The nodes, ghosts included, at which the tree could rightly be another. None if over `most`. */
export function doubtfulNodes(fitted: FittedTree, most: number): number[] | undefined {
  const { settings, schema } = fitted.model;
  const tree = new Tree(fitted.model.tree);
  const isDoubtful = (id: number) => {
    const node = tree.node(id);
    const answers = !node.split || settings.prune !== 'none';
    if (answers && majorityIsDoubtful(node.weight > 0 ? node : tree.node(node.parent))) return true;
    if (pruningIsDoubtful(node, schema.classes !== null)) return true;
    if (id === ROOT && alphaIsDoubtful(fitted)) return true;
    if (node.split) return splitIsDoubtful(fitted, id, fitted.explain(id));
    if (node.stop !== 'min-gain') return false;
    const [best] = fitted.explain(id).candidates;
    return (best?.arithmetic?.gain ?? -Infinity) > settings.minGain! - MARGIN;
  };
  const found: number[] = [];
  // Small nodes tie most often.
  for (const id of [...tree.walk(ROOT, { ghosts: true })].reverse()) {
    if (isDoubtful(id) && found.push(id) > most) return undefined;
  }
  return found;
}
