import type { TreeData } from './data.ts';
import { splitAt } from './questions.ts';
import type { Decision, Figures, Path, PathStep, Split, TreeNode } from './types.ts';

export type { TreeData };

export const ROOT = 0;

export function pathStep({ feature, test }: Split, branch: number): PathStep {
  if (test.op === 'in') return { feature, branch: test.groups[branch]?.[0] ?? '' };
  return { feature, branch: branch === 0 ? '<=' : '>' };
}

function branchOf({ feature, test }: Split, step: PathStep): number {
  if (feature !== step.feature) return -1;
  if (test.op === 'in') return test.groups.findIndex((group) => group.includes(step.branch));
  return ['<=', '>'].indexOf(step.branch);
}

const known = (value: number | undefined) => (Number.isNaN(value) ? undefined : value);

/**
 * Names the engine's numbers, one node at a time. `node` builds an object, so a walk over a large
 * tree should use the other accessors. Not every id is reachable: walk from the root.
 */
export class Tree {
  constructor(readonly data: TreeData) {}

  /** One more than the greatest id. */
  get size(): number {
    return this.data.nodes.parent.length;
  }

  get decisionCount(): number {
    return this.data.decisions.node.length;
  }

  /** With the answers that growth and pruning went by. */
  beforeCutoff(): Tree {
    const { cutoff, nodesBeforeCutoff: nodes, ...rest } = this.data;
    return nodes ? new Tree({ ...rest, nodes }) : this;
  }

  parent(id: number): number {
    return this.data.nodes.parent[id]!;
  }

  depth(id: number): number {
    return this.data.nodes.depth[id]!;
  }

  weight(id: number): number {
    return this.data.nodes.weight[id]!;
  }

  /** The predicted class's index, or the mean. */
  value(id: number): number {
    return this.data.nodes.value[id]!;
  }

  /** A class's share of a node's rows. */
  rate(id: number, label: number): number {
    const { nodes, counts } = this.data;
    for (let at = nodes.countsAt[id]!; at < nodes.countsEnd[id]!; at++) {
      if (counts.label[at] === label) return counts.rate[at]!;
    }
    return 0;
  }

  /** True of a cut node too. */
  isLeaf(id: number): boolean {
    return this.data.nodes.childCount[id] === 0 || this.data.nodes.cut[id] === 1;
  }

  /** Leaves at or beneath a node, ghosts not counted. */
  leaves(id = ROOT): number {
    return this.data.nodes.leaves[id]!;
  }

  /** Nodes beneath a node, ghosts not counted. */
  descendants(id = ROOT): number {
    return this.data.nodes.descendants[id]!;
  }

  /** A cut node's children are ghosts, and are given only when asked for. */
  children(id: number, { ghosts = false } = {}): number[] {
    const { firstChild, childCount, cut } = this.data.nodes;
    const children: number[] = [];
    if (cut[id] && !ghosts) return children;
    for (let branch = 0; branch < childCount[id]!; branch++) {
      children.push(firstChild[id]! + branch);
    }
    return children;
  }

  /** Which of its parent's branches leads to a node. */
  branch(id: number): number {
    return id - this.data.nodes.firstChild[this.parent(id)]!;
  }

  /** Ids in preorder. */
  *walk(from = ROOT, options: { ghosts?: boolean } = {}): Generator<number> {
    const stack = [from];
    for (let id = stack.pop(); id !== undefined; id = stack.pop()) {
      yield id;
      for (const child of this.children(id, options).reverse()) stack.push(child);
    }
  }

  /** Ids from the root down to the node itself. */
  lineage(id: number): number[] {
    const ids: number[] = [];
    for (let at = id; at >= 0; at = this.parent(at)) ids.push(at);
    return ids.reverse();
  }

  path(id: number): Path {
    return this.lineage(id)
      .slice(1)
      .map((at) => pathStep(this.split(this.parent(at))!, this.branch(at)));
  }

