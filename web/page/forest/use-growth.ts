import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Round } from '../../core/forest/types.ts';
import type { Notice } from '../../core/text/notice.ts';
import type { ForestRecipe } from '../../core/work.ts';
import type { Plan } from '../../core/workbench/types.ts';
import { noticeOf, retried, type TreeWithRows, useStore } from '../state/index.ts';
import { withHelpers } from '../worker/helpers.ts';
import { forestPlan } from './recipe.ts';

const MS_BETWEEN_LOOKS = 250;
/** One array, since views ask the worker again whenever `rounds` is another. */
const NONE_YET: Round[] = [];

interface Grown {
  /** One for each member so far. */
  rounds: Round[];
  error?: Notice;
}

export interface Growth extends Grown {
  of: TreeWithRows;
  plan: Plan;
  trees: number;
  growing: boolean;
  stop(): void;
  goOn(): void;
}

/** Grows a forest on the rows of `of`, and tells of its members as they come. */
export function useGrowth(of: TreeWithRows, recipe: ForestRecipe): Growth {
  const { ask, host, isHeld } = useStore();
  const { trees, featuresPerSplit } = recipe;
  const plan = useMemo(() => forestPlan(of, recipe), [of, trees, featuresPerSplit]);
  const [grown, setGrown] = useState<Grown & { plan?: Plan }>({ rounds: [] });
  const [stopped, setStopped] = useState<Plan>();
  const { rounds = NONE_YET, error } = grown.plan === plan ? grown : {};

  useEffect(() => {
    const ending = new AbortController();
    const asking = { about: of, signal: ending.signal };
    let known = rounds;
    let looking = Promise.resolve();
    let lastLook = 0;

    async function look(): Promise<void> {
      const more = await ask((worker) => worker.forest.roundsAfter(plan, known.length), asking);
      known = [...known, ...more];
      setGrown({ plan, rounds: known });
    }

    function onProgress(): void {
      if (performance.now() < lastLook + MS_BETWEEN_LOOKS) return;
      lastLook = performance.now();
      // Whatever ends a look ends the growth too, which answers for both.
      looking = looking.then(look).catch(() => {});
    }

    const growWith = (ports: MessagePort[], signal: AbortSignal) =>
      ask((worker) => worker.forest.grow(plan, ports), { about: of, signal, onProgress });

    async function run(): Promise<void> {
      await look();
      if (stopped === plan || known.length >= trees) return;
      await withHelpers(host, of, trees - known.length, ending.signal, growWith);
      await looking;
      await look();
    }

    const wanted = () => !ending.signal.aborted && isHeld(of);
    retried(run, wanted).catch((reason) => {
      if (wanted()) setGrown({ plan, rounds: [], error: noticeOf(reason) });
    });
    return () => ending.abort();
  }, [plan, stopped]);

  return {
    ...{ of, plan, trees, rounds, error },
    growing: !error && stopped !== plan && rounds.length < trees,
    stop: () => setStopped(plan),
    goOn: () => setStopped(undefined),
  };
}
