import { computed, signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Formatter } from '../../core/explain/formatter.ts';
import type { DecisionFacts } from '../../core/explain/pruning/method.ts';
import { grownNodeOf, hasRaised } from '../../core/explain/pruning/raising.ts';
import { extraDigits, isOwnTest, takenOf } from '../../core/explain/ranking.ts';
import type { SlidePart } from '../../core/lesson/types.ts';
import { Tree } from '../../core/tree/tree.ts';
import type { Choice, Path, TreeNode } from '../../core/tree/types.ts';
import type { Work } from '../../core/work.ts';
import type { Candidate, Explanation } from '../../core/workbench/reasons.ts';
import type { Stage } from '../../core/workbench/types.ts';
import {
  type ChangeOptions,
  type Shown,
  type Store,
  type Trained,
  useAnswer,
  useFeature,
  useStore,
  withChoice,
} from '../state/index.ts';
import type { WorkerApi } from '../worker/protocol.ts';

/** Words the page's own tree. */
export const createFormatter = (store: Store) =>
  computed(() => new Formatter(store.model.value, store.t.value, store.digits.value));

/** What is open at one node. It has no bearing on any other. */
export interface Opened {
  key: string;
  /** The candidate whose arithmetic is open, where it is not the one taken. */
  feature?: string | null;
  /** What a lesson wants a slide to show. */
  parts?: readonly SlidePart[];
}

/** What is open on screen, for a slide to record. */
export const createOpened = () => signal<Opened>();

export interface WhyProps {
  shown: Shown;
  node: number;
  /** What a lesson's page points at, until the user opens something else. */
  pointer?: Opened;
  /** The user has decided something about the tree. Without this, it can only be read. */
  onChange?(patch: Partial<Work>, options?: ChangeOptions): unknown;
}

/** A node with its reasons, all of one tree. */
export interface ExplainedNode extends Pick<WhyProps, 'pointer' | 'onChange'> {
  of: Trained;
  tree: Tree;
  node: TreeNode;
  /** The node's path as text, which is the same in a regrown tree. */
  key: string;
  stage?: Stage;
  explanation: Explanation;
  /** Of the node's pruning decision. */
  facts: DecisionFacts;
  /** The user's choices name nodes of the tree as it was grown. */
  grown: Tree;
  formatter: Formatter;
  opened?: Opened;
  /** Opens a candidate's arithmetic; undefined goes back to the one taken. */
  open(feature: string | null | undefined): void;
  /** False while the last node stays on screen, so as not to flicker, until the next arrives. */
  current: boolean;
}

export const pathKey = (path: Path = []) => JSON.stringify(path);

const grownTrees = new WeakMap<Trained, Tree>();

/** Only raising changes the way to a node. */
async function grownTree(of: Trained, worker: WorkerApi): Promise<Tree> {
  if (!of.work || !hasRaised(of.tree)) return of.tree;
  if (!grownTrees.has(of)) {
    const { tree } = await worker.bench.stage({ splits: of.tree.data.splitOrder.length });
    grownTrees.set(of, new Tree(tree));
  }
  return grownTrees.get(of)!;
}

export function useExplainedNode({ shown, node: id, pointer, onChange }: WhyProps) {
  const { digits, t } = useStore();
  const { of, tree, stage } = shown;
  const [asked, setAsked] = useState<{ opened: Opened; pointer?: Opened; stage?: Stage }>();
  const { value, latest, error } = useAnswer(
    async (worker) => {
      const decision = tree.data.nodes.decisionAt[id]!;
      const [explanation, facts, grown] = await Promise.all([
        worker.bench.explain(id, stage),
        decision < 0 ? {} : worker.reasons.factsOf(decision),
        grownTree(of, worker),
      ]);
      const [node, key] = [tree.node(id), pathKey(tree.path(id))];
      return { of, tree, stage, node, key, explanation, facts, grown };
    },
    [tree, id],
    of,
  );
  const opened =
    asked && asked.pointer === pointer && asked.stage === stage ? asked.opened : pointer;
  const onScreen = useFeature(createOpened);
  useLayoutEffect(() => {
    onScreen.value = opened;
    return () => {
      onScreen.value = undefined;
    };
  }, [opened]);
  const explained: ExplainedNode | undefined = latest && {
    ...latest,
    formatter: new Formatter(
      latest.of.model,
      t.value,
      digits.value + extraDigits(latest.explanation),
    ),
    opened: opened?.key === latest.key ? opened : undefined,
    open: (feature) => setAsked({ opened: { key: latest.key, feature }, pointer, stage }),
    pointer,
    onChange: latest.of.work && onChange,
    current: value !== undefined,
  };
  return { explained, error };
}

export function candidateShown({
  explanation,
  opened,
  node,
  stage,
}: ExplainedNode): Candidate | undefined {
  const scored = explanation.candidates.filter(({ arithmetic }) => arithmetic);
  const asked = scored.find(
    (one) => one.feature === opened?.feature && !isOwnTest(one, explanation),
  );
  // Before its turn in a replay, a node shows only its own rows.
  if (node.stop === 'pure' || (stage && !node.split && !asked)) return undefined;
  return asked ?? takenOf(explanation) ?? scored[0];
}

export const hasRivals = ({ node, explanation }: ExplainedNode) =>
  node.stop !== 'pure' && node.weight > 0 && explanation.candidates.length > 0;

/** At a cut, and while a replay prunes, the evidence matters more than the split. */
export const aboutPruning = ({ node, stage }: ExplainedNode) =>
  node.decision !== undefined && (node.cut || (stage !== undefined && 'decisions' in stage));

const choiceFor = ({ of, grown }: ExplainedNode, id: number) =>
  of.work?.choices.find(({ path }) => grown.find(path) === id);

/** A raised node has its own place, but the split of a node further down. */
const splitPlace = ({ grown, node }: ExplainedNode) => grownNodeOf(grown, node);

export const choiceAt = (explained: ExplainedNode): Choice | undefined =>
  choiceFor(explained, splitPlace(explained)) ?? choiceFor(explained, explained.node.id);

/** Changes part of what the user has decided at the node; undefined takes it all back. */
export function choose(explained: ExplainedNode, wish: Omit<Choice, 'path'> | undefined): void {
  const { of, grown, node, onChange } = explained;
  if (!of.work) return;
  const undone = !wish && choiceAt(explained);
  const path = undone ? undone.path : grown.path(wish?.split ? splitPlace(explained) : node.id);
  const before = choiceFor(explained, grown.find(path)!);
  const kept = wish?.label === undefined ? before?.label && { label: before.label } : before;
  const choice = wish && { ...kept, ...wish };
  onChange?.({ choices: withChoice(grown, of.work.choices, path, choice) });
}
