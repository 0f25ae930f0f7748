// The map as shapes, for a file. It is on white, and nothing is selected.
import { cutPath } from '../../core/map/cuts.ts';
import { scalesOf } from '../../core/map/frame.ts';
import { type CardKind, type Drawing, group, type Item } from '../../core/picture/drawing.ts';
import { SMALL, STRONG, shorten, type TextWidth } from '../../core/picture/lettering.ts';
import {
  colourInk,
  type Ink,
  type Mark,
  printInk,
  rect,
  shape,
  text,
} from '../../core/picture/marks.ts';
import { classShape, classSlots, mix } from '../../core/picture/palette.ts';
import type { Texts } from '../../core/text/index.ts';
import { ROOT } from '../../core/tree/tree.ts';
import { className } from '../../core/wording/labels.ts';
import { formatQuantity, formatThreshold } from '../../core/wording/numbers.ts';
import { ticksOf } from '../map/axes.tsx';
import { layOut } from '../map/marks.tsx';
import { colourOf, hasWeights, isWrong, pointSize, wrongWeight } from '../map/paint.ts';
import type { Scene } from '../map/state.ts';

interface Options {
  texts: Texts;
  textWidth: TextWidth;
  monochrome?: boolean;
  /** Blank leaves only the points, for a student to draw the boundaries. */
  cards?: CardKind;
}

const [TOP, RIGHT, UNDER, LINE] = [34, 20, 56, 20];
const WIDEST_TICK = 110;
const TYPE = { size: 13, bold: true };

const path = (d: string, attributes: Mark['attributes']): Mark => ({
  tag: 'path',
  attributes: { d, ...attributes },
});

/** One path for each colour, of rectangles that are as tall as their rows of pixels stay alike. */
function regionMarks(scene: Scene, ink: Ink): Mark[] {
  const { width, height, values } = scene.regions;
  const paths = new Map<number, string>();
  let open = new Map<string, { value: number; from: number; to: number; top: number }>();
  for (let y = 0; y <= height; y++) {
    const next: typeof open = new Map();
    for (let from = 0, to = 1; y < height && from < width; to++) {
      const value = values[y * width + from]!;
      if (to < width && values[y * width + to] === value) continue;
      const key = `${from} ${to} ${value}`;
      next.set(key, open.get(key) ?? { value, from, to, top: y });
      from = to;
    }
    for (const [key, { value, from, to, top }] of open) {
      const box = `M${from} ${top}h${to - from}v${y - top}h${from - to}Z`;
      if (!next.has(key)) paths.set(value, (paths.get(value) ?? '') + box);
    }
    open = next;
  }
  const tint = scene.schema.classes ? 0.27 : 0.5;
  return Array.from(paths, ([value, d]) =>
    path(d, { fill: mix(ink.paper, colourOf(scene, value, ink), tint) }),
  );
}

const ring = (x: number, y: number, radius: number, ink: Ink) =>
  rect(
    { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius },
    { rx: radius, fill: 'none', stroke: ink.text, 'stroke-width': radius / 7 },
  );

function pointMarks(scene: Scene, ink: Ink, judged: boolean): Mark[] {
  const usual = pointSize(scene);
  const { classes } = scene.schema;
  const slotOf = classSlots(classes);
  return scene.points.flatMap((point) => {
    const { x, y, actual, heldOut } = point;
    const size = usual * point.scale;
    const colour = colourOf(scene, actual, ink);
    const mark = path(classShape(classes ? slotOf(actual) : 0, size), {
      transform: `translate(${x.toFixed(1)} ${y.toFixed(1)})`,
      fill: heldOut ? ink.paper : colour,
      stroke: mix(colour, ink.text, heldOut ? 0.15 : 0.55),
      'stroke-width': size / (heldOut ? 5 : 11),
    });
    return judged && isWrong(scene, point) ? [mark, ring(x, y, 0.72 * size + 1, ink)] : mark;
  });
}

function plotItems(scene: Scene, ink: Ink, { cards, textWidth }: Options): Item[] {
  const { numbered, handles, names } = layOut(scene, ROOT, TYPE.size);
  const write = (content: string, { x, y }: { x: number; y: number }, style = TYPE) =>
    text(content, x, y, { ...style, fill: ink.text });
  const numbers = numbered.map((each) => write(each.text, each.spot, { ...TYPE, bold: false }));
  if (cards === 'blank') return [...pointMarks(scene, ink, false), ...numbers];
  const thresholds = handles.flatMap(({ text: label, spot }) => {
    if (!label) return [];
    const width = textWidth(label, TYPE) + 12;
    const box = { x: spot.x - width / 2, y: spot.y - 10, width, height: 20 };
    return [rect(box, { rx: 10, fill: ink.paper, stroke: ink.outline }), write(label, spot)];
  });
  const line = { fill: 'none', stroke: ink.text, 'stroke-linecap': 'round' };
  return [
    ...regionMarks(scene, ink),
    ...scene.cuts.map((cut) =>
      path(cutPath(cut), { ...line, 'stroke-width': scene.cuts.length > 40 ? 0.8 : 1.3 }),
    ),
    ...pointMarks(scene, ink, true),
    ...names.map((each) => write(each.text, each.spot)),
    ...numbers,
    ...thresholds,
  ];
}

