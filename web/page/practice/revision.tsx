import type { Sheet } from '../../core/practice/sheet.ts';
import { practiceWords } from '../../core/text/practice.ts';
import { useStore } from '../state/index.ts';
import { Button } from '../ui/index.ts';
import { Formula } from '../why/formula.tsx';
import type { Session } from './use-sheet.ts';

interface Props {
  session: Session;
  revision: NonNullable<Sheet['revision']>;
}

export function RevisionView({ session, revision }: Props) {
  const { change, embedded, setView, t, view } = useStore();
  const { controls: words, topics } = practiceWords(t.value);
  const { asked, unaided, weaknesses, result, choices } = revision;
  const { practice, look, setProgress } = session;
  const harder = ({ none: 'scores', scores: 'all', all: undefined } as const)[practice.arithmetic];
  function tryHarder(): void {
    setProgress({});
    setView({ practice: { ...practice, arithmetic: harder! } });
  }
  const explore = () => change({ choices }, { view: { practice: undefined, selected: undefined } });
  return (
    <div class="stack practice-revision" data-first tabIndex={-1}>
      <p class="practice-score">{words.unaided(unaided, asked)}</p>
      {result && <p>{result}</p>}
      <h4>{weaknesses.length > 0 ? words.revise : words.nothingToRevise}</h4>
      {weaknesses.length > 0 && (
        <ul aria-label={words.revise}>
          {weaknesses.map(({ topic, missed, asked, slips, steps, formula }) => (
            <li key={topic} class="ask-help">
              <p class="practice-topic">
                <b>{topics[topic]}</b> <span class="muted">{words.missed(missed, asked)}</span>
              </p>
              {slips.map((slip) => (
                <p key={slip}>{slip}</p>
              ))}
              {formula && <Formula latex={formula} />}
              <div class="row">
                {steps.map((step) => (
                  <Button key={step} onClick={() => look({ review: step })}>
                    {words.step(step + 1)}
                  </Button>
                ))}
              </div>
            </li>
          ))}
        </ul>
      )}
      <div class="row">
        {!embedded && !view.value.lesson && (
          <Button kind="primary" onClick={explore}>
            {words.explore}
          </Button>
        )}
        <Button onClick={() => setProgress({})}>{words.restart}</Button>
        {harder && weaknesses.length === 0 && <Button onClick={tryHarder}>{words.tryMore}</Button>}
      </div>
    </div>
  );
}
