// KaTeX and its fonts would be a third of the first load, so they wait for the user's first move.

import { signal } from '@preact/signals';
import { Sketch } from './sketch.tsx';

const Typesetter = signal(Sketch);

export async function loadTypesetter(): Promise<void> {
  Typesetter.value = (await import('./typeset.tsx')).Typeset;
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

export function Formula({ latex }: { latex: string }) {
  return <Typesetter.value latex={latex} />;
}
