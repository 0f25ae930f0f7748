import type { ReadonlySignal } from '@preact/signals';
import { select } from 'd3-selection';
import 'd3-transition';
import { type ZoomTransform, zoom, zoomIdentity } from 'd3-zoom';
import type { Picture } from '../../core/picture/layout.ts';
import type { Box } from '../../core/picture/marks.ts';
import type { Room } from '../../core/picture/unfold.ts';
import { MORPH_MS } from './motion.ts';

export const ZOOM_STEP = Math.SQRT2;
const SCALES: [number, number] = [0.08, 5];
/** Of the spare height, this share goes above the tree: the middle would look too low. */
const HEADROOM_SHARE = 0.4;
const EDGE_MARGIN = 6;
/** A gesture stretches the drawing by at most this ratio before it is drawn again. */
const MOST_STRETCH = 1.5;

/** The least shift that brings a span within `size`; its start, where it is too long. */
function shiftInto(start: number, length: number, size: number): number {
  const overhang = Math.max(0, start + length + EDGE_MARGIN - size);
  return Math.max(-overhang, EDGE_MARGIN - start);
}

/** On someone else's page, the wheel and one finger scroll that page. */
function scrollsHost(event: Event): boolean {
  if (event.type === 'wheel') return !(event as WheelEvent).ctrlKey;
  return event.type === 'touchstart' && (event as TouchEvent).touches.length < 2;
}

interface CameraOptions {
  embedded: boolean;
  reducedMotion: ReadonlySignal<boolean>;
  onMove(transform: ZoomTransform, window: Box): void;
  onRest(): void;
}

/** Pans and zooms by mouse, touch and command. */
export class Camera {
  /** Given, because reading it from the element would force a layout. */
  room: Room = { width: 0, height: 0 };
  /** Where the view is going, which it may not have reached. */
  private target = zoomIdentity;
  private drawnAt = zoomIdentity;
  /** Above the last finished tree. */
  private headroom = 0;
  private readonly behaviour = zoom<HTMLElement, unknown>()
    .scaleExtent(SCALES)
    .clickDistance(5)
    // In step with the nodes' own morph, where the default would swoop.
    .interpolate((from, to) => (t) => from.map((at, i) => at + (to[i]! - at) * t) as typeof from);

  /** `surface` takes the gestures. `sheet`, within it, holds the drawing. */
  constructor(
    private readonly surface: HTMLElement,
    private readonly sheet: HTMLElement,
    private readonly options: CameraOptions,
  ) {
    this.behaviour
      .extent(() => [
        [0, 0],
        [this.room.width, this.room.height],
      ])
      .filter((event) => !event.button && !(options.embedded && scrollsHost(event)))
      .on('zoom', ({ transform, sourceEvent }) => {
        if (sourceEvent) this.target = transform;
        const drift = Math.abs(Math.log(transform.k / this.drawnAt.k));
        if (sourceEvent && drift > 0 && drift < Math.log(MOST_STRETCH)) this.stretchTo(transform);
        else this.drawAt(transform);
      })
      .on('end', ({ transform }) => {
        this.drawAt(transform);
        options.onRest();
      });
    select(surface).call(this.behaviour).on('dblclick.zoom', null);
  }

  /** Drawing at a new scale lays out all the text again, which is too slow for every frame. */
  private stretchTo({ x, y, k }: ZoomTransform): void {
    const ratio = k / this.drawnAt.k;
    const shift = `${x - ratio * this.drawnAt.x}px, ${y - ratio * this.drawnAt.y}px`;
    this.sheet.style.transform = `translate(${shift}) scale(${ratio})`;
  }

  private drawAt(transform: ZoomTransform): void {
    this.drawnAt = transform;
    this.sheet.style.transform = '';
    this.options.onMove(transform, this.windowAt(transform));
  }

  get scale(): number {
    return this.target.k;
  }

  /** The part of the picture that is, or will be, on screen. */
  get window(): Box {
    return this.windowAt(this.target);
  }

  private windowAt(transform: ZoomTransform): Box {
    const { k } = transform;
    const [x, y] = transform.invert([0, 0]);
    return { x, y, width: this.room.width / k, height: this.room.height / k };
  }

  /** Centres a picture or, where it is too large, its root. A growing tree's root stays put. */
  frame(
    { width, height, direction, nodes: [root] }: Picture,
    scale: number,
    growing: boolean,
  ): this {
    const spareX = this.room.width - width * scale;
    const spareY = this.room.height - height * scale;
    const centred = (spare: number, size: number, rootAt: number) =>
      spare >= 0 ? spare / 2 : Math.min(0, Math.max(spare, size / 2 - rootAt * scale));
    const headroom = Math.max(0, spareY * HEADROOM_SHARE);
    if (!growing) this.headroom = headroom;
    const { x, y, card } = root!;
    const top = Math.min(headroom, this.headroom);
    const at =
      direction === 'indented'
        ? [Math.max(0, spareX / 2), top]
        : direction === 'top-down'
          ? [centred(spareX, this.room.width, x + card.width / 2), top]
          : [Math.max(0, spareX / 2), centred(spareY, this.room.height, y + card.height / 2)];
    this.target = zoomIdentity.translate(at[0]!, at[1]!).scale(scale);
    return this;
  }

  /** By the picture's own units. */
  pan(x: number, y: number): this {
    this.target = this.target.translate(x, y);
    return this;
  }

  include({ x, y, width, height }: Box): this {
    const { k } = this.target;
    const [left, top] = this.target.apply([x, y]);
    return this.pan(
      shiftInto(left, width * k, this.room.width) / k,
      shiftInto(top, height * k, this.room.height) / k,
    );
  }

  /** About a point of the picture, if that is on screen, and else about the screen's middle. */
  zoomBy(factor: number, about: [number, number]): this {
    const { x, y, width, height } = this.window;
    const inSight = about[0] > x && about[0] < x + width && about[1] > y && about[1] < y + height;
    const [atX, atY] = inSight ? about : [x + width / 2, y + height / 2];
    const k = Math.min(SCALES[1], Math.max(SCALES[0], this.target.k * factor));
    this.target = zoomIdentity
      .translate(...this.target.apply([atX, atY]))
      .scale(k)
      .translate(-atX, -atY);
    return this;
  }

  /** Carries out the commands given so far. */
  go(duration = this.options.reducedMotion.peek() ? 0 : MORPH_MS): void {
    const surface = select(this.surface);
    if (duration === 0) this.behaviour.transform(surface, this.target);
    else this.behaviour.transform(surface.transition().duration(duration), this.target);
  }
}