/** Each entry is a text, with the mark that it explains. */
function legendEntries(scene: Scene, ink: Ink, { texts: { map }, cards }: Options) {
  const { schema, points, rows, targets, frame } = scene;
  const slotOf = classSlots(schema.classes);
  const swatch = (slot: number, value: number) =>
    shape(classShape(slot), 5, 0, colourOf(scene, value, ink));
  const hollow = path(classShape(0), {
    transform: 'translate(5 0)',
    fill: ink.paper,
    stroke: ink.muted,
    'stroke-width': 2,
  });
  const wrong = cards === 'blank' ? 0 : wrongWeight(scene);
  const held = frame.held.map(({ feature, value }) => {
    const number = () => formatThreshold({ threshold: value, date: feature.date });
    return `${feature.name} = ${feature.type === 'numeric' ? number() : (feature.levels[value] ?? map.unknown)}`;
  });
  const entries: (false | [string, Mark?])[] = [
    [schema.target],
    ...(schema.classes?.map((label, at): [string, Mark] => [
      className(schema, label),
      swatch(slotOf(at), at),
    ]) ??
      targets.map((value, at): [string, Mark] => [
        `${'≤≥'[at]} ${formatQuantity(value)}`,
        swatch(1, value),
      ])),
    points.some(({ heldOut }) => heldOut) && [map.heldOut, hollow],
    wrong > 0 && [map.wrong(wrong, hasWeights(scene)), ring(5, 0, 6, ink)],
    points.some(({ scale }) => scale !== 1) && [map.sizedByWeight],
    points.length < rows && [map.plotted(points.length, rows)],
    ...(cards === 'blank' || held.length === 0 ? [] : [map.held, ...held]).map((each): [string] => [
      each,
    ]),
  ];
  return entries.filter((entry) => entry !== false);
}

export function mapDrawing(scene: Scene, options: Options): Drawing {
  const { texts, textWidth, monochrome } = options;
  const ink = monochrome ? printInk : colourInk;
  const { frame } = scene;
  const { across, up, width, height } = frame;
  const scales = scalesOf(frame);
  const within = (content: string, room: number) =>
    shorten(content, (line) => textWidth(line, SMALL) <= room);
  const muted = { ...SMALL, fill: ink.muted };
  const upTicks = ticksOf(up, scales.y, 34).map(({ at, text: label }) =>
    text(within(label, WIDEST_TICK), -7, at, { ...muted, anchor: 'end' }),
  );
  const left = 23 + Math.max(0, ...upTicks.map((tick) => textWidth(tick.text!, SMALL)));
  const axes = [
    rect({ x: 0, y: 0, width, height }, { fill: 'none', stroke: ink.outline }),
    ...upTicks,
    ...ticksOf(across, scales.x, 44).map(({ at, text: label, room }) =>
      text(within(label, room), at, height + 13, muted),
    ),
    text(within(across.feature.name, width), width / 2, height + 34, { ...STRONG, fill: ink.text }),
    text(within(up.feature.name, width), 16 - left, -16, {
      ...STRONG,
      fill: ink.text,
      anchor: 'start',
    }),
  ];

  let [x, y] = [0, height + UNDER + LINE / 2];
  const legend = legendEntries(scene, ink, options).map(([label, mark]) => {
    const [content, indent] = [within(label, width - 20), mark ? 16 : 0];
    const room = indent + textWidth(content, SMALL);
    if (x > 0 && (x + room > width || label === texts.map.held)) [x, y] = [0, y + LINE];
    const words = text(content, indent, 0, { ...SMALL, fill: ink.text, anchor: 'start' });
    x += room + 14;
    return group(x - room - 14, y, mark ? [mark, words] : [words]);
  });
  return {
    title: texts.map.title(across.feature.name, up.feature.name),
    languageTag: texts.page.languageTag,
    width: Math.ceil(left + width + RIGHT),
    height: Math.ceil(TOP + y + LINE),
    items: [group(left, TOP, [...plotItems(scene, ink, options), ...axes, ...legend])],
  };
}
