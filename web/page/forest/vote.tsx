import './forest.css';
import { sort } from 'd3-array';
import { featuresDrawn } from '../../core/settings/forest.ts';
import { formatQuantity, formatScore } from '../../core/wording/numbers.ts';
import { costFigures, headline } from '../../core/wording/summaries.ts';
import { useCrossValidation } from '../accuracy/use-cross-validation.ts';
import { type TreeWithRows, useAnswer, useFeature, useStore } from '../state/index.ts';
import { Bars } from '../ui/bars.tsx';
import { Button, NumberInput, optionsOf, Segmented } from '../ui/index.ts';
import { ErrorCurve } from './error-curve.tsx';
import { GrowthControls } from './growth-controls.tsx';
import { createRecipe } from './recipe.ts';
import { type Growth, useGrowth } from './use-growth.ts';
import { useVoters, VoteMap } from './vote-map.tsx';
import { Wall } from './wall.tsx';
import { useForestWords } from './words.ts';

const MOST_FEATURES = 12;

function Method({ of: { model } }: { of: TreeWithRows }) {
  const { recipe, setRecipe } = useFeature(createRecipe);
  const words = useForestWords();
  const features = model.schema.features.length;
  const bagging = recipe.value.featuresPerSplit === 'all';
  return (
    <>
      <Segmented
        hideLabel
        label={words.method}
        value={bagging ? 'bagging' : 'random'}
        options={optionsOf(words.methods)}
        onChange={(method) =>
          setRecipe({ featuresPerSplit: method === 'bagging' ? 'all' : 'sqrt' })
        }
      />
      {!bagging && (
        <NumberInput
          label={words.drawn}
          value={featuresDrawn({ ...model.settings, ...recipe.value }, features)}
          min={1}
          max={features}
          step={1}
          onChange={(drawn) => setRecipe({ featuresPerSplit: drawn ?? 'sqrt' })}
        />
      )}
    </>
  );
}

function Importance({ growth: { of, plan, rounds, growing } }: { growth: Growth }) {
  const words = useForestWords();
  const classes = of.model.schema.classes !== null;
  const { value, progress } = useAnswer(
    (worker) => (growing ? undefined : worker.forest.importance(plan, rounds.length)),
    [plan, growing || rounds.length],
    of,
  );
  const format = (rise: number) => (classes ? formatScore(rise) : formatQuantity(rise, 3));
  const bars = sort(value ?? [], ({ rise }) => -rise).map(({ feature, rise, standardError }) => ({
    name: feature,
    value: rise,
    text: `${format(rise)} ± ${format(standardError)}`.replace('-', '−'),
  }));
  return (
    <section class="stack" aria-label={words.importance}>
      <h2>{words.importance}</h2>
      {value ? (
        <Bars bars={bars.slice(0, MOST_FEATURES)} />
      ) : (
        <progress aria-label={words.importance} value={progress} />
      )}
      <p class="help">{words.importanceHelp(classes)}</p>
    </section>
  );
}

/** On rows that it has not seen: the test rows, or else by cross-validation. */
function useSingleScore({ of, growing }: Growth) {
  const { singleOn } = useForestWords();
  const { test } = of.model.scores;
  const { value: folded } = useCrossValidation(of, !test && !growing);
  if (test) return { score: test, rows: singleOn.test };
  return folded && { score: folded.pooled, rows: singleOn.folds };
}

function Result({ growth }: { growth: Growth }) {
  const words = useForestWords();
  const { of, rounds, trees, growing } = growth;
  const { schema, settings } = of.model;
  const members = useVoters(growth);
  const single = useSingleScore(growth);
  const { test, outOfBag } = rounds[members - 1]!.forest;
  const score = test ?? outOfBag;
  const rows = words.scoresOn[test ? 'test' : 'outOfBag'];
  const measured = (schema.classes ? words.accuracy : words.rmse)(rows);
  // A cost is a total, so only the same rows compare.
  const [cost, singleCost] = [test, single?.score].map((one) => one && costFigures(one, schema));
  const limited = settings.prune !== 'none' || (settings.maxLeaves ?? settings.maxDepth) !== null;
  return (
    <>
      <p class="compare-verdict" aria-live="polite" aria-busy={growing ? 'true' : undefined}>
        {score &&
          words.result(
            members,
            measured,
            headline(score),
            single && { figure: headline(single.score), folded: !test },
          )}{' '}
        {cost && singleCost && `${words.costs(cost.cost, singleCost.cost)} `}
        {limited && <span class="muted">{words.limitsHelp}</span>}
      </p>
      <div class="forest-panels">
        <div class="stack">
          <section class="stack" aria-label={words.curve}>
            <h2>{words.curve}</h2>
            <ErrorCurve {...{ rounds, trees, single }} current={members} />
            <p class="help">{words.outOfBagHelp}</p>
          </section>
          <Importance growth={growth} />
        </div>
        {schema.features.length > 1 && (
          <section class="stack" aria-label={words.map}>
            <h2>{words.map}</h2>
            <VoteMap growth={growth} />
          </section>
        )}
      </div>
      <Wall growth={growth} />
    </>
  );
}

/** Bagging, or a random forest, beside the single tree. */
export function Vote({ of }: { of: TreeWithRows }) {
  const { openTab } = useStore();
  const { member, open, recipe, voting } = useFeature(createRecipe);
  const words = useForestWords();
  const growth = useGrowth(of, recipe.value);
  async function predict(): Promise<void> {
    voting.value = true;
    if (!member.peek() && !(await open(1))) return;
    openTab('tree');
    openTab('predict');
  }
  return (
    <>
      <GrowthControls growth={growth} next={<Button onClick={predict}>{words.predictWith}</Button>}>
        <Method of={of} />
      </GrowthControls>
      {growth.rounds.length > 0 && <Result growth={growth} />}
    </>
  );
}
