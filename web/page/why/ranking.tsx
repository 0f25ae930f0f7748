import { useState } from 'preact/hooks';
import { isOwnTest, quantityName, rankedBy, standingOf } from '../../core/explain/ranking.ts';
import { quantityOf } from '../../core/explain/slips.ts';
import { estimateWidth } from '../../core/picture/lettering.ts';
import type { Candidate } from '../../core/workbench/reasons.ts';
import { useStore } from '../state/index.ts';
import { Button } from '../ui/index.ts';
import type { ExplainedNode } from './explained-node.ts';

const FIRST_FEW = 9;
/** In ems, what a name and its figures may take and still leave room for a bar between them. */
const ROOM = { panel: 15, slide: 11, figure: 3 };
const FEW_ON_A_SLIDE = 6;
/** Of the longest bar: one shorter than this may not hold its tag. */
const SHORT_BAR = 0.9;

/** Every feature's score as a bar, best first. A row opens that feature's arithmetic. */
export function Ranking({ explained, open }: { explained: ExplainedNode; open?: Candidate }) {
  const { presenting } = useStore();
  const { explanation, formatter, key, node } = explained;
  const { candidates } = explanation;
  const { why } = formatter.words;
  const [all, setAll] = useState(false);
  const few = presenting.value ? FEW_ON_A_SLIDE : FIRST_FEW;
  const listed = presenting.value ? candidates.filter((one) => one.arithmetic) : candidates;
  const shown = listed.filter((one, at) => all || at < few || one.taken || one === open);
  // A third figure would crowd out the bars.
  const quantities = rankedBy(formatter).filter((quantity) => quantity !== 'splitInformation');
  const longest = Math.max(Number.MIN_VALUE, ...shown.map((one) => one.arithmetic?.score ?? 0));
  const room = ROOM[presenting.value ? 'slide' : 'panel'] - ROOM.figure * quantities.length;
  const stacked = shown.some(
    (one) => estimateWidth(formatter.candidate(one.feature, one.question), { size: 1 }) > room,
  );

  const row = (candidate: Candidate) => {
    const { feature, question, arithmetic, standing } = candidate;
    const taken = candidate.taken && node.split !== undefined;
    const outcome = standingOf({ ...candidate, taken }, explanation, formatter);
    const own = isOwnTest(candidate, explanation);
    const share = Math.max(0, arithmetic?.score ?? 0) / longest;
    const tag = outcome && (
      <span class={`candidate-tag ${share < SHORT_BAR ? 'clear' : ''}`}>{outcome}</span>
    );
    return (
      <button
        type="button"
        key={`${own} ${feature}`}
        class={`candidate ${standing} ${taken ? 'taken' : ''}`}
        aria-pressed={candidate === open}
        disabled={!arithmetic}
        onClick={() => explained.open(own ? undefined : feature)}
      >
        <span class="candidate-name">
          {formatter.candidate(feature, question)} {stacked && tag}
        </span>
        <span class="candidate-track">
          {arithmetic && <i style={{ width: `${100 * share}%` }} />}
          {!stacked && tag}
        </span>
        {arithmetic &&
          quantities.map((quantity) => (
            <span class="candidate-figure" key={quantity}>
              {' '}
              {formatter.figure(quantityOf(arithmetic, quantity))}
            </span>
          ))}
      </button>
    );
  };

  return (
    <section class="why-ranking" aria-label={why.candidates}>
      <div
        class={stacked ? 'ranking stacked' : 'ranking'}
        key={key}
        style={{ '--figures': quantities.length }}
      >
        <div class="ranking-head">
          <span>{why.candidates}</span>
          {quantities.map((quantity) => (
            <span key={quantity}>{quantityName(quantity, formatter)}</span>
          ))}
        </div>
        {shown.map(row)}
      </div>
      {shown.length < candidates.length && !presenting.value && (
        <Button kind="quiet" onClick={() => setAll(true)}>
          {why.showAll(candidates.length)}
        </Button>
      )}
    </section>
  );
}
