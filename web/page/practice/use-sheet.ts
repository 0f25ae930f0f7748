import { useState } from 'preact/hooks';
import type { Sheet } from '../../core/practice/sheet.ts';
import type { Progress } from '../../core/practice/types.ts';
import type { Notice } from '../../core/text/notice.ts';
import { practiceWords } from '../../core/text/practice.ts';
import { type Practice, planOf } from '../../core/work.ts';
import { type Trained, useAnswer, useFeature, useStore } from '../state/index.ts';
import { createProgress } from './progress.ts';

const UNTOUCHED: Progress = {};

export const useWords = () => practiceWords(useStore().t.value).controls;

/** Where the student has turned from the step that they are on. */
interface Looking {
  review?: number;
  node?: number;
}

/** An exercise as it stands, and what the student can do to it. */
export interface Session {
  of: Trained;
  /** Names the exercise. */
  name: string;
  practice: Practice;
  sheet: Sheet;
  progress: Progress;
  /** The sheet is behind what has been entered. */
  pending: boolean;
  enter(key: string, entry: string): void;
  setProgress(progress: Progress): void;
  look(at: Looking): void;
}

/** Nothing, until the first sheet of this exercise has come. */
export function useSheet(
  of: Trained,
  practice: Practice,
): { session?: Session; refusal?: string; error?: Notice } {
  const { digits, language, t } = useStore();
  const { byExercise, enter, setProgress } = useFeature(createProgress);
  const plan = of.work && planOf(of.work);
  const scope = JSON.stringify([practice.part, practice.node]);
  const named = useAnswer((worker) => plan && worker.practice.nameOf(plan, practice), [scope]);
  const name = named.value;
  const [turned, turn] = useState<{ name?: string; to: Looking }>();
  const looking = turned && turned.name === name ? turned.to : undefined;
  const look = (to: Looking) => turn({ name, to });
  const progress = (name && byExercise.value.get(name)) || UNTOUCHED;
  const request = { practice, progress, digits: digits.value, ...looking };
  const { latest, error, pending } = useAnswer(
    async (worker) =>
      plan && name && { name, sheet: await worker.practice.sheet(plan, request, language.value) },
    [name, practice.arithmetic, progress, looking, digits.value, language.value],
  );
  if (!of.work) return { refusal: practiceWords(t.value).refusals.noTable };
  if (error || !latest || latest.name !== name) return { error: named.error ?? error };
  const { sheet } = latest;
  if ('refusal' in sheet) return sheet;
  const session: Session = {
    ...{ of, name, practice, sheet, progress, pending, look },
    enter(key, entry) {
      look({});
      enter(name, key, entry);
    },
    setProgress(next) {
      look({});
      setProgress(name, next);
    },
  };
  return { session };
}
