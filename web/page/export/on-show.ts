// What the main view shows besides the tree, so that Export can follow it.
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Wording } from '../../core/picture/wording.ts';
import type { Scene } from '../map/state.ts';
import { type Trained, useFeature } from '../state/index.ts';

export type Subject =
  | { view: 'map'; scene: Scene }
  | {
      view: 'compare';
      /** What the comparison shows, a line for each. */
      findings?: string[];
      entries: { name: string; detail?: string; of: Trained; notes?: Wording['notes'] }[];
    };

export const createOnShow = () => signal<Subject>();

export function useOnShow(subject: Subject, inputs: readonly unknown[]): void {
  const onShow = useFeature(createOnShow);
  useEffect(() => {
    onShow.value = subject;
    return () => {
      onShow.value = undefined;
    };
  }, inputs);
}
