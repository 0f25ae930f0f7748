import { Fragment } from 'preact';
import { NEXT } from '../../core/practice/marking.ts';
import type { SheetStep } from '../../core/practice/sheet.ts';
import { useStore } from '../state/index.ts';
import { Button } from '../ui/index.ts';
import { Blocks } from '../why/blocks.tsx';
import { Formula } from '../why/formula.tsx';
import { DoneLine, OpenLine } from './line.tsx';
import { type Session, useWords } from './use-sheet.ts';

/** What a screen reader hears of the last thing entered. */
function useNews({ lines }: SheetStep): string {
  const { states } = useWords();
  const { sentences } = useStore().t.value.explain;
  const last = lines.findLast(({ verdict, hint, worked }) => verdict || hint || worked);
  if (!last) return '';
  const { state, label, value, feedback, hint } = last;
  const outcome = state !== 'open' && sentences.at(states[state], `${label} ${value}`);
  return sentences.join([outcome, feedback, hint?.text]);
}

export function StepView({ session, step }: { session: Session; step: SheetStep }) {
  const words = useWords();
  const { sentences } = useStore().t.value.explain;
  const { enter, look, sheet } = session;
  const { key, number, given, formula, lines, conclusion } = step;
  const reviewing = number < sheet.passed;
  return (
    <>
      {given.length > 0 && <p class="help">{sentences.join(given)}</p>}
      {formula && <Formula latex={formula} />}
      <div class="asks">
        {lines.map((line, at) => (
          <Fragment key={line.key}>
            {line.group !== lines[at - 1]?.group && (line.group ? <h4>{line.group}</h4> : <hr />)}
            {line.state === 'open' ? (
              <OpenLine line={line} onEnter={(entry) => enter(line.key, entry)} />
            ) : (
              <DoneLine line={line} />
            )}
          </Fragment>
        ))}
      </div>
      <p class="visually-hidden" role="status">
        {useNews(step)}
      </p>
      {conclusion && (
        <div class="stack practice-conclusion">
          <Blocks blocks={conclusion} />
          <Button
            data-first
            kind="primary"
            onClick={() => (reviewing ? look({}) : enter(key, NEXT))}
          >
            {reviewing ? words.resume : words.next}
          </Button>
        </div>
      )}
    </>
  );
}
