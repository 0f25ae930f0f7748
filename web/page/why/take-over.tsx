// What the user can decide in the algorithm's place, and what that has cost.

import type { Grid } from '../../core/explain/blocks.ts';
import { bestOf } from '../../core/explain/ranking.ts';
import { LIMITS } from '../../core/practice/limits.ts';
import type { Choice } from '../../core/tree/types.ts';
import { className } from '../../core/wording/labels.ts';
import { headline } from '../../core/wording/summaries.ts';
import { planOf } from '../../core/work.ts';
import type { Candidate } from '../../core/workbench/reasons.ts';
import { rowSets } from '../../core/workbench/types.ts';
import { type TreeWithRows, useAnswer, useStore } from '../state/index.ts';
import { Button, Message } from '../ui/index.ts';
import { Blocks } from './blocks.tsx';
import type { Draft } from './draft.ts';
import { choiceAt, choose, type ExplainedNode } from './explained-node.ts';

const MOST_TIES = 6;

function splitOn(explained: ExplainedNode, split: Choice['split']) {
  explained.open(undefined);
  choose(explained, { split });
}

/** One click for each other feature that did just as well. */
export function FeatureTies({ explained }: { explained: ExplainedNode }) {
  const { node, explanation, formatter } = explained;
  const best = bestOf(explanation);
  if (!explained.onChange || !node.split || best.length < 2) return null;
  const others = best.filter(({ taken }) => !taken).slice(0, MOST_TIES);
  return (
    <div class="row why-ties">
      {others.map(({ feature }) => (
        <Button key={feature} onClick={() => splitOn(explained, { feature })}>
          {formatter.words.why.take(formatter.candidate(feature))}
        </Button>
      ))}
    </div>
  );
}

/** And for each other class that is as common at a leaf. */
export function ClassTies({ explained }: { explained: ExplainedNode }) {
  const { node, formatter, tree } = explained;
  const others = node.tiedClasses.filter((label) => label !== node.prediction).slice(0, MOST_TIES);
  if (!explained.onChange || !tree.isLeaf(node.id) || others.length === 0) return null;
  return (
    <div class="row why-ties">
      {others.map((label) => (
        <Button key={label} onClick={() => choose(explained, { label })}>
          {formatter.words.why.answer(className(formatter.schema, label))}
        </Button>
      ))}
    </div>
  );
}

/** What only a tree with its rows allows. */
interface Props {
  explained: ExplainedNode;
  of: TreeWithRows;
}

function buildByHand({ explained, of }: Props): void {
  const settings = { ...of.work.settings, growth: 'by-hand', prune: 'none' } as const;
  explained.onChange?.({ settings, choices: [] }, { view: { selected: [] } });
}

interface ActionProps extends Props {
  open?: Candidate;
  draft: Draft;
}

export function Actions({ explained, of, open, draft }: ActionProps) {
  const { node, formatter } = explained;
  const { why } = formatter.words;
  const { practise, rowCount, t } = useStore();
  // Not what is shown, which waits for its arithmetic: a tap applies what was typed.
  const question = draft.wanted;
  const splittable = question && !draft.futile && (draft.edited || !(open?.taken && node.split));
  const byHand = formatter.settings.growth === 'by-hand';
  const root = node.parent < 0;
  const practisable = root && !byHand && rowCount.value <= LIMITS.rows;
  // A root that is a leaf is no tree, so its button gives way to Practise.
  const leafable = node.split ? !node.cut : byHand && node.stop === 'undecided';
  const undoable = choiceAt(explained) !== undefined;
  if (!splittable && !leafable && !undoable) return null;
  return (
    <div class={splittable && !explained.pointer ? 'row why-actions pending' : 'row why-actions'}>
      {splittable && (
        <Button
          kind="primary"
          onClick={() =>
            splitOn(explained, draft.edited ? question : { feature: question.feature })
          }
        >
          {why.splitOn(formatter.candidate(question.feature, question))}
        </Button>
      )}
      {leafable && !practisable && (
        <Button onClick={() => choose(explained, { leaf: true })}>{why.makeLeaf}</Button>
      )}
      {undoable && (
        <Button icon="undo" onClick={() => choose(explained, undefined)}>
          {why.giveBack}
        </Button>
      )}
      {root && !byHand && !splittable && !undoable && (
        <Button icon="edit" onClick={() => buildByHand({ explained, of })}>
          {why.byHand}
        </Button>
      )}
      {practisable && !splittable && <Button onClick={practise}>{t.value.page.practise}</Button>}
    </div>
  );
}

/** The tree beside the one that the algorithm would have grown alone. */
function Cost({ explained, of }: Props) {
  const { why, sentences } = explained.formatter.words;
  const { latest: alone } = useAnswer((worker) => worker.reasons.unaided(planOf(of.work)), [], of);
  if (!alone) return null;
  const { scores } = of.fit;
  const grid: Grid = {
    kind: 'grid',
    head: [why.cost, ...why.costColumns],
    rows: [
      [why.leaves, `${alone.leaves}`, `${of.tree.leaves()}`],
      ...rowSets.flatMap((set) => {
        const [theirs, ours] = [alone.scores[set], scores[set]];
        if (!theirs || !ours) return [];
        return [[sentences.scoreOn(set, 'rmse' in ours), headline(theirs), headline(ours)]];
      }),
    ],
  };
  return <Blocks blocks={[grid]} />;
}

/** Shown once the user has decided anything. */
export function Choices({ explained, of }: Props) {
  const { why } = explained.formatter.words;
  const { setView, t } = useStore();
  const { optimal } = t.value;
  const { choices, settings } = of.work;
  const unused = of.fit.unusedChoices;
  const byHand = settings.growth === 'by-hand';
  if (choices.length === 0 && !byHand) return null;
  const { growth, ...automatic } = settings;
  return (
    <section class="why-choices" aria-label={why.cost}>
      {byHand && choices.length === 0 ? <p>{why.byHandOn}</p> : <Cost {...{ explained, of }} />}
      {unused.length > 0 && (
        <Message kind="warning">
          {why.unused(unused.length)}{' '}
          <Button
            onClick={() =>
              explained.onChange?.({ choices: choices.filter((_, at) => !unused.includes(at)) })
            }
          >
            {why.forget}
          </Button>
        </Message>
      )}
      <div class="row">
        {choices.length > 0 && of.model.schema.classes && (
          <Button onClick={() => setView({ tab: 'compare', compare: 'best' })}>
            {optimal.howFar}
          </Button>
        )}
        {byHand && (
          <Button onClick={() => explained.onChange?.({ settings: automatic })}>
            {why.finish}
          </Button>
        )}
        {choices.length > 1 && (
          <Button
            kind="quiet"
            icon="trash"
            onClick={() => explained.onChange?.({ choices: [], settings: automatic })}
          >
            {why.clearChoices}
          </Button>
        )}
      </div>
    </section>
  );
}
