import { formatWeight } from '../../core/wording/numbers.ts';
import { baselineText, costFigures, headline, weightText } from '../../core/wording/summaries.ts';
import { rowSets } from '../../core/workbench/types.ts';
import { useStore } from '../state/index.ts';
import { Progress } from './progress.tsx';

interface FigureProps {
  name: string;
  before?: string;
  value: string;
  detail?: string;
  main?: boolean;
}

function Figure({ name, before, value, detail, main }: FigureProps) {
  return (
    <span class={main ? 'figure main' : 'figure'}>
      <span class="muted">{name}</span>{' '}
      <span>
        {before !== undefined && `${before} → `}
        <b>{value}</b> {detail && <span class="muted detail">({detail})</span>}{' '}
      </span>
    </span>
  );
}

function Figures() {
  const { fit, model, phone, scores, shownStage, t, tree } = useStore();
  const { page, output, optimal } = t.value;
  const unpruned = shownStage.value ? undefined : fit.value?.unpruned;
  const scored = rowSets.filter((set) => scores.value[set]);
  const last = scored.at(-1);
  const [costs, costsBefore] = [scores.value, unpruned?.scores].map(
    (all) => last && all?.[last] && costFigures(all[last], model.value.schema),
  );
  // A phone has room for two sets' changes, and the training rows' say least. Costs take more room.
  const sets = scored.slice(costs ? -1 : phone.value && unpruned ? -2 : 0);
  const crowded = costs && (phone.value || unpruned);
  const search = shownStage.value ? undefined : model.value.search;
  const leaves = tree.value.leaves();
  const baseline = tree.value.data.classes ? page.majorityBaseline : page.meanBaseline;
  return (
    <>
      <Figure
        name={page.leaves}
        before={unpruned && formatWeight(unpruned.leaves)}
        value={formatWeight(leaves)}
      />
      {search && (
        <Figure name={optimal.best} value={search.proved ? optimal.proved : optimal.unproved} />
      )}
      {sets.map((set) => {
        const [score, before] = [scores.value[set]!, unpruned?.scores[set]];
        const classes = 'accuracy' in score;
        const rows = output.rowSets[set];
        const measured = classes ? page.accuracyOn(rows) : page.rmseOn(rows);
        // Where the line is long, the headline alone says what is measured.
        const bare = (phone.value && classes) || (unpruned && set === 'train' && set !== last);
        return (
          <Figure
            key={set}
            main={set === last && !costs}
            name={bare ? rows : measured}
            before={before && headline(before)}
            value={headline(score)}
            detail={
              classes && set === last
                ? [score.correct, score.rows].map(weightText).join('/')
                : undefined
            }
          />
        );
      })}
      {last && !crowded && (
        <Figure
          name={phone.value || (unpruned && sets.length > 2) ? page.baseline : baseline}
          value={baselineText(scores.value[last]!)}
        />
      )}
      {last && costs && (
        <>
          <Figure
            main
            name={phone.value ? page.costs.cost : page.costs.on(output.rowSets[last])}
            before={costsBefore?.cost}
            value={costs.cost}
          />
          <Figure name={page.costs.always(costs.answer)} value={costs.baseline} />
        </>
      )}
    </>
  );
}

/** The tree's size and how well it does, unpruned → pruned; the most honest rows come last. */
export function Results() {
  const { busy } = useStore();
  return (
    <div class="results" role="status" data-busy={busy.value}>
      <Figures />
      <Progress />
    </div>
  );
}
