// What students have entered, by exercise. It holds their own figures and the numbers of the options
// that they picked, and nothing of the table.

import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Progress } from '../../core/practice/types.ts';
import type { Store } from '../state/index.ts';

const MOST_EXERCISES = 30;

const stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.tuple([v.string(), v.record(v.string(), v.array(v.string()))])),
);

export function createProgress({ host }: Store) {
  function recall(): Map<string, Progress> {
    const read = v.safeParse(stored, host.recall('practice'));
    return new Map(read.success ? read.output : []);
  }

  const byExercise = signal(recall());
  host.onRemember(() => {
    byExercise.value = recall();
  });

  function setProgress(exercise: string, progress: Progress): void {
    const others = [...byExercise.peek()].filter(([name]) => name !== exercise);
    const latest = [...others, [exercise, progress] as const].slice(-MOST_EXERCISES);
    byExercise.value = new Map(latest);
    host.remember('practice', JSON.stringify(latest));
  }

  function enter(exercise: string, key: string, entry: string): void {
    const progress = byExercise.peek().get(exercise) ?? {};
    setProgress(exercise, { ...progress, [key]: [...(progress[key] ?? []), entry] });
  }

  function clear(): void {
    byExercise.value = new Map();
    host.remember('practice', '[]');
  }

  return { byExercise, setProgress, enter, clear };
}
