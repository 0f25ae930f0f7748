// KaTeX and its fonts would be a third of the first load, so they wait for the user's first move.

import { signal } from '@preact/signals';
import { useFeature } from '../state/index.ts';
import { Sketch } from './sketch.tsx';

export function createTypesetter() {
  const Typesetter = signal(Sketch);

  async function loadTypesetter(): Promise<void> {
    const { Typeset, addStyles } = await import('./typeset.tsx');
    if (Typesetter.peek() === Typeset) return;
    addStyles();
    Typesetter.value = Typeset;
  }

  const waiting = new AbortController();
  for (const type of ['pointermove', 'pointerdown', 'keydown']) {
    const wake = () => {
      waiting.abort();
      // If it cannot be fetched, the sketches say the same.
      loadTypesetter().catch(() => {});
    };
    addEventListener(type, wake, { signal: waiting.signal, capture: true });
  }

  return { Typesetter, loadTypesetter };
}

export function Formula({ latex }: { latex: string }) {
  const { Typesetter } = useFeature(createTypesetter);
  const Current = Typesetter.value;
  return <Current latex={latex} />;
}
