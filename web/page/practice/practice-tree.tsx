import '../tree/tree.css';
import { useMemo, useState } from 'preact/hooks';
import type { Look } from '../../core/picture/styled-tree.ts';
import type { Room } from '../../core/picture/unfold.ts';
import { VeiledPainter } from '../../core/practice/veiled-painter.ts';
import { ROOT, Tree } from '../../core/tree/tree.ts';
import type { Path } from '../../core/tree/types.ts';
import { nearest, useStore } from '../state/index.ts';
import { Legend } from '../tree/legend.tsx';
import type { TreeViewProps } from '../tree/props.ts';
import { Surface } from '../tree/surface.tsx';
import { Trail } from '../tree/trail.tsx';
import { useCanvas } from '../tree/use-canvas.ts';
import { usePicture } from '../tree/use-picture.ts';
import { Button, useSize } from '../ui/index.ts';
import type { Session } from './use-sheet.ts';

/** A search could find an answer, and so could a regression's legend, which names its extremes. */
function Canvas({ room, ...props }: TreeViewProps & { room: Room }) {
  const { page } = useStore().t.value;
  const pictured = usePicture(props, room);
  const { svg, onKeyDown } = useCanvas(props, pictured, () => {});
  const { tree } = props.shown;
  return (
    <>
      <Surface {...{ svg, room, onKeyDown }} />
      {pictured.root !== ROOT && (
        <Trail label={page.focusPath} tree={tree} id={pictured.root} onPick={pictured.focusOn} />
      )}
      <div class="tree-foot">
        {tree.data.classes && <Legend painter={pictured.fitted.painter} />}
        <div class="tree-tools">
          <Button kind="quiet" icon="fit" label={page.tools.fit} onClick={pictured.refit} />
        </div>
      </div>
    </>
  );
}

/** The tree so far. Picking a card lists its rows, and leaves the question as it is. */
export function PracticeTree({ session: { of, sheet, look } }: { session: Session }) {
  const { view } = useStore();
  const [ref, room] = useSize();
  const [focus, setFocus] = useState<Path>();
  const { scene, step, place, passed } = sheet;
  // Most answers leave the tree as it was, and then it is not fitted again.
  const { shown, paint } = useMemo(
    () => ({
      shown: { of, tree: new Tree(scene.tree), scores: of.model.scores, dots: scene.dots },
      paint: (tree: Tree, style: Look) => new VeiledPainter(tree, style, scene.veils),
    }),
    [scene.key],
  );
  const { tree } = shown;
  const present = useMemo(() => new Set(tree.walk(ROOT, { ghosts: true })), [tree]);
  // Raising can have taken away the node of an earlier step.
  const selected = useMemo(
    () => tree.path(present.has(place.node) ? place.node : ROOT),
    [tree, place.node],
  );
  const onView: TreeViewProps['onView'] = (patch) => {
    setFocus(patch.focus);
    look({ review: step?.number ?? passed, node: nearest(tree, patch.selected ?? []) });
  };
  const props = { shown, paint, onView, view: { selected, focus, layout: view.value.layout } };
  return (
    <div class="tree-view">
      <div class="tree-room" ref={ref} />
      {room.width > 0 && <Canvas {...props} room={room} />}
    </div>
  );
}
