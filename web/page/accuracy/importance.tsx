import { formatPercent } from '../../core/wording/numbers.ts';
import { useAnswer, useStore } from '../state/index.ts';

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
      <ol class="importance">
        {ranked.map(({ name, share }) => (
          <li key={name}>
            <span>{name}</span>
            <i style={{ width: `${(100 * share) / ranked[0]!.share}%` }} />
            <span class="muted">{formatPercent(share)}</span>
          </li>
        ))}
      </ol>
      <p class="help">{words.importanceHelp}</p>
    </>
  );
}