  /** The node that a path leads to, ghosts included. */
  find(path: Path): number | undefined {
    let id = ROOT;
    for (const step of path) {
      const split = this.split(id);
      const branch = split ? branchOf(split, step) : -1;
      if (branch < 0) return undefined;
      id = this.data.nodes.firstChild[id]! + branch;
    }
    return id;
  }

  split(id: number): Split | undefined {
    const at = this.data.nodes.splitAt[id]!;
    return at < 0 ? undefined : splitAt(this.data, at);
  }

  /** The branch that an imputed value takes at a node, if its feature has one. */
  fillBranch(id: number): number | undefined {
    const branch = this.data.splits.fillBranch[this.data.nodes.splitAt[id]!] ?? -1;
    return branch < 0 ? undefined : branch;
  }

  /** As a leaf: the training weight that it gets wrong, or its squared errors. */
  errors(id: number): number {
    return this.data.nodes.errors[id]!;
  }

  /** Pruning decisions are numbered in the order in which they were made. */
  decision(index: number): Decision {
    const { decisions: columns, names } = this.data;
    return {
      node: columns.node[index]!,
      kind: names.decision[columns.kind[index]!]!,
      verdict: names.verdict[columns.verdict[index]!]!,
      asLeaf: columns.asLeaf[index]!,
      asSubtree: columns.asSubtree[index]!,
      asRaised: known(columns.asRaised[index]),
      rows: known(columns.rows[index]),
      alpha: known(columns.alpha[index]),
      leaves: columns.leaves[index]!,
    };
  }

  /** A small part of `node`, for a walk that prints them all. */
  figures(id: number): Figures {
    const { nodes, counts: present, classes, measure } = this.data;
    const counts: number[] = new Array(classes?.length ?? 0).fill(0);
    for (let at = nodes.countsAt[id]!; at < nodes.countsEnd[id]!; at++)
      counts[present.label[at]!] = present.weight[at]!;
    return {
      weight: this.weight(id),
      counts,
      prediction: classes ? classes[this.value(id)]! : this.value(id),
      impurity: nodes[measure][id]!,
      spread: nodes.spread[id]!,
    };
  }

  node(id: number): TreeNode {
    const { nodes, names } = this.data;
    const { weight, counts, prediction, impurity, spread } = this.figures(id);
    const { rates, lifts, tiedClasses } = this.byClass(id);
    const origin = names.origin[nodes.origin[id]!]!;
    const decisionAt = nodes.decisionAt[id]!;
    return {
      id,
      parent: this.parent(id),
      depth: this.depth(id),
      weight,
      coverage: nodes.coverage[id]!,
      counts,
      rates,
      lifts,
      tiedClasses,
      prediction,
      cutoff: this.data.cutoff,
      impurity,
      entropy: nodes.entropy[id]!,
      gini: nodes.gini[id]!,
      variance: nodes.variance[id]!,
      spread,
      split: this.split(id),
      children: this.children(id, { ghosts: true }),
      cut: nodes.cut[id] === 1,
      ghost: nodes.ghost[id] === 1,
      stop: names.stop[nodes.stop[id]!],
      ties: nodes.ties[id]!,
      origin,
      chosen: origin === 'user' || origin === 'lesson',
      raised: nodes.raised[id] === 1,
      decision: decisionAt < 0 ? undefined : this.decision(decisionAt),
    };
  }

  private byClass(id: number) {
    const { nodes, counts: present } = this.data;
    const classes = this.data.classes ?? [];
    const zeros = () => classes.map(() => 0);
    const [rates, lifts] = [zeros(), zeros()];
    const heaviest: string[] = [];
    for (let at = nodes.countsAt[id]!; at < nodes.countsEnd[id]!; at++) {
      const label = present.label[at]!;
      rates[label] = present.rate[at]!;
      lifts[label] = present.lift[at]!;
      if (present.heaviest[at]) heaviest.push(classes[label]!);
    }
    const tied = heaviest.length > 1 && !this.data.cutoff && !this.data.countsOf;
    return { rates, lifts, tiedClasses: tied ? heaviest : [] };
  }
}
