import './tree.css';
import { useEffect, useState } from 'preact/hooks';
import type { Room } from '../../core/picture/unfold.ts';
import { ROOT } from '../../core/tree/tree.ts';
import { useFeature, useStore } from '../state/index.ts';
import { lazy, useSize } from '../ui/index.ts';
import { Legend } from './legend.tsx';
import { Minimap } from './minimap.tsx';
import type { TreeViewProps } from './props.ts';
import { Surface } from './surface.tsx';
import { createTitlesOnly } from './titles-only.ts';
import { Toolbar } from './toolbar.tsx';
import { Trail } from './trail.tsx';
import { useCanvas } from './use-canvas.ts';
import { usePicture } from './use-picture.ts';

const Finder = lazy(async () => (await import('./finder.tsx')).Finder);

function FittedTree({ room, ...props }: TreeViewProps & { room: Room }) {
  const { presenting, t } = useStore();
  const pictured = usePicture(props, room);
  const titlesOnly = useFeature(createTitlesOnly);
  const plain = Boolean(pictured.fitted.painter.look.titlesOnly);
  useEffect(() => {
    titlesOnly.value = plain;
    return () => {
      titlesOnly.value = false;
    };
  }, [plain]);
  const [finding, setFinding] = useState(false);
  const find = () => setFinding(true);
  const { svg, sight, zoomBy, onKeyDown } = useCanvas(props, pictured, find);
  function stopFinding(): void {
    setFinding(false);
    svg.current!.querySelector<SVGElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }
  const { page } = t.value;
  return (
    <>
      <Surface {...{ svg, room, onKeyDown }} />
      {pictured.root !== ROOT && (
        <Trail
          label={page.focusPath}
          tree={props.shown.tree}
          id={pictured.root}
          onPick={pictured.focusOn}
        />
      )}
      {sight?.picture === pictured.picture && !presenting.value && (
        <Minimap
          painter={pictured.fitted.painter}
          sight={sight}
          selected={pictured.selected}
          onSelect={pictured.select}
        />
      )}
      <div class="tree-foot">
        {finding ? (
          <Finder
            shown={props.shown}
            selected={pictured.selected}
            onSelect={pictured.select}
            onClose={stopFinding}
          />
        ) : (
          <>
            <Legend painter={pictured.fitted.painter} />
            <Toolbar {...props} pictured={pictured} zoomBy={zoomBy} find={find} />
          </>
        )}
      </div>
    </>
  );
}

export function TreeView(props: TreeViewProps) {
  const [ref, room] = useSize();
  return (
    <div class="tree-view">
      <div class="tree-room" ref={ref} />
      {room.width > 0 && <FittedTree {...props} room={room} />}
    </div>
  );
}
