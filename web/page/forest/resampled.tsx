import './forest.css';
import { useMemo, useState } from 'preact/hooks';
import type { Recurrence, Stability } from '../../core/forest/types.ts';
import type { en } from '../../core/text/en/forest.ts';
import { ROOT, type Tree } from '../../core/tree/tree.ts';
import type { Split, ThresholdTest } from '../../core/tree/types.ts';
import { questionText } from '../../core/wording/conditions.ts';
import { formatPercent, formatQuantity, formatThreshold } from '../../core/wording/numbers.ts';
import { useOnShow } from '../export/on-show.ts';
import { type TreeWithRows, useAnswer, useFeature, useStore } from '../state/index.ts';
import { SmallTree } from '../tree/small-tree.tsx';
import { Bars } from '../ui/bars.tsx';
import { Button } from '../ui/index.ts';
import { GrowthControls } from './growth-controls.tsx';
import { createRecipe } from './recipe.ts';
import { SpreadStrip } from './spread-strip.tsx';
import { useGrowth } from './use-growth.ts';
import { Wall } from './wall.tsx';
import { useForestWords } from './words.ts';

/** A question that comes back in this share of the resamples can be relied on. */
const STEADY = 0.8;
const MOST_RIVALS = 4;

function verdict({ questions, recurring, same, members }: Stability, words: typeof en) {
  const [root] = questions;
  const { leaf, steady, steadyTop, unsteady } = words.verdicts;
  if (!root) return leaf(same, members);
  // `recurring` goes by rows, so two steady questions at the top can outweigh many that are not.
  const noneRare = questions.every(({ recurs }) => recurs >= members / 2);
  if (recurring >= STEADY && noneRare) return steady(same, members, formatPercent(recurring, 0));
  return (root.recurs >= STEADY * members ? steadyTop : unsteady)(root.recurs, same, members);
}

const thresholdText = (split: Split) => (threshold: number) =>
  formatThreshold({ ...(split.test as ThresholdTest), threshold, digits: 4 });

function notesOn(tree: Tree, { questions, members }: Stability, words: typeof en) {
  return new Map(
    questions.map(({ node, recurs, thresholds }) => {
      const text = thresholdText(tree.split(node)!);
      const range = thresholds ? [words.between(text(thresholds.low), text(thresholds.high))] : [];
      return [node, [words.recurs(recurs, members), ...range]];
    }),
  );
}

function Question({ split, at, members }: { split: Split; at: Recurrence; members: number }) {
  const words = useForestWords();
  const { node, reached, recurs, stops, rivals, thresholds } = at;
  const name = (feature: string | null) =>
    feature === null
      ? words.oblique
      : feature === split.feature
        ? words.otherGrouping(feature)
        : feature;
  const bars = [
    { name: questionText(split), value: recurs, strong: true },
    ...rivals.slice(0, MOST_RIVALS).map((one) => ({ name: name(one.feature), value: one.members })),
    ...(stops > 0 ? [{ name: words.nothing, value: stops }] : []),
  ].map((bar) => ({ strong: false, ...bar, text: `${bar.value}` }));
  return (
    <>
      <div class="stack">
        <h3>{node === ROOT ? words.atRoot(members) : words.reachedBy(reached, members)}</h3>
        <Bars bars={bars} full={members} />
      </div>
      {thresholds && split.test.op !== 'in' && (
        <SpreadStrip
          title={words.thresholds(questionText(split))}
          spread={thresholds}
          own={split.test.threshold}
          format={thresholdText(split)}
        />
      )}
    </>
  );
}

function Scores({ of, scores }: { of: TreeWithRows; scores: NonNullable<Stability['scores']> }) {
  const words = useForestWords();
  const { schema, scores: own, tree } = of.model;
  // The resampled trees have no cut-off, so a score under one is not of their kind.
  const test = scores.on === 'test' && !tree.cutoff ? own.test : undefined;
  return (
    <SpreadStrip
      title={(schema.classes ? words.accuracy : words.rmse)(words.scoresOn[scores.on])}
      spread={scores}
      own={test && ('accuracy' in test ? test.accuracy : test.rmse)}
      format={schema.classes ? formatPercent : formatQuantity}
    />
  );
}

function OwnTree({ of, stability }: { of: TreeWithRows; stability: Stability }) {
  const words = useForestWords();
  const [selected, select] = useState(ROOT);
  const notes = useMemo(() => notesOn(of.tree, stability, words), [stability, words]);
  useOnShow({ view: 'compare', entries: [{ name: words.ownTree, of, notes }] }, [notes]);
  const asked = selected !== ROOT && of.tree.isLeaf(selected) ? of.tree.parent(selected) : selected;
  const at = stability.questions.find(({ node }) => node === asked);
  return (
    <div class="forest-own">
      <div class="compare-trees">
        <section aria-label={words.ownTree}>
          <h2>
            {words.ownTree} <span class="muted">{words.ownTreeHelp}</span>
          </h2>
          <div class="compare-picture">
            <SmallTree {...{ of, notes, selected }} unfold={selected} onSelect={select} />
          </div>
        </section>
      </div>
      <div class="forest-spreads">
        {stability.scores && <Scores of={of} scores={stability.scores} />}
        {at && <Question split={of.tree.split(asked)!} at={at} members={stability.members} />}
      </div>
    </div>
  );
}

/** Would it be the same tree on other rows? */
export function Resampled({ of }: { of: TreeWithRows }) {
  const { setView } = useStore();
  const { recipe, setRecipe } = useFeature(createRecipe);
  const words = useForestWords();
  const growth = useGrowth(of, { ...recipe.value, featuresPerSplit: 'all' });
  const { plan, rounds, growing } = growth;
  const { latest } = useAnswer(
    (worker) =>
      rounds.length === 0
        ? undefined
        : worker.forest.stability(plan, rounds.length).then((stability) => ({ of, stability })),
    [plan, rounds],
    of,
  );
  const vote = () => {
    setRecipe({ featuresPerSplit: 'all' });
    setView({ compare: 'forest' });
  };
  return (
    <>
      <GrowthControls growth={growth} next={<Button onClick={vote}>{words.toVote}</Button>} />
      {latest?.of === of && (
        <>
          <p class="compare-verdict" aria-live="polite" aria-busy={growing ? 'true' : undefined}>
            {verdict(latest.stability, words)}
          </p>
          <OwnTree key={of.id} {...latest} />
          <Wall growth={growth} />
          <p class="help">
            {words.bootstrapHelp} {of.model.tree.cutoff && words.withoutCutoff}
          </p>
        </>
      )}
    </>
  );
}
