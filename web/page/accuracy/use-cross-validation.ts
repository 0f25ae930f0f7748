import { planOf } from '../../core/work.ts';
import { type TreeWithRows, useStore } from '../state/index.ts';
import { useInquiry } from '../state/use-answer.ts';
import { withHelpers } from '../worker/helpers.ts';

/** Its folds are shared among spare cores. */
export function useCrossValidation(of: TreeWithRows, wanted: boolean) {
  const { ask, host } = useStore();
  const plan = planOf(of.work);
  return useInquiry(
    async (asking, stale) => {
      if (!wanted || stale()) return undefined;
      return withHelpers(host, of, of.model.settings.folds, asking.signal, (ports, signal) =>
        ask((worker) => worker.accuracy.crossValidate(plan, ports), { ...asking, signal }),
      );
    },
    [wanted],
    of,
  );
}
