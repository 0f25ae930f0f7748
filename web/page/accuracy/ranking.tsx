import './ranking.css';
import { signal } from '@preact/signals';
import { RATE_SLACK } from '../../core/wording/cutoff.ts';
import { predictionText } from '../../core/wording/labels.ts';
import { formatPercent, formatScore } from '../../core/wording/numbers.ts';
import type { RocPoint } from '../../core/workbench/ranking.ts';
import { type RowSet, rowSets } from '../../core/workbench/types.ts';
import { useAnswer, useFeature, useStore } from '../state/index.ts';
import { optionsOf, Segmented } from '../ui/index.ts';
import { CutoffControls, positiveOf } from './cutoff.tsx';
import { type Curve, RankingCurve } from './ranking-curve.tsx';
import { Section } from './section.tsx';

const CURVES: Curve[] = ['roc', 'gains'];

const createRankingChoices = () => ({ curve: signal<Curve>('roc'), pickedSet: signal<RowSet>() });

function Curves() {
  const { finalTree, model, setSettings, t, work } = useStore();
  const { curve, pickedSet } = useFeature(createRankingChoices);
  const { schema, scores } = model.value;
  const { assess, output } = t.value;
  const words = assess.ranking;
  const heldOut = rowSets.filter((set) => set !== 'train' && scores[set]);
  // A cut-off is a choice, and choices are what validation rows are for.
  const set = heldOut.find((each) => each === pickedSet.value) ?? heldOut[0] ?? 'train';
  const positive = positiveOf(finalTree.value);
  const label = predictionText(schema, positive);
  const { latest } = useAnswer((worker) => worker.accuracy.ranking(set, positive), [set, positive]);
  if (!latest) return <Section title={words.title} />;
  const { roc, cutoff: applied } = latest;
  // The controls are ahead of the tree, so the mark keeps up with a drag.
  const cutoff = work.value?.settings.cutoff ?? undefined;
  const current =
    cutoff === undefined || cutoff === applied
      ? roc?.answered
      : roc?.points.findLast(({ rate }) => rate + RATE_SLACK >= cutoff);
  const pick = (point: RocPoint, merge: unknown) =>
    void setSettings({ positive: schema.classes![positive]!, cutoff: point.cutoff }, { merge });

  return (
    <Section title={words.title}>
      <div class="roc-head">
        {roc && (
          <span>
            {words.auc(output.rowSets[set])} <b class="accuracy-headline">{formatScore(roc.auc)}</b>
          </span>
        )}
        {heldOut.length > 1 && (
          <Segmented
            hideLabel
            label={output.accuracy.rowsJudged}
            value={set}
            options={optionsOf(output.rowSets, heldOut)}
            onChange={(next) => {
              pickedSet.value = next;
            }}
          />
        )}
        <Segmented
          hideLabel
          label={words.curve}
          value={curve.value}
          options={optionsOf(words.curves, CURVES)}
          onChange={(next) => {
            curve.value = next;
          }}
        />
      </div>
      {roc ? (
        <>
          <RankingCurve
            curve={curve.value}
            points={roc.points}
            {...{ current, label }}
            onPick={pick}
          />
          <p class="roc-outcome">
            {current
              ? words.takes(
                  label,
                  formatPercent(current.truePositiveRate),
                  formatPercent(current.coverage),
                  formatPercent(current.precision),
                )
              : words.takesNone(label)}
          </p>
        </>
      ) : (
        <p class="help">{words.oneClass}</p>
      )}
      <CutoffControls />
      <p class="help">
        {words.drag} {set === 'train' && words.onTraining}
        {set === 'test' && cutoff !== undefined && words.pickingOnTest}
      </p>
    </Section>
  );
}

/** For two classes: how well the leaves' rates order the rows, and where to draw the line. */
export function Ranking() {
  const { model, t } = useStore();
  if (!model.value.settings.trees) return <Curves />;
  // A point on one member's curve says nothing of where to cut the vote.
  return (
    <Section title={t.value.assess.ranking.title}>
      <CutoffControls />
    </Section>
  );
}
