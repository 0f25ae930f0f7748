import { computed, signal } from '@preact/signals';
import { extraDigits, takenOf } from '../../core/explain/ranking.ts';
import { Voice } from '../../core/explain/voice.ts';
import type { Tree } from '../../core/tree/tree.ts';
import type { Choice, Path, TreeNode } from '../../core/tree/types.ts';
import type { Candidate, Explanation } from '../../core/workbench/reasons.ts';
import type { Model, Stage } from '../../core/workbench/types.ts';
import type { SlidePart } from '../../samples/lessons/types.ts';
import {
  digits,
  finalTree,
  model,
  selected,
  setChoice,
  shownStage,
  t,
  tree,
  useAnswer,
  work,
} from '../state/index.ts';

export const words = computed(() => t.value.explain);
export const voice = computed(() => new Voice(model.value, t.value, digits.value));

/** The selected node with its reasons, all of one tree. */
export interface Subject {
  tree: Tree;
  node: TreeNode;
  /** The node's path as text, which is the same in a regrown tree. */
  key: string;
  stage?: Stage;
  explanation: Explanation;
  voice: Voice;
  /** False while the last subject stays on screen, so as not to flicker, until the next arrives. */
  current: boolean;
}

interface Snapshot extends Omit<Subject, 'voice' | 'current'> {
  model: Model;
}

export function useSubject() {
  const [shown, id, stage, of] = [tree.value, selected.value, shownStage.value, model.value];
  const { value, latest, error } = useAnswer<Snapshot>(
    async (worker) => ({
      explanation: await worker.bench.explain(id, stage),
      tree: shown,
      node: shown.node(id),
      key: pathKey(shown.path(id)),
      stage,
      model: of,
    }),
    [shown, id],
  );
  const subject: Subject | undefined = latest && {
    ...latest,
    voice: new Voice(latest.model, t.value, digits.value + extraDigits(latest.explanation)),
    current: value !== undefined,
  };
  return { subject, error };
}

interface Opened {
  key: string;
  /** The candidate whose arithmetic is open, where it is not the one taken. */
  feature?: string | null;
  /** What a lesson wants a slide to show. */
  parts?: readonly SlidePart[];
}

/** What is open at one node. It has no bearing on any other. */
export const opened = signal<Opened>();

export const pathKey = (path: Path = []) => JSON.stringify(path);
export const openedAt = (key: string) => (opened.value?.key === key ? opened.value : undefined);

export function candidateShown({ explanation, key, node, stage }: Subject): Candidate | undefined {
  const scored = explanation.candidates.filter(({ arithmetic }) => arithmetic);
  const asked = scored.find(({ feature }) => feature === openedAt(key)?.feature);
  // Before its turn in a replay, a node shows only its own rows.
  if (node.stop === 'pure' || (stage && !node.split && !asked)) return undefined;
  return asked ?? takenOf(explanation) ?? scored[0];
}

export const hasRivals = ({ node, explanation }: Subject) =>
  node.stop !== 'pure' && node.weight > 0 && explanation.candidates.length > 0;

/** At a cut, and while a replay prunes, the evidence matters more than the split. */
export const aboutPruning = ({ node, stage }: Subject) =>
  node.decision !== undefined && (node.cut || (stage !== undefined && 'decisions' in stage));

export function choiceAt({ node }: Subject): Choice | undefined {
  return work.value?.choices.find(({ path }) => finalTree.value.find(path) === node.id);
}

/** Changes part of what the user has decided at the subject's node. */
export function choose(subject: Subject, wish: Omit<Choice, 'path'>): void {
  const before = choiceAt(subject);
  const kept = wish.label === undefined ? before?.label && { label: before.label } : before;
  void setChoice(subject.tree.path(subject.node.id), { ...kept, ...wish });
}
