import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { turnPage } from '../lessons/course.ts';
import { stepBack, stepOn } from '../replay/player.ts';
import { QrSlide } from '../share/qr-slide.tsx';
import { setView, view } from '../state/index.ts';
import { titlesOnly } from '../tree/use-picture.ts';
import { Button, Dialog } from '../ui/index.ts';
import { openedAt, pathKey, words } from '../why/state.ts';
import { Slide } from './slide.tsx';
import './present.css';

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
function advance(by: number): void {
  if (view.peek().lesson) turnPage(by);
  else if (by > 0) stepOn();
  else stepBack();
}

const leave = () => setView({ presenting: undefined });

const codeShown = signal(false);
const showCode = (shown: boolean) => {
  codeShown.value = shown;
};

function onKey(event: KeyboardEvent): void {
  const { key } = event;
  const target = event.target as Element;
  const typing = target.matches('input:not([type=range]), textarea');
  if (event.ctrlKey || event.metaKey || event.altKey || typing) return;
  const by = DIRECTIONS.get(key);
  if (key.toLowerCase() === 'q') showCode(!codeShown.value);
  else if (codeShown.value && (by || key === 'Escape')) showCode(false);
  else if (key === 'Escape' && !target.closest('[role=menu]')) leave();
  else if (by && !(key.startsWith('Arrow') && target.closest(OWN_ARROWS))) advance(by);
  else return;
  event.preventDefault();
  event.stopPropagation();
}

/** Present mode's keys, its way out, and the link's QR code. */
function Clicker() {
  const { present } = words.value;
  useLayoutEffect(() => {
    document.addEventListener('keydown', onKey, true);
    return () => document.removeEventListener('keydown', onKey, true);
  }, []);
  return (
    <div class="row clicker">
      <Button kind="quiet" aria-keyshortcuts="Q" onClick={() => showCode(true)}>
        {present.code}
        <kbd>Q</kbd>
      </Button>
      <Button
        kind="quiet"
        icon="close"
        label={present.leave}
        aria-keyshortcuts="Escape"
        onClick={leave}
      />
      {codeShown.value && (
        <Dialog title={present.scan} onClose={() => showCode(false)}>
          <QrSlide />
        </Dialog>
      )}
    </div>
  );
}

export function Presenter() {
  const figure = openedAt(pathKey(view.value.selected))?.parts?.length === 0;
  useLayoutEffect(() => {
    titlesOnly.value = figure || undefined;
    return () => {
      titlesOnly.value = undefined;
    };
  }, [figure]);
  return (
    <>
      <Clicker />
      {!figure && <Slide />}
    </>
  );
}
