import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { createCourse } from '../lessons/course.ts';
import { createPlayer } from '../replay/player.ts';
import { QrSlide } from '../share/qr-slide.tsx';
import { Button, Dialog } from '../ui/index.ts';
import { Slide } from './slide.tsx';
import './present.css';
import { type Store, useFeature, useStore } from '../state/index.ts';

const DIRECTIONS = new Map([
  ['PageDown', 1],
  ['ArrowRight', 1],
  ['ArrowDown', 1],
  ['PageUp', -1],
  ['ArrowLeft', -1],
  ['ArrowUp', -1],
]);

/** Controls that have their own use for the arrows. */
const OWN_ARROWS = 'input, select, textarea, [role=slider], [role=menu]';

/** A lesson's pages if one is open, else the replay's steps. */
function advance(store: Store, by: number): void {
  const { current, turnPage } = store.feature(createCourse);
  const { stepBack, stepOn } = store.feature(createPlayer);
  if (current.peek()) void turnPage(by);
  else if (!store.view.peek().practice) (by > 0 ? stepOn : stepBack)();
}

const leave = ({ setView }: Store) => setView({ presenting: undefined });

function createClicker() {
  const codeShown = signal(false);

  return { codeShown };
}
const showCode = (store: Store, shown: boolean) => {
  const { codeShown } = store.feature(createClicker);
  codeShown.value = shown;
};

function onKey(store: Store, event: KeyboardEvent): void {
  const { codeShown } = store.feature(createClicker);
  const { key } = event;
  const target = event.target as Element;
  // A clicker sends PageUp and PageDown, which type nothing.
  const typing = target.matches('input:not([type=range]), textarea') && !key.startsWith('Page');
  if (event.ctrlKey || event.metaKey || event.altKey || typing) return;
  const by = DIRECTIONS.get(key);
  if (key.toLowerCase() === 'q') showCode(store, !codeShown.value);
  else if (codeShown.value && (by || key === 'Escape')) showCode(store, false);
  else if (key === 'Escape' && !target.closest('[role=menu]')) leave(store);
  else if (by && !(key.startsWith('Arrow') && target.closest(OWN_ARROWS))) advance(store, by);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

/** Present mode's keys, its way out, and the link's QR code. */
function Clicker() {
  const store = useStore();
  const { t } = store;
  const { codeShown } = useFeature(createClicker);
  const { present } = t.value.explain;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(store, event);
    document.addEventListener('keydown', listener, true);
    return () => document.removeEventListener('keydown', listener, true);
  }, []);
  return (
    <div class="row clicker">
      <Button kind="quiet" aria-keyshortcuts="Q" onClick={() => showCode(store, true)}>
        {present.code}
        <kbd>Q</kbd>
      </Button>
      <Button
        kind="quiet"
        icon="close"
        label={present.leave}
        aria-keyshortcuts="Escape"
        onClick={() => leave(store)}
      />
      {codeShown.value && (
        <Dialog title={present.scan} onClose={() => showCode(store, false)}>
          <QrSlide />
        </Dialog>
      )}
    </div>
  );
}

export function Presenter() {
  const { view } = useStore();
  const { figureOnly } = useFeature(createCourse);
  return (
    <>
      <Clicker />
      {!figureOnly.value && !view.value.practice && <Slide />}
    </>
  );
}
