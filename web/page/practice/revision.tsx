import type { Sheet } from '../../core/practice/sheet.ts';
import type { Topic } from '../../core/practice/types.ts';
import { usesValidation } from '../../core/settings/applies.ts';
import type { Settings } from '../../core/settings/definitions.ts';
import { practiceWords } from '../../core/text/practice.ts';
import { lessons } from '../../samples/lessons/index.ts';
import { createCourse } from '../lessons/course.ts';
import { useFeature, useStore } from '../state/index.ts';
import { Button } from '../ui/index.ts';
import { Formula } from '../why/formula.tsx';
import type { Session } from './use-sheet.ts';

interface Props {
  session: Session;
  revision: NonNullable<Sheet['revision']>;
}

const BY_CRITERION = { entropy: 'gain', 'gain-ratio': 'gain', gini: 'gini' };

/** Our lesson on a topic, if there is one for this method. */
function lessonOn(topic: Topic, { criterion, prune }: Settings) {
  const scoring = BY_CRITERION[criterion as keyof typeof BY_CRITERION];
  const pruning = usesValidation(prune) ? 'pruning' : undefined;
  const ids: Partial<Record<Topic, string>> = {
    ...{ impurity: scoring, score: scoring, validation: pruning, verdict: pruning },
    ...{ ratio: 'gain-ratio', missing: 'missing', stopping: 'play-tennis' },
    split: criterion === 'gain-ratio' ? 'gain-ratio' : scoring,
  };
  return lessons.find(({ id }) => id === ids[topic]);
}

function LessonButton({ topic }: { topic: Topic }) {
  const { attempt, embedded, language, model, t } = useStore();
  const { current, openLesson } = useFeature(createCourse);
  const lesson = lessonOn(topic, model.value.settings);
  if (!lesson || embedded || current.value) return null;
  const { sentences, lessons: words } = t.value.explain;
  return (
    <Button icon="present" onClick={() => attempt(() => openLesson(lesson.id))}>
      {sentences.at(words.lesson, lesson.title[language.value])}
    </Button>
  );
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
  const { growth, ...settings } = session.of.work!.settings;
  const explore = () =>
    change({ choices, settings }, { view: { practice: undefined, selected: undefined } });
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
                <LessonButton topic={topic} />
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
