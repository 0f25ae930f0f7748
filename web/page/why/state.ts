import { computed } from '@preact/signals';
import { useState } from 'preact/hooks';
import { extraDigits, takenOf } from '../../core/explain/ranking.ts';
import { Voice } from '../../core/explain/voice.ts';
import type { Tree } from '../../core/tree/tree.ts';
import type { Choice, Path, TreeNode } from '../../core/tree/types.ts';
import type { Work } from '../../core/work.ts';
import type { Candidate, Explanation } from '../../core/workbench/reasons.ts';
import type { Stage } from '../../core/workbench/types.ts';
import type { SlidePart } from '../../samples/lessons/types.ts';
import {
  type ChangeOptions,
  type Shown,
  type Store,
  type Trained,
  useAnswer,
  useStore,
  withChoice,
} from '../state/index.ts';

/** Words the page's own tree. */
export const createVoice = (store: Store) =>
  computed(() => new Voice(store.model.value, store.t.value, store.digits.value));

/** What is open at one node. It has no bearing on any other. */
export interface Opened {
  key: string;
  /** The candidate whose arithmetic is open, where it is not the one taken. */
  feature?: string | null;
  /** What a lesson wants a slide to show. */
  parts?: readonly SlidePart[];
}

export interface WhyProps {
  shown: Shown;
  node: number;
  /** What a lesson's page points at, until the user opens something else. */
  pointer?: Opened;
  /** The user has decided something about the tree. Without this, it can only be read. */
  onChange?(patch: Partial<Work>, options?: ChangeOptions): unknown;
}

/** A node with its reasons, all of one tree. */
export interface Subject extends Pick<WhyProps, 'pointer' | 'onChange'> {
  of: Trained;
  tree: Tree;
  node: TreeNode;
  /** The node's path as text, which is the same in a regrown tree. */
  key: string;
  stage?: Stage;
  explanation: Explanation;
  voice: Voice;
  opened?: Opened;
  /** Opens a candidate's arithmetic; undefined goes back to the one taken. */
  open(feature: string | null | undefined): void;
  /** False while the last subject stays on screen, so as not to flicker, until the next arrives. */
  current: boolean;
}

export const pathKey = (path: Path = []) => JSON.stringify(path);

export function useSubject({ shown, node: id, pointer, onChange }: WhyProps) {
  const { digits, t } = useStore();
  const { of, tree, stage } = shown;
  const [asked, setAsked] = useState<{ opened: Opened; pointer?: Opened; stage?: Stage }>();
  const { value, latest, error } = useAnswer(
    async (worker) => ({
      explanation: await worker.bench.explain(id, stage),
      ...{ of, tree, stage },
      node: tree.node(id),
      key: pathKey(tree.path(id)),
    }),
    [tree, id],
    of,
  );
  const opened =
    asked && asked.pointer === pointer && asked.stage === stage ? asked.opened : pointer;
  const subject: Subject | undefined = latest && {
    ...latest,
    voice: new Voice(latest.of.model, t.value, digits.value + extraDigits(latest.explanation)),
    opened: opened?.key === latest.key ? opened : undefined,
    open: (feature) => setAsked({ opened: { key: latest.key, feature }, pointer, stage }),
    pointer,
    onChange: latest.of.work && onChange,
    current: value !== undefined,
  };
  return { subject, error };
}

export function candidateShown({
  explanation,
  opened,
  node,
  stage,
}: Subject): Candidate | undefined {
  const scored = explanation.candidates.filter(({ arithmetic }) => arithmetic);
  const asked = scored.find(({ feature }) => feature === opened?.feature);
  // Before its turn in a replay, a node shows only its own rows.
  if (node.stop === 'pure' || (stage && !node.split && !asked)) return undefined;
  return asked ?? takenOf(explanation) ?? scored[0];
}

export const hasRivals = ({ node, explanation }: Subject) =>
  node.stop !== 'pure' && node.weight > 0 && explanation.candidates.length > 0;

/** At a cut, and while a replay prunes, the evidence matters more than the split. */
export const aboutPruning = ({ node, stage }: Subject) =>
  node.decision !== undefined && (node.cut || (stage !== undefined && 'decisions' in stage));

export function choiceAt({ of, node }: Subject): Choice | undefined {
  return of.work?.choices.find(({ path }) => of.tree.find(path) === node.id);
}

/** Changes part of what the user has decided at the subject's node; undefined takes it all back. */
export function choose(subject: Subject, wish: Omit<Choice, 'path'> | undefined): void {
  const { of, tree, node, onChange } = subject;
  if (!of.work) return;
  const before = choiceAt(subject);
  const kept = wish?.label === undefined ? before?.label && { label: before.label } : before;
  const choice = wish && { ...kept, ...wish };
  onChange?.({ choices: withChoice(of.tree, of.work.choices, tree.path(node.id), choice) });
}
