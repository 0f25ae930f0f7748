// The canvas: regions, then cuts, then points.
import { cutPath } from '../../core/map/cuts.ts';
import type { MapPoint } from '../../core/map/rows.ts';
import { colourInk } from '../../core/picture/marks.ts';
import { classShape, classSlots, mix } from '../../core/picture/palette.ts';
import { ROOT } from '../../core/tree/tree.ts';
import type { Plot, Scene } from './state.ts';

export interface Inks {
  ink: string;
  paper: string;
}

/** How much of its colour a region takes: usually, when selected, and when another is. */
const TINTS = { plain: 0.27, lit: 0.42, dimmed: 0.11 };
/** Shades of one scale need more colour to be told apart. */
const REGRESSION_BOOST = 1.9;

export function colourOf(
  { schema, targets: [low, high] }: Plot,
  value: number,
  ink = colourInk,
): string {
  return schema.classes
    ? ink.ofClass(classSlots(schema.classes)(value))
    : ink.ofValue((value - low) / (high - low || 1));
}

export const isWrong = ({ schema }: Plot, { actual, predicted }: MapPoint) =>
  schema.classes !== null && actual !== predicted;

/** The rows that the misclassified points stand for. */
export const wrongWeight = (plot: Plot) =>
  plot.points.reduce((sum, point) => sum + (isWrong(plot, point) ? (point.weight ?? 1) : 0), 0);

export const hasWeights = ({ points }: Plot) => points[0]?.weight !== undefined;

/** Points shrink as they crowd the plot. */
export function pointSize({ points, frame }: Plot): number {
  const room = Math.sqrt((frame.width * frame.height) / Math.max(1, points.length));
  return Math.min(12, Math.max(3.5, 1.4 * Math.sqrt(room)));
}

function regionImage(scene: Scene, selected: number, { paper }: Inks): OffscreenCanvas {
  const { width, height, leaves, values } = scene.regions;
  const lit =
    selected !== ROOT && scene.reached.has(selected) && new Set(scene.tree.walk(selected));
  const image = new ImageData(width, height);
  const pixels = new DataView(image.data.buffer);
  const colours = new Map<number, { value: number; rgba: number }>();
  let rgba = 0;
  for (let at = 0; at < leaves.length; at++) {
    const [leaf, value] = [leaves[at]!, values[at]!];
    if (leaf !== leaves[at - 1] || value !== values[at - 1]) {
      // A leaf has one colour, except where a never-seen category blends several.
      if (colours.get(leaf)?.value !== value) {
        const tint = TINTS[lit ? (lit.has(leaf) ? 'lit' : 'dimmed') : 'plain'];
        const share = tint * (scene.schema.classes ? 1 : REGRESSION_BOOST);
        const hex = `${mix(paper, colourOf(scene, value), share).slice(1)}ff`;
        colours.set(leaf, { value, rgba: Number.parseInt(hex, 16) });
      }
      rgba = colours.get(leaf)!.rgba;
    }
    pixels.setUint32(4 * at, rgba);
  }
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  return canvas;
}

/** The cuts on the way to the selected node, and its own, stand out. */
function paintCuts(pen: CanvasRenderingContext2D, scene: Scene, selected: number, inks: Inks) {
  const path = new Set(scene.tree.lineage(selected));
  pen.lineCap = 'round';
  for (const cut of scene.cuts.toReversed()) {
    const depth = scene.tree.depth(cut.node);
    const strength = selected === ROOT ? Math.max(0.5, 0.9 - 0.06 * depth) : 0.4;
    pen.strokeStyle = path.has(cut.node) ? inks.ink : mix(inks.paper, inks.ink, strength);
    pen.lineWidth = path.has(cut.node) ? 2 : scene.cuts.length > 40 ? 1 : 1.4;
    pen.stroke(new Path2D(cutPath(cut)));
  }
}

/** Held-out points are hollow; misclassified ones are ringed, and lie on top. */
export function paintPoints(pen: CanvasRenderingContext2D, scene: Plot, { ink, paper }: Inks) {
  const size = pointSize(scene);
  const slotOf = classSlots(scene.schema.classes);
  const shapes = (scene.schema.classes ?? ['']).map(
    (_, at) => new Path2D(classShape(slotOf(at), size)),
  );
  const ring = new Path2D();
  ring.arc(0, 0, 0.72 * size + 1, 0, 2 * Math.PI);
  const points = scene.points.toSorted((a, b) => +isWrong(scene, a) - +isWrong(scene, b));
  for (const point of points) {
    const colour = colourOf(scene, point.actual);
    const shape = shapes[scene.schema.classes ? point.actual : 0]!;
    pen.save();
    pen.translate(point.x, point.y);
    pen.scale(point.scale, point.scale);
    pen.fillStyle = point.heldOut ? paper : colour;
    pen.strokeStyle = mix(colour, ink, point.heldOut ? 0.15 : 0.55);
    pen.lineWidth = size / (point.heldOut ? 5 : 11);
    pen.fill(shape);
    pen.stroke(shape);
    if (isWrong(scene, point)) {
      pen.strokeStyle = ink;
      pen.lineWidth = size / 9;
      pen.stroke(ring);
    }
    pen.restore();
  }
}

/** Clears a canvas, and gives a pen that draws in the frame's pixels. */
export function penOn(canvas: HTMLCanvasElement, { width, height }: Plot['frame']) {
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const pen = canvas.getContext('2d')!;
  // The canvas spells any opaque colour as #rrggbb, whatever a minifier made of it.
  const token = (name: string) => {
    pen.fillStyle = getComputedStyle(canvas).getPropertyValue(name);
    return pen.fillStyle;
  };
  const inks = { ink: token('--ink'), paper: token('--panel') };
  pen.scale(canvas.width / width, canvas.height / height);
  return { pen, inks };
}

export function paint(canvas: HTMLCanvasElement, scene: Scene, selected: number): void {
  const { pen, inks } = penOn(canvas, scene.frame);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(regionImage(scene, selected, inks), 0, 0);
  paintCuts(pen, scene, selected, inks);
  paintPoints(pen, scene, inks);
}
