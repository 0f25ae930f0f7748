import { max, range } from 'd3-array';
import { useEffect, useState } from 'preact/hooks';
import { defined } from '../../../core/defined.ts';
import { provablePatch } from '../../../core/optimal/provable.ts';
import type { Search } from '../../../core/optimal/types.ts';
import type { Settings } from '../../../core/settings/definitions.ts';
import type { Notice } from '../../../core/text/notice.ts';
import { heldVariant, noticeOf, type TreeWithRows, useStore } from '../../state/index.ts';

const MOST_SIZES = 16;

/** The greedy tree and the best one, with this many leaves at most. */
export interface Pair {
  leaves: number;
  greedy: TreeWithRows;
  /** Absent while it is being sought. */
  best?: TreeWithRows;
}

interface Race {
  /** The size asked for comes first. */
  pairs: Pair[];
  /** Of the search for the last pair. */
  standing?: Search;
  done?: boolean;
  error?: Notice;
  stop?(): void;
}

export const depthOf = ({ tree }: TreeWithRows) => max(tree.walk(), (id) => tree.depth(id))!;

/**
 * Grows a pair on the rows of `of` for each size up to `leaves`, or up to the greedy tree's own.
 * The trees are held until an argument changes.
 */
export function useRace(of: TreeWithRows, depth: number, leaves: number | null, attempt: number) {
  const store = useStore();
  const [race, setRace] = useState<Race>({ pairs: [] });

  useEffect(() => {
    const [ending, enough] = [new AbortController(), new AbortController()];
    const { signal } = ending;
    const pairs: Pair[] = [];
    const show = (state: Partial<Race> = {}) => {
      if (!signal.aborted) setRace({ pairs: [...pairs], stop: () => enough.abort(), ...state });
    };

    function grow(patch: Partial<Settings>): Promise<TreeWithRows> {
      const all = { ...of.work.settings, ...provablePatch(of.model.settings), ...patch };
      const settings = defined(all);
      const onProgress = (_: number, standing?: Search) => show({ standing });
      const control = { signal, onProgress, enough: enough.signal };
      return heldVariant(store, of, { settings, choices: [] }, control);
    }

    async function run(): Promise<void> {
      const greedy = (maxLeaves: number | null) =>
        grow({ growth: 'automatic', maxDepth: depth, maxLeaves });
      const most = leaves ?? (await greedy(of.model.settings.maxLeaves)).tree.leaves();
      for (const size of [most, ...range(1, Math.min(most, MOST_SIZES + 1))]) {
        if (enough.signal.aborted) break;
        const pair = { leaves: size, greedy: await greedy(size) };
        pairs.push(pair);
        show();
        const best = await grow({ growth: 'optimal', maxDepth: depth, maxLeaves: size });
        pairs[pairs.length - 1] = { ...pair, best };
      }
    }

    show();
    run().then(
      () => show({ done: true }),
      (reason) => show({ done: true, error: noticeOf(reason) }),
    );
    return () => ending.abort();
  }, [of, depth, leaves, attempt]);

  return race;
}
