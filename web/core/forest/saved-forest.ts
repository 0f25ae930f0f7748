import type * as wasm from '../../../build/wasm/engine.js';
import { Allocations } from '../engine/client.ts';
import type { TreeOutline } from '../tree/types.ts';
import type { Workbench } from '../workbench/workbench.ts';
import { Forest } from './forest.ts';
import type { ForestOutline, ForestScores } from './members.ts';
import type { ForestModel } from './types.ts';

/** A forest without its rows, as a file holds it. */
export class SavedForest extends Forest {
  private readonly ofVote: ForestScores;
  private readonly ofMembers: ForestScores[];

  constructor(workbench: Workbench, { schema, settings }: ForestModel, outline: ForestOutline) {
    const { scores, stump, members } = outline;
    function lend<Value>(
      tree: TreeOutline,
      trees: number | null,
      use: (tree: wasm.TreeHandle, module: wasm.MainModule) => Value,
    ) {
      const opened = workbench.open({ schema, settings: { ...settings, trees }, scores, tree });
      try {
        return opened.lend(use);
      } finally {
        opened.dispose();
      }
    }

    const memory = new Allocations();
    // As a single tree, the stump takes the cut-off.
    const handle = memory.add(lend(stump, null, (tree, wasm) => wasm.openForest(tree)));
    super({ schema, settings: { ...settings, member: null } }, handle, workbench.engine, memory);
    for (const { tree } of members) lend(tree, members.length, (member) => handle.addSaved(member));
    this.ofVote = scores;
    this.ofMembers = members.map((member) => member.scores);
  }

  get size(): number {
    return this.ofMembers.length;
  }

  scores(): ForestScores {
    return this.ofVote;
  }

  protected scoresOf(member: number): ForestScores {
    return this.ofMembers[member - 1]!;
  }
}
