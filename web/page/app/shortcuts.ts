import { useEffect } from 'preact/hooks';
import { type Store, useStore } from '../state/index.ts';

/** Where the browser's own undo is the one meant. */
const TYPING =
  'dialog, textarea, input:not([type=radio], [type=checkbox], [type=range], [data-settled])';

function onKeyDown({ embedded, practising, redo, undo }: Store, event: KeyboardEvent): void {
  // In Practise, undo would change the exercise and not the last answer.
  if (embedded || practising.peek()) return;
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  if (event.target instanceof Element && event.target.closest(TYPING)) return;
  const key = event.key.toLowerCase();
  if (key !== 'z' && key !== 'y') return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) redo();
  else undo();
}

export function useShortcuts(): void {
  const store = useStore();
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(store, event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
