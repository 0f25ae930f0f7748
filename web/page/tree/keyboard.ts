import type { Placed } from '../../core/picture/layout.ts';
import { ZOOM_STEP } from './camera.ts';

interface Controls {
  zoomBy(factor: number): void;
  /** In steps, each a part of the window. */
  panBy(x: number, y: number): void;
  refit(): void;
  find(): void;
  focus(): void;
  /** Absent while the whole tree is shown. */
  leaveFocus?(): void;
}

/** What a key does to the view. */
export function commandFor({ key, shiftKey }: KeyboardEvent, controls: Controls) {
  const zoom = (factor: number) => () => controls.zoomBy(factor);
  const pan = (x: number, y: number) => (shiftKey ? () => controls.panBy(x, y) : undefined);
  const commands: Record<string, (() => void) | undefined> = {
    '+': zoom(ZOOM_STEP),
    '=': zoom(ZOOM_STEP),
    '-': zoom(1 / ZOOM_STEP),
    0: controls.refit,
    '/': controls.find,
    f: controls.focus,
    Escape: controls.leaveFocus,
    ArrowLeft: pan(1, 0),
    ArrowRight: pan(-1, 0),
    ArrowUp: pan(0, 1),
    ArrowDown: pan(0, -1),
  };
  return commands[key];
}

export type Move = { to: Placed } | { toggle: Placed };

/** What a key does at a card, as in any ARIA tree. `nodes` are in preorder. */
export function moveFor(key: string, nodes: Placed[], at: Placed): Move | undefined {
  const index = nodes.indexOf(at);
  const to = (node: Placed | undefined) => ({ to: node ?? at });
  const closed = at.state === 'folded' || at.state === 'closed' || at.state === 'rest';
  switch (key) {
    case 'ArrowDown':
      return to(nodes[index + 1]);
    case 'ArrowUp':
      return to(nodes[index - 1]);
    case 'ArrowRight':
      return closed ? { toggle: at } : to(at.state === 'open' ? nodes[index + 1] : at);
    case 'ArrowLeft':
      return at.state === 'open' ? { toggle: at } : to(at.parent);
    case 'Home':
      return to(nodes[0]);
    case 'End':
      return to(nodes.at(-1));
    case ' ':
    case 'Enter':
      return at.state === 'leaf' ? to(at) : { toggle: at };
    default:
      return undefined;
  }
}
