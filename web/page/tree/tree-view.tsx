import './tree.css';

import type { Room } from '../../core/picture/unfold.ts';
import { ROOT } from '../../core/tree/tree.ts';
import { presenting, t, tree } from '../state/index.ts';
import { useSize } from '../ui/index.ts';
import { Legend } from './legend.tsx';
import { Minimap } from './minimap.tsx';
import { Toolbar } from './toolbar.tsx';
import { Trail } from './trail.tsx';
import { useCanvas } from './use-canvas.ts';
import { focusOn, usePicture } from './use-picture.ts';

function FittedTree({ room }: { room: Room }) {
  const shown = usePicture(room);
  const { svg, sight, zoomBy, onKeyDown } = useCanvas(shown);
  const { page } = t.value;
  return (
    <>
      <div class="tree-surface">
        <svg
          ref={svg}
          class="tree"
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: its cards are the items
          role="tree"
          aria-label={page.decisionTree}
          onKeyDown={onKeyDown}
          {...room}
        />
      </div>
      {shown.root !== ROOT && (
        <Trail label={page.focusPath} tree={tree.value} id={shown.root} onPick={focusOn} />
      )}
      {sight?.picture === shown.picture && !presenting.value && (
        <Minimap painter={shown.fitted.painter} sight={sight} />
      )}
      <div class="tree-foot">
        <Legend painter={shown.fitted.painter} />
        <Toolbar shown={shown} zoomBy={zoomBy} />
      </div>
    </>
  );
}

export function TreeView() {
  const [ref, room] = useSize();
  return (
    <div class="tree-view">
      <div class="tree-room" ref={ref} />
      {room.width > 0 && <FittedTree room={room} />}
    </div>
  );
}
