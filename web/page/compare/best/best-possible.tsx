import './best.css';
import { range } from 'd3-array';
import { useState } from 'preact/hooks';
import { coverage } from '../../../core/optimal/coverage.ts';
import type { Texts } from '../../../core/text/index.ts';
import { type TreeWithRows, useAnswer, useStore } from '../../state/index.ts';
import { Button, Message, Segmented } from '../../ui/index.ts';
import { SideBySide } from '../side-by-side.tsx';
import { ErrorChart } from './error-chart.tsx';
import { depthOf, type Pair, useRace } from './use-race.ts';

const DEPTHS_OFFERED = 4;
/** Up to this many training cells, depth 3 is proved in moments. */
const CELLS_AT_DEPTH_3 = 30_000;

const isUsers = ({ work, model: { settings } }: TreeWithRows) =>
  settings.growth === 'by-hand' ||
  (settings.growth !== 'optimal' && work.choices.some(({ origin }) => !origin));

function startingDepth(of: TreeWithRows): number {
  const { settings, scores, schema } = of.model;
  if (isUsers(of)) return Math.max(1, depthOf(of));
  if (settings.growth === 'optimal' && settings.maxDepth) return settings.maxDepth;
  const quick = scores.train.rows * schema.features.length <= CELLS_AT_DEPTH_3 ? 3 : 2;
  return Math.max(1, Math.min(depthOf(of), quick));
}

function verdict({ leaves, best }: Required<Pair>, depth: number, { optimal }: Texts): string[] {
  const { proved, errors, greedyErrors, lowerBound } = best.model.search!;
  const size = optimal.size(leaves, depth);
  if (!proved)
    return [optimal.unfinished(size, greedyErrors), optimal.standing(errors, lowerBound)];
  return [
    errors < greedyErrors
      ? optimal.beats(size, greedyErrors, errors)
      : optimal.equals(size, errors),
  ];
}

function HowFar({ of, best }: { of: TreeWithRows; best: TreeWithRows }) {
  const { optimal } = useStore().t.value;
  const { value: own } = useAnswer((worker) => worker.bench.trainingErrors(), [], of);
  const { errors, proved } = best.model.search!;
  if (own === undefined) return null;
  const short = own > errors * (1 + of.model.settings.tolerance);
  return <b>{short ? optimal.yoursShort(own, errors) : proved && optimal.yoursBest} </b>;
}

function Race({ of }: { of: TreeWithRows }) {
  const { change, openTab, setView, t, view } = useStore();
  const { optimal, explain } = t.value;
  const { depth = startingDepth(of), leaves: picked } = view.value.best ?? {};
  const pick = (leaves: number) => setView({ best: { depth, leaves } });
  const [attempt, setAttempt] = useState(0);
  const ownLeaves = isUsers(of) && depth === startingDepth(of) ? of.tree.leaves() : null;
  const { pairs, standing, done, error, stop } = useRace(of, depth, ownLeaves, attempt);

  const finished = pairs.filter((one): one is Required<Pair> => one.best !== undefined);
  const pair = finished.find(({ leaves }) => leaves === picked) ?? pairs[0];
  const best = pair?.best;
  const withOwn = pair?.leaves === ownLeaves;
  const proved = best?.model.search?.proved;
  const entries = pair && [
    ...(withOwn ? [{ name: optimal.yours, of }] : []),
    { name: optimal.greedy, of: pair.greedy },
    ...(best
      ? [
          {
            name: proved ? optimal.best : optimal.bestSoFar,
            detail: proved ? optimal.proved : optimal.unproved,
            of: best,
          },
        ]
      : []),
  ];
  const byCost = of.model.settings.classWeight !== null && optimal.byCost;
  const said =
    best && explain.sentences.join([...verdict({ ...pair, best }, depth, t.value), byCost]);
  const depths = new Set([...range(1, DEPTHS_OFFERED + 1), startingDepth(of), depth]);
  const use = ({ work: { settings, searchResult } }: TreeWithRows) =>
    change({ settings, searchResult, choices: [] }).then((taken) => taken && openTab('tree'));

  return (
    <>
      <div class="row compare-controls">
        <Segmented
          label={optimal.depth}
          value={`${depth}`}
          options={[...depths].map((value) => ({ value: `${value}`, label: `${value}` }))}
          onChange={(value) => setView({ best: { depth: Number(value) } })}
        />
        {!done && standing && <Button onClick={stop}>{optimal.stop}</Button>}
        {done && best && !proved && (
          <Button onClick={() => setAttempt(attempt + 1)}>{optimal.searchAgain}</Button>
        )}
        {best && <Button onClick={() => use(best)}>{optimal.use}</Button>}
        {!done && <progress aria-label={optimal.searching} />}
      </div>
      <Message kind="warning" notice={error} />
      {entries && !error && (
        <>
          <p class="compare-verdict" aria-live="polite">
            {best && withOwn && <HowFar of={of} best={best} />}
            {said ?? (standing && optimal.standing(standing.errors, standing.lowerBound))}
          </p>
          <SideBySide entries={entries} verdict={said} sameRows>
            {finished.length > 1 && (
              <ErrorChart
                pairs={finished.toSorted((a, b) => a.leaves - b.leaves)}
                current={pair.leaves}
                onPick={pick}
              />
            )}
          </SideBySide>
          {best && (
            <p class="help">
              {explain.sentences.join([
                optimal.covers(coverage(best.model)),
                best.model.scores.test ? optimal.caution : optimal.cautionNoTest,
                best.model.tree.cutoff && t.value.notices.cutoffAfterSearch(),
              ])}
            </p>
          )}
        </>
      )}
    </>
  );
}

/** The greedy tree beside the best of its size, and the user's own if they made one. */
export const BestPossible = ({ of }: { of: TreeWithRows }) => <Race key={of.id} of={of} />;
