// The trees that the page has, as values: any view can be given any of them.

import type { Dots } from '../../core/picture/dots.ts';
import { resolvedWork } from '../../core/table/resolved.ts';
import type { ReadOptions } from '../../core/table/types.ts';
import { ROOT, Tree } from '../../core/tree/tree.ts';
import type { Choice, Path } from '../../core/tree/types.ts';
import type { Work } from '../../core/work.ts';
import type {
  Fit,
  Model,
  ModelOutline,
  Scores,
  Stage,
  Unpruned,
} from '../../core/workbench/types.ts';

/** What a tree is made from: a table with a plan, or a saved tree alone. */
export type Input = { work: Work; outline?: never } | { outline: ModelOutline; work?: never };

interface AnyTree {
  /** Its name in the worker. */
  id: number;
  model: Model;
  tree: Tree;
}

export interface TreeAlone extends AnyTree {
  outline: ModelOutline;
  work?: never;
  fit?: never;
  dots?: never;
}

export interface TreeWithRows extends AnyTree {
  outline?: never;
  work: Work;
  fit: Fit & { unpruned?: Unpruned; found: ReadOptions };
  dots: Dots | undefined;
}

export type Trained = TreeAlone | TreeWithRows;

/** A tree's work as it is to be saved or shared, with nothing left to guess. */
export const workToSave = ({ work, fit }: Trained) =>
  work && resolvedWork(work, fit.found, fit.columns);

/** The work keeps what a search found, so that undo, a reload and a link all give this same tree. */
export function withRows(
  id: number,
  given: Work,
  fit: TreeWithRows['fit'],
  dots?: Dots,
): TreeWithRows {
  const work =
    given.searchResult || fit.searchResult ? { ...given, searchResult: fit.searchResult } : given;
  return { id, work, model: fit, fit, dots, tree: new Tree(fit.tree) };
}

/** A tree as it is to be drawn: finished, or at a stage of its making. */
export interface Shown {
  of: Trained;
  stage?: Stage;
  tree: Tree;
  scores: Scores;
  dots?: Dots;
}

export function finished(of: Trained): Shown {
  return { of, tree: of.tree, scores: of.model.scores, dots: of.dots };
}

/** The node that a path leads to or, where the tree has changed, the last one on the way. */
export function nearest(within: Tree, path: Path): number {
  const whole = within.find(path);
  if (whole !== undefined) return whole;
  let [reached, tooFar] = [0, path.length];
  let id = ROOT;
  while (tooFar - reached > 1) {
    const middle = (reached + tooFar) >> 1;
    const found = within.find(path.slice(0, middle));
    if (found === undefined) tooFar = middle;
    else [reached, id] = [middle, found];
  }
  return id;
}

/** Replaces what the user decided at a node; undefined hands it back to the algorithm. */
export function withChoice(
  tree: Tree,
  choices: Choice[],
  path: Path,
  choice: Omit<Choice, 'path'> | undefined,
): Choice[] {
  // A group of categories has many names, so two paths are also the same if their node is.
  const identity = (of: Path) => tree.find(of) ?? JSON.stringify(of);
  const others = choices.filter((other) => identity(other.path) !== identity(path));
  return choice ? [...others, { ...choice, path }] : others;
}
