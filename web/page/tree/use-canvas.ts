// Keeps the drawing and the camera in step with the picture, and hands the user's gestures back.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LABEL_HEIGHT, type Picture, type Placed, tabRoom } from '../../core/picture/layout.ts';
import { SMALL } from '../../core/picture/lettering.ts';
import type { Box } from '../../core/picture/marks.ts';
import { ROOT } from '../../core/tree/tree.ts';
import { useStore } from '../state/index.ts';
import { Camera } from './camera.ts';
import { TreeDrawing } from './drawing.ts';
import { commandFor, moveFor } from './keyboard.ts';
import { describe } from './outline.ts';
import type { TreeViewProps } from './props.ts';
import type { Pictured } from './use-picture.ts';

/** Titles are redrawn in steps of this ratio, not at every frame of a zoom. */
const TITLE_STEP = 2 ** (1 / 3);

export const cardOf = ({ nodes }: Picture, id: number | undefined) =>
  nodes.find((node) => node.id === id);

/** Around some cards, with their labels and tabs. */
function around(nodes: Placed[]): Box {
  const x = Math.min(...nodes.map((node) => node.x));
  const y = Math.min(...nodes.map((node) => node.y - (node.parent ? LABEL_HEIGHT : 4)));
  const right = Math.max(...nodes.map((node) => node.x + node.card.width));
  const bottom = Math.max(...nodes.map((node) => node.y + node.card.height + tabRoom(node)));
  return { x, y, width: right - x, height: bottom - y };
}

/** The part of a picture that is on screen, and the pixels to one of its units. */
export interface Sight {
  picture: Picture;
  window: Box;
  scale: number;
}

const onFoldTab = ({ target }: MouseEvent) => (target as Element).closest('.fold') !== null;

export function useCanvas(props: TreeViewProps, pictured: Pictured, find: () => void) {
  const { embedded, presenting, reducedMotion, t } = useStore();
  const { lit } = props;
  const { fitted, picture, pivot, selected, select, focusOn } = pictured;
  const svg = useRef<SVGSVGElement>(null);
  const parts = useRef<{ drawing: TreeDrawing; camera: Camera }>(null);
  const previous = useRef<Pictured>(null);
  const lastLit = useRef(lit);
  const latest = useRef(pictured);
  latest.current = pictured;
  const [sight, setSight] = useState<Sight>();
  const look = ({ window, scale }: Camera) =>
    setSight({ picture: latest.current.picture, window, scale });
  // The keyboard can rest on a card for other branches, which is no node and cannot be selected.
  const [resting, setResting] = useState<Placed>();
  const current =
    resting && picture.nodes.includes(resting) && resting.id === selected
      ? resting
      : (cardOf(picture, selected) ?? picture.nodes[0]!);

  useLayoutEffect(() => {
    const drawing = new TreeDrawing(svg.current!, reducedMotion);
    const sheet = svg.current!.parentElement!;
    const camera: Camera = new Camera(sheet.parentElement!, sheet, {
      embedded,
      reducedMotion,
      onMove(transform, window) {
        drawing.world.attr('transform', transform.toString());
        const steps = Math.log(latest.current.leastScale / transform.k) / Math.log(TITLE_STEP);
        drawing.abbreviate(steps > 1e-6 ? SMALL.size * TITLE_STEP ** Math.ceil(steps) : 0);
        drawing.lookAt(window);
      },
      onRest: () => look(camera),
    });
    parts.current = { drawing, camera };
  }, []);

  useLayoutEffect(() => {
    const { drawing, camera } = parts.current!;
    camera.room = pictured.room;
    const before = previous.current;
    const hadFocus = svg.current!.contains(document.activeElement);
    const family = (node: Placed) =>
      picture.nodes.filter((other) => other === node || other.parent === node);

    if (before?.picture !== picture) {
      drawing.show(fitted.painter, picture);
      if (!props.shown.stage) props.onUnfolded?.(new Set(picture.nodes.map(({ id }) => id)));
      const [was, is] = [before && cardOf(before.picture, pivot), cardOf(picture, pivot)];
      const alike =
        before?.leastScale === pictured.leastScale &&
        before.picture.direction === picture.direction;
      if (was && is && alike) camera.pan(was.x - is.x, was.y - is.y).include(around(family(is)));
      else {
        const growing = props.shown.stage !== undefined;
        camera.frame(picture, fitted.scale, growing).include(around(family(current)));
      }
    }
    const newlyLit = lit !== lastLit.current ? cardOf(picture, lit?.at(-1)) : undefined;
    lastLit.current = lit;
    camera.include(around([newlyLit ?? current])).go(before ? undefined : 0);
    previous.current = pictured;
    look(camera);

    const { folded } = t.value.page.card;
    const { tree } = fitted.painter;
    describe(drawing, picture.nodes, current, ({ id, state }) =>
      state === 'folded' ? `; ${folded(String(tree.descendants(id)))}` : '',
    );
    drawing.emphasise({ selected, lit: lit && new Set(lit) });
    drawing.cards
      .on('click', (event: MouseEvent, node) => {
        if (onFoldTab(event) || node.state === 'rest') latest.current.toggle(node);
        else {
          latest.current.select(node.id);
          props.onPick?.(node.id);
        }
      })
      .on('dblclick', (event: MouseEvent, { id, state }) => {
        if (!onFoldTab(event) && (state === 'open' || state === 'folded')) focusOn(id);
      });
    if (hadFocus)
      drawing.cards
        .filter((node) => node === current)
        .node()
        ?.focus({ preventScroll: true });
  }, [picture, current, lit]);

  const zoomBy = (factor: number) =>
    parts.current!.camera.zoomBy(factor, [current.x + current.card.width / 2, current.y]).go();

  function panBy(x: number, y: number): void {
    const { camera } = parts.current!;
    camera.pan((x * camera.window.width) / 4, (y * camera.window.height) / 4).go();
  }

  function onKeyDown(event: KeyboardEvent): void {
    // A clicker's keys step the replay.
    if (presenting.peek() || event.ctrlKey || event.metaKey || event.altKey) return;
    const { root, refit, toggle } = pictured;
    const command = commandFor(event, {
      zoomBy,
      panBy,
      refit,
      find,
      focus: () => focusOn(current.id),
      leaveFocus: root === ROOT ? undefined : () => focusOn(fitted.painter.tree.parent(root)),
    });
    const move = moveFor(event.key, picture.nodes, current);
    if (command) command();
    else if (!move) return;
    else if ('toggle' in move) toggle(move.toggle);
    else {
      setResting(move.to.state === 'rest' ? move.to : undefined);
      select(move.to.id);
    }
    event.preventDefault();
    event.stopPropagation();
  }

  return { svg, sight, zoomBy, onKeyDown };
}
