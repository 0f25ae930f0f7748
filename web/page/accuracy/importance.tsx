import { formatPercent } from '../../core/wording/numbers.ts';
import { useAnswer, useStore } from '../state/index.ts';
import { Bars } from '../ui/bars.tsx';

export function Importance() {
  const { model, t } = useStore();
  const words = t.value.output.accuracy;
  const { features } = model.value.schema;
  const { latest: ranked } = useAnswer(
    async (worker) =>
      (await worker.bench.importance())
        .map((share, at) => ({ share, name: features[at]!.name }))
        .filter(({ share }) => share > 0)
        .sort((a, b) => b.share - a.share),
    [],
  );
  if (!ranked) return null;
  if (ranked.length === 0) return <p class="help">{words.noImportance}</p>;
  return (
    <>
      <Bars
        bars={ranked.map(({ name, share }) => ({ name, value: share, text: formatPercent(share) }))}
      />
      <p class="help">{words.importanceHelp}</p>
    </>
  );
}
