// The tree as far as the student has got. What lies beyond is taken out of it, not merely undrawn.

import { type Dots, rowDots } from '../picture/dots.ts';
import { ROOT, Tree, type TreeData } from '../tree/tree.ts';
import type { Stage } from '../workbench/types.ts';
import type { Reveal, StepContext } from './types.ts';

/** A leaf that may not show its figures yet, nor even its answer. */
export type Veil = 'figures' | 'answer';

export interface Scene {
  /** Changes whenever the picture would. */
  key: string;
  tree: TreeData;
  stage?: Stage;
  veils: Map<number, Veil>;
  dots?: Dots;
}

/** `prePruned`: decisions are made as the tree grows, so the finished tree has every stage in it. */
export function sceneOf(context: StepContext, reveals: Reveal[], prePruned: boolean): Scene {
  const { fitted } = context;
  const known = (what: keyof Reveal) => new Set(reveals.flatMap((reveal) => reveal[what] ?? []));
  const [splits, answers, figures] = [known('split'), known('answer'), known('figures')];
  const decisions = Math.max(0, ...known('decisions'));
  const stage = prePruned ? undefined : decisions > 0 ? { decisions } : context.stage;
  const data = structuredClone(stage ? fitted.stage(stage).tree : fitted.model.tree);
  const [tree, { nodes }] = [new Tree(data), data];

  for (let id = 0; id < tree.size; id++) {
    if (!splits.has(id)) [nodes.childCount[id], nodes.splitAt[id]] = [0, -1];
    if (!splits.has(id) || nodes.decisionAt[id]! >= decisions) {
      [nodes.cut[id], nodes.decisionAt[id]] = [0, -1];
    }
  }
  const shown = [...tree.walk(ROOT, { ghosts: true })];
  for (const id of shown.slice(1)) {
    nodes.ghost[id] = nodes.ghost[tree.parent(id)]! | nodes.cut[tree.parent(id)]!;
  }
  for (const id of shown.toReversed()) {
    const children = tree.children(id);
    nodes.leaves[id] = children.reduce((all, child) => all + tree.leaves(child), 0) || 1;
    nodes.descendants[id] = children.reduce((all, child) => all + 1 + tree.descendants(child), 0);
  }

  const veils = new Map<number, Veil>();
  for (const id of tree.walk()) {
    if (!tree.isLeaf(id)) continue;
    if (!answers.has(id)) veils.set(id, 'answer');
    else if (!figures.has(id)) veils.set(id, 'figures');
  }
  const dots = rowDots(fitted, tree, stage);
  for (const [id, veil] of veils) {
    if (veil === 'answer') for (const dot of dots?.get(id) ?? []) dot.label = undefined;
  }
  const drawn = shown.map((id) => [id, veils.get(id) ?? tree.value(id), nodes.origin[id]]);
  const key = JSON.stringify([decisions, drawn, shown.map((id) => tree.split(id))]);
  return { key, tree: data, stage, veils, dots };
}
