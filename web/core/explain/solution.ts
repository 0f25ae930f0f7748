// The worked solution: every node in the order in which one would do it on paper, then pruning.

import { ROOT, Tree } from '../tree/tree.ts';
import type { Decision } from '../tree/types.ts';
import type { Candidate } from '../workbench/reasons.ts';
import type { Stage } from '../workbench/types.ts';
import type { AnyTree, FittedTree } from '../workbench/workbench.ts';
import { nodeImpurity, splitWorking } from './arithmetic.ts';
import { type Block, paragraph, type Section } from './blocks.ts';
import { leafReasons } from './leaves.ts';
import { missingValues } from './missing.ts';
import {
  decisionNotation,
  decisionSentence,
  decisionWorking,
  witnessBlocks,
  witnesses,
} from './pruning.ts';
import { filterWorking, rankingGrid, takenOf, verdict } from './ranking.ts';
import { summary } from './replay.ts';
import { trialsInWords } from './trials.ts';
import type { Voice } from './voice.ts';

/** Past these a solution is of no use to a reader; it says what it left out. */
export const SOLUTION_LIMITS = { splits: 200, decisions: 200, worked: 12, ranked: 40, rows: 40 };

class Solver {
  private readonly final: Tree;
  /** Subtree raising rearranges nodes, so growth is worked on the tree as it was grown. */
  private readonly stage?: Stage;
  private readonly grown: Tree;

  constructor(
    private readonly bench: AnyTree,
    private readonly voice: Voice,
  ) {
    this.final = new Tree(bench.model.tree);
    if (bench.prepared && voice.settings.prune !== 'pre') {
      this.stage = { splits: bench.model.tree.splitOrder.length };
    }
    this.grown = this.stage && bench.prepared ? new Tree(bench.stage(this.stage).tree) : this.final;
  }

  opening(): Section {
    const { voice } = this;
    const { solution } = voice.words;
    const blocks: Block[] = [
      paragraph(
        solution.task(voice.schema.target, voice.weight(this.grown.weight(ROOT)), voice.scoreName),
      ),
      paragraph(solution.notation(voice.digits, voice.measure)),
    ];
    if (this.bench.prepared) blocks.push(...this.heldOut(this.bench));
    else blocks.push(paragraph(voice.words.sentences.countsOnly));
    return { title: solution.title, blocks };
  }

  private heldOut(fitted: FittedTree): Block[] {
    const { solution, sentences } = this.voice.words;
    const partition = fitted.partition();
    return (['validation', 'test'] as const).flatMap((set) => {
      const numbers = Array.from(partition[set] ?? [], (row) => `${row + 1}`);
      const listed = sentences.list(numbers, SOLUTION_LIMITS.rows);
      return numbers.length > 0 ? paragraph(solution.heldOut[set](listed)) : [];
    });
  }

  private rowNumbers(id: number): Block[] {
    if (!this.bench.prepared || this.grown.weight(id) > SOLUTION_LIMITS.rows) return [];
    const { rows, weights } = this.bench.rowsAt(id, 'train', this.stage);
    const names = Array.from(rows, (row, at) =>
      weights[at] === 1 ? `${row + 1}` : `${row + 1} (×${this.voice.weight(weights[at]!)})`,
    );
    const { sentences, solution } = this.voice.words;
    return [paragraph(solution.rows(sentences.list(names, SOLUTION_LIMITS.rows)))];
  }

  private leaf(id: number): Block {
    const { grown, voice } = this;
    const node = grown.node(id);
    const { sentences } = voice.words;
    const place =
      id === ROOT ? sentences.root : voice.condition(grown.split(node.parent)!, grown.branch(id));
    return paragraph(sentences.at(place, leafReasons(node, voice)));
  }

  private candidate(id: number, { feature, question, arithmetic }: Candidate): Block[] {
    const { bench, voice } = this;
    const few = bench.prepared && this.grown.weight(id) <= SOLUTION_LIMITS.rows;
    const profile = few && feature !== null && bench.profile(id, feature, this.stage);
    return [
      { kind: 'heading', text: voice.candidate(feature, question) },
      ...(profile ? trialsInWords(profile, question!.test, voice) : []),
      ...splitWorking(question!, arithmetic!, voice),
    ];
  }

  private witnessed(decision: Decision): Block[] {
    const rows = witnesses(this.bench, this.final, decision);
    return witnessBlocks(rows, this.final.value(decision.node), this.voice);
  }

  private split(id: number, number: number): Section {
    const { grown, voice } = this;
    const { solution } = voice.words;
    const node = grown.node(id);
    const explanation = this.bench.explain(id, this.stage);
    const scored = explanation.candidates.filter(({ arithmetic }) => arithmetic);
    const worked = scored.filter(({ taken }, at) => taken || at < SOLUTION_LIMITS.worked);
    const blocks = [...this.rowNumbers(id), nodeImpurity(voice.measure, explanation.node, voice)];
    // On paper one goes from column to column, and ranks them afterwards.
    for (const name of [...voice.schema.features.map(({ name }) => name), null]) {
      const candidate = worked.find(({ feature }) => feature === name);
      if (candidate) blocks.push(...this.candidate(id, candidate));
    }
    blocks.push({ kind: 'heading', text: solution.choice });
    if (worked.length < scored.length) {
      blocks.push(paragraph(solution.moreFeatures(scored.length - worked.length)));
    }
    blocks.push(
      ...filterWorking(explanation, voice),
      rankingGrid(explanation, voice, SOLUTION_LIMITS.ranked),
      paragraph(verdict(node, explanation, voice)),
      ...missingValues(grown, node.split!, takenOf(explanation)?.arithmetic, voice),
    );
    if (voice.settings.prune === 'pre' && node.decision) {
      blocks.push(...this.witnessed(node.decision));
      if (!node.cut) blocks.push(paragraph(decisionSentence(node.decision, voice)));
    }
    const leaves = node.cut ? [id] : node.children.filter((child) => !grown.split(child));
    for (const leaf of leaves) blocks.push(this.leaf(leaf));
    return { title: solution.step(number, voice.place(grown, id)), blocks };
  }

  growth(): Section[] {
    const { grown } = this;
    const { solution } = this.voice.words;
    if (!grown.split(ROOT)) {
      const impurity = nodeImpurity(this.voice.measure, this.bench.explain(ROOT).node, this.voice);
      const title = solution.step(1, this.voice.place(grown, ROOT));
      return [{ title, blocks: [impurity, this.leaf(ROOT)] }];
    }
    const splits = [...grown.walk()].filter((id) => grown.data.nodes.childCount[id]! > 0);
    // Of too many splits the heaviest are kept, and they include their ancestors.
    const heaviest = splits.toSorted((a, b) => grown.weight(b) - grown.weight(a));
    const kept = new Set(heaviest.slice(0, SOLUTION_LIMITS.splits));
    const sections = splits.filter((id) => kept.has(id)).map((id, at) => this.split(id, at + 1));
    if (kept.size < splits.length) {
      sections.at(-1)!.blocks.push(paragraph(solution.moreSplits(splits.length - kept.size)));
    }
    return sections;
  }

  pruning(): Section[] {
    const { final, voice } = this;
    const { solution, sentences } = voice.words;
    const count = final.decisionCount;
    if (count === 0 || voice.settings.prune === 'pre') return [];
    const blocks = decisionNotation(final.decision(count - 1), voice);
    const first = Math.max(0, count - SOLUTION_LIMITS.decisions);
    if (first > 0) blocks.push(paragraph(solution.moreDecisions(first)));
    const after = (decisions: number) =>
      this.bench.prepared ? new Tree(this.bench.stage({ decisions }).tree) : final;
    let tree = after(first);
    for (let index = first; index < count; index++) {
      const decision = final.decision(index);
      const place = voice.place(tree, decision.node);
      blocks.push(paragraph(sentences.at(place, decisionSentence(decision, voice))));
      const decided = decision.kind === 'cost-complexity' ? final : tree;
      blocks.push(...decisionWorking(decided, decision, voice), ...this.witnessed(decision));
      // Raising changes the way to the nodes beneath.
      if (decision.verdict === 'raise') tree = after(index + 1);
    }
    return [{ title: solution.pruning, blocks }];
  }

  result(): Section {
    const { final, voice } = this;
    const { solution } = voice.words;
    const { scores } = this.bench.model;
    const blocks: Block[] = [
      paragraph(voice.words.replay.finished(summary(final.leaves(), scores, voice))),
    ];
    if (final.leaves() <= SOLUTION_LIMITS.splits) {
      const rows = [...final.walk()]
        .filter((id) => final.isLeaf(id))
        .map((id) => [
          voice.place(final, id, Infinity),
          voice.weight(final.weight(id)),
          voice.prediction(final.node(id)),
        ]);
      blocks.push({ kind: 'grid', head: [...solution.leafColumns, voice.schema.target], rows });
    }
    return { title: solution.result, blocks };
  }
}

/** Works out a tree. */
export function solve(bench: AnyTree, voice: Voice): Section[] {
  const solver = new Solver(bench, voice);
  return [solver.opening(), ...solver.growth(), ...solver.pruning(), solver.result()];
}
